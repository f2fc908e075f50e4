import { Instrumenter } from '@stryker-mutator/instrumenter';
import { LabError } from '../problem.ts';
import type { Mutant, Program } from '../program.ts';
import { isTestFile, LIMITS, type Files } from '../project.ts';
import { compile } from './compile.ts';
import { parse } from './parse.ts';

export interface Planting {
  /** The source files, with each mutant behind a switch. */
  program: Program;
  mutants: Mutant[];
}

type Arguments = ConstructorParameters<typeof Instrumenter>;

const silence = new Proxy({}, { get: () => () => false }) as Arguments[0];

// Stryker's own parsers load Babel's plugins from disk.
const createParser = () => async (rawContent: string, originFileName: string) => ({
  format: 'ts',
  originFileName,
  rawContent,
  root: parse(rawContent, originFileName),
});

const instrumenter = new Instrumenter(silence, createParser as Arguments[1]);

type Position = Mutant['location']['start'];

/** The instrumenter counts lines and columns from zero, and a report from one. */
const fromOne = ({ line, column }: Position): Position => ({ line: line + 1, column: column + 1 });

export function compileAll(files: Files, paths = Object.keys(files)): Program {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, compile(text, path, paths)]),
  );
}

export async function plant(files: Files): Promise<Planting> {
  const sources = Object.entries(files)
    .filter(([name]) => !isTestFile(name))
    .map(([name, content]) => ({ name, content, mutate: true }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const planted = await instrumenter.instrument(sources, options);
  const count = planted.mutants.length;
  if (count > LIMITS.mutants) {
    throw new LabError({ code: 'too-many-mutants', params: { count, limit: LIMITS.mutants } });
  }
  const switched = Object.fromEntries(planted.files.map(({ name, content }) => [name, content]));
  return {
    program: compileAll(switched, Object.keys(files)),
    mutants: planted.mutants.map(({ fileName, location, ...mutant }) => ({
      ...mutant,
      file: fileName,
      location: { start: fromOne(location.start), end: fromOne(location.end) },
    })),
  };
}
