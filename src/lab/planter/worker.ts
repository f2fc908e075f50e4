// Parses the reader's code and never runs it, so it needs no sandbox. Reports are judged here too,
// since reading one takes the same parser.
import { expose } from 'comlink';
import { judge } from '../judge.ts';
import { problemsOf } from '../problem.ts';
import type { Files } from '../project.ts';
import { compileAll, plant } from './plant.ts';

/** Comlink would keep only the message of an `Error`. */
function throwingProblems<Value>(work: (files: Files) => Value | Promise<Value>) {
  return async (files: Files): Promise<Value> => {
    try {
      return await work(files);
    } catch (error) {
      throw problemsOf(error);
    }
  };
}

const planter = { compile: throwingProblems(compileAll), plant: throwingProblems(plant), judge };
export type Planter = typeof planter;
expose(planter);
