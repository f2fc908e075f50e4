import { dirname, join } from 'pathe';
import { LabError, type Place } from '../problem.ts';
import { isTestFile } from '../project.ts';

const stem = (path: string): string => path.replace(/\.[cm]?[jt]sx?$/, '');

/** A relative path, or one of the usual aliases for a project's own folders. */
const IS_LOCAL = /^(?:\.\.?(?:\/|$)|[@~]?\/|#|\$lib\/|src\/)/;

/** Finds the file of the project that each specifier of one file means. */
export function resolver(paths: string[]): (specifier: string, place: Place) => string {
  const [onlySource, ...otherSources] = paths.filter((path) => !isTestFile(path));
  let guessed: string | undefined;
  return (specifier, place) => {
    if (specifier.startsWith('node:'))
      throw new LabError({ code: 'node-only', params: { name: specifier }, place });
    const wanted = stem(join(dirname(place.file), specifier));
    const found = specifier.startsWith('.') && paths.find((path) => stem(path) === wanted);
    if (found) return found;
    const mayGuess = IS_LOCAL.test(specifier) && isTestFile(place.file) && !otherSources.length;
    if (!mayGuess || !onlySource) {
      throw new LabError({ code: 'unknown-import', params: { specifier }, place });
    }
    // Pasted tests know the module by its path in the reader's project, whatever that was.
    guessed ??= specifier;
    if (stem(guessed) === stem(specifier)) return onlySource;
    throw new LabError({ code: 'second-module', params: { specifier, first: guessed }, place });
  };
}
