import type { Module, Mutant, Run } from './model.ts';

/** Part of a run. Whether the tests ran at all is still judged on the whole. */
export interface ScopedRun extends Run {
  whole?: Run;
}

/** Gives the mutants of a module that are in scope. */
export type Scope = (module: Module) => Mutant[];

export function narrow(run: ScopedRun, scope: Scope): ScopedRun {
  const modules = run.modules
    .map((module) => ({ ...module, mutants: scope(module) }))
    .filter(({ mutants }) => mutants.length > 0);
  return { ...run, modules, whole: run.whole ?? run };
}
