import picomatch from 'picomatch';
import type { Run } from '../reports/model.ts';
import { narrow, type ScopedRun } from '../reports/scope.ts';
import { CliError } from './error.ts';

/** A pattern also names a folder, and with no slash it matches at any depth. */
function matcherOfGlob(typed: string): (path: string) => boolean {
  const glob = typed
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^\.\/|\/$/g, '');
  const anywhere = glob.includes('/') ? glob : `**/${glob}`;
  return picomatch([anywhere, `${anywhere}/**`], { dot: true, nonegate: true });
}

/** With no pattern, every path matches. */
export function matcherOf(globs: string[] | undefined): (path: string) => boolean {
  const matchers = globs?.map(matcherOfGlob);
  return (path) => matchers?.some((matches) => matches(path)) ?? true;
}

/** The scope of `--only`. A pattern that matches nothing is a typo, and must not pass as clean. */
export function narrowToGlobs(runs: Run[], globs: string[] | undefined): ScopedRun[] {
  const paths = runs.flatMap(({ modules }) => modules.map(({ path }) => path));
  if (!globs) return runs;
  const matchers = globs.map(matcherOfGlob);
  const unmatched = globs.find((_, index) => !paths.some((path) => matchers[index]?.(path)));
  if (unmatched !== undefined && paths[0] !== undefined) {
    throw new CliError('glob-matches-nothing', { glob: unmatched, path: paths[0] });
  }
  // An empty run stays whole, and so unusable.
  return runs.map((run) =>
    run.modules.length === 0
      ? run
      : narrow(run, ({ path, mutants }) =>
          matchers.some((matches) => matches(path)) ? mutants : [],
        ),
  );
}
