import { groupBy } from './group.ts';
import type { Module, Mutant, Outcome } from './model.ts';
import { agreements } from './pair.ts';

/** When several suites tried one mutant, the first of these that any of them gave. */
const BEST_FIRST: Outcome[] = [
  'killed',
  'timeout',
  'survived',
  'error',
  'unknown',
  'uncovered',
  'ignored',
  'pending',
];

const rankOf = ({ outcome }: Mutant): number => BEST_FIRST.indexOf(outcome);

/** Each function's code and first line, as far as its mutants show them. */
function layoutsOf({ mutants }: Module): Map<string | undefined, string> {
  const top = ({ line = 0, anchor = '' }: Mutant): number => line - parseInt(anchor);
  return new Map(mutants.map((mutant) => [mutant.function, `${mutant.code} ${top(mutant)}`]));
}

/** By a hash of the file or, for cargo-mutants, which has none, by the functions that both have. */
function isSameCode(a: Module, b: Module): boolean {
  const agreed = agreements(a, b);
  if (agreed.length > 0) return !agreed.includes(false);
  if (![a, b].every(({ mutants }) => mutants.some((mutant) => mutant.function))) return false;
  const layouts = layoutsOf(a);
  return [...layoutsOf(b)].every(
    ([name, layout]) => !name || (layouts.get(name) ?? layout) === layout,
  );
}

/**
 * One file's mutants from two parts of a run. Absent when they are two runs: the code differs, or
 * both hold a result for one mutant though they are not two suites that `bothTried` it.
 */
export function joinShards(a: Module, b: Module, bothTried: boolean): Module | undefined {
  const results = [...groupBy([...a.mutants, ...b.mutants], ({ key }) => key).values()];
  const isRepeated = (same: Mutant[]): boolean =>
    same.filter(({ outcome }) => outcome !== 'pending').length > 1;
  if (!bothTried && (results.some(isRepeated) || !isSameCode(a, b))) return undefined;
  const mutants = results.map((same) => same.reduce((x, y) => (rankOf(y) < rankOf(x) ? y : x)));
  return { ...a, mutants };
}
