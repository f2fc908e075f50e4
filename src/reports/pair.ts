import type { Module, Mutant, Run } from './model.ts';
import type { Warning, WarningCode } from './problem.ts';

/** A mutant of the later run, with itself in the earlier one if it was there. */
export interface Found {
  path: string;
  before?: Mutant;
  after: Mutant;
}

export function foundIn({ modules }: Run): Found[] {
  return modules.flatMap(({ path, mutants }) => mutants.map((after) => ({ path, after })));
}

/** One mutant in both runs. */
export type Pair = Required<Found>;

export type Pairing =
  /** `codeConfirmed`: the code itself was seen to be the same, and not only the mutants' names. */
  | { pairs: Pair[]; codeConfirmed: boolean }
  /** Why the runs did not measure the same thing. */
  | { mismatch: Warning };

function refuseModules(code: WarningCode, modules: Module[]): Pairing {
  return {
    mismatch: { code, params: { count: modules.length, path: (modules[0] as Module).path } },
  };
}

/** For each kind of hash that both have, whether it agrees. */
export function agreements(a: Module, b: Module): boolean[] {
  return Object.keys(a.fingerprints)
    .filter((kind) => kind in b.fingerprints)
    .map((kind) => a.fingerprints[kind] === b.fingerprints[kind]);
}

function pairMutants(a: Module, b: Module): Pair[] {
  const earlier = new Map(a.mutants.map((mutant) => [mutant.key, mutant]));
  return b.mutants.flatMap((after) => {
    const before = earlier.get(after.key);
    return before ? [{ path: b.path, before, after }] : [];
  });
}

function lacking(run: Run, other: Run): Module[] {
  const ids = new Set(other.modules.map(({ id }) => id));
  return run.modules.filter(({ id }) => !ids.has(id));
}

export function toolMismatch(before: Run, after: Run): Warning | undefined {
  const params = { before: before.tool, after: after.tool };
  return before.tool === after.tool ? undefined : { code: 'different-tools', params };
}

/** Pairs runs over the same code. */
export function pairRuns(before: Run, after: Run): Pairing {
  const mismatch = toolMismatch(before, after);
  if (mismatch) return { mismatch };
  const unmatched = [...lacking(before, after), ...lacking(after, before)];
  if (unmatched.length > 0) return refuseModules('different-modules', unmatched);

  const earlier = new Map(before.modules.map((module) => [module.id, module]));
  const matches = after.modules.map((module) => {
    const twin = earlier.get(module.id) as Module;
    const pairs = pairMutants(twin, module);
    const whole = pairs.length === Math.max(twin.mutants.length, module.mutants.length);
    return { module, pairs, whole, agreed: agreements(twin, module) };
  });
  const edited = matches.filter(({ agreed }) => agreed.includes(false)).map(({ module }) => module);
  if (edited.length > 0) return refuseModules('different-code', edited);
  const uneven = matches.filter(({ whole }) => !whole).map(({ module }) => module);
  if (uneven.length > 0) return refuseModules('different-mutants', uneven);
  return {
    pairs: matches.flatMap(({ pairs }) => pairs),
    codeConfirmed: matches.every(({ agreed }) => agreed.length > 0),
  };
}
