import { caughtIn, countOutcomes, countsOf, escapesIn, type Counts } from './counts.ts';
import { counted, doubtsAbout } from './doubts.ts';
import { groupBy } from './group.ts';
import { mutantsOf, type Module, type Mutant } from './model.ts';
import type { Warning } from './problem.ts';
import type { ScopedRun } from './scope.ts';

export interface FunctionSummary {
  /** Absent for code outside any function, and where the input does not tell. */
  name?: string;
  counts: Counts;
}

export interface ModuleSummary {
  path: string;
  counts: Counts;
  /** Worst first. */
  functions: FunctionSummary[];
}

export interface Summary {
  tool: string;
  total: Counts;
  /** Worst first. */
  modules: ModuleSummary[];
  /** False for an empty, aborted or unfinished run, and one in which no test ran. */
  usable: boolean;
  /** Caught over caught plus escaped, from 0 to 1. Absent when it would mislead. */
  score?: number;
  warnings: Warning[];
}

/** Why the counts say nothing about the tests, if so. Only `mutants`, of `all`, need have run. */
function flawOf(run: ScopedRun, mutants: Mutant[], all: Mutant[]): Warning | undefined {
  const { killed, survived, pending } = countOutcomes(all);
  const total = all.length;
  if (mutants.length === 0) return run.whole ? undefined : { code: 'empty', params: {} };
  if (pending === total) return { code: 'aborted', params: { total } };
  const { pending: count, uncovered } = countOutcomes(mutants);
  if (count > 0) return { code: 'unfinished', params: { count } };
  // A scope may well be one new file that has no test.
  if (run.survivorsOnly || killed > 0 || (run.whole && uncovered > 0)) return undefined;
  const noTestRan = survived === 0 || run.survivorsUntested;
  return noTestRan ? { code: 'no-test-ran', params: { total } } : undefined;
}

/** Ties keep their order. */
function worstFirst<Row extends { counts: Counts }>(rows: Row[]): Row[] {
  return rows.sort((a, b) => escapesIn(b.counts) - escapesIn(a.counts));
}

function summarizeModule({ path, mutants }: Module): ModuleSummary {
  const groups = groupBy(mutants, (mutant) => mutant.function);
  const functions = [...groups].map(([name, group]) => ({ name, counts: countsOf(group) }));
  return { path, counts: countsOf(mutants), functions: worstFirst(functions) };
}

export function summarize(run: ScopedRun): Summary {
  const mutants = mutantsOf(run);
  const all = run.whole ? mutantsOf(run.whole) : mutants;
  const total = countsOf(mutants);
  const flaw = flawOf(run, mutants, all);
  const warnings = flaw ? [flaw] : doubtsAbout(run, mutants, all);
  if (!flaw && mutants.length === 0) warnings.push({ code: 'empty-scope', params: {} });
  if (!flaw && run.survivorsOnly) warnings.push({ code: 'survivors-only', params: {} });
  warnings.push(...counted({ 'unknown-status': countOutcomes(mutants).unknown }));
  warnings.push(...(run.caveats ?? []));
  const judged = caughtIn(total) + escapesIn(total);
  return {
    tool: run.tool,
    total,
    modules: worstFirst(run.modules.map(summarizeModule)),
    usable: !flaw,
    score: flaw || run.survivorsOnly || judged === 0 ? undefined : caughtIn(total) / judged,
    warnings,
  };
}

/** The warnings of two runs, each marked with its side. */
export function warningsOfBoth(before: Summary, after: Summary): Warning[] {
  return [
    ...before.warnings.map((warning): Warning => ({ ...warning, run: 'before' })),
    ...after.warnings.map((warning): Warning => ({ ...warning, run: 'after' })),
  ];
}
