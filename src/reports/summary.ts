import { caughtIn, countOutcomes, countsOf, escapesIn, type Counts } from './counts.ts';
import { doubtAbout, outcomeDoubts, readingDoubts, warningsOf } from './doubts.ts';
import { groupBy } from './group.ts';
import { mutantsOf, type Module, type Run } from './model.ts';
import { foundIn } from './pair.ts';
import type { Side, Warning } from './problem.ts';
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
  /** Why it is not usable. */
  flaws: Warning[];
  /** Caught over caught plus escaped, from 0 to 1. Absent when it would mislead. */
  score?: number;
  warnings: Warning[];
}

/** The --iterate of cargo-mutants leaves out what was caught, which explains any lack of kills. */
const omittedCatches = (run: Run): Warning[] =>
  run.caveats?.filter(({ code }) => code === 'earlier-catches-omitted') ?? [];

/** Why the counts say nothing about the tests, if so. Only the mutants in scope need have run. */
function flawsOf(run: ScopedRun): Warning[] {
  const mutants = mutantsOf(run);
  const all = run.whole ? mutantsOf(run.whole) : mutants;
  const { killed, survived, pending } = countOutcomes(all);
  const total = all.length;
  const orOmitted = (flaw: Warning): Warning[] => [omittedCatches(run)[0] ?? flaw];
  if (mutants.length === 0) return run.whole ? [] : orOmitted({ code: 'empty', params: {} });
  if (pending === total) return [{ code: 'aborted', params: { total } }];
  const { pending: count, uncovered } = countOutcomes(mutants);
  if (count > 0) return [{ code: 'unfinished', params: { count } }];
  // A scope may well be one new file that has no test.
  if (run.survivorsOnly || killed > 0 || (run.whole && uncovered > 0)) return [];
  const noTestRan = survived === 0 || run.survivorsUntested;
  return noTestRan ? orOmitted({ code: 'no-test-ran', params: { total } }) : [];
}

/** Why two runs cannot be set side by side: each needs its kills as well as its escapes. */
export function flawsOfBoth(before: ScopedRun, after: ScopedRun): Warning[] {
  const sides: [Side, ScopedRun][] = [
    ['before', before],
    ['after', after],
  ];
  return sides.flatMap(([side, run]) => {
    const survivorsOnly: Warning[] = run.survivorsOnly
      ? [{ code: 'survivors-only', params: {} }]
      : [];
    const [flaw] = [...flawsOf(run), ...omittedCatches(run), ...survivorsOnly];
    return flaw ? [{ ...flaw, run: side }] : [];
  });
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

function warningsAbout(run: ScopedRun): Warning[] {
  const untested = foundIn(run).filter(
    ({ after }) => after.unjudged && after.outcome === 'survived',
  );
  return warningsOf([
    ...outcomeDoubts(run),
    ...untested.map((found) => doubtAbout('untested-survivors', found)),
    ...readingDoubts(run.whole ?? run),
    ...(run.caveats?.filter(({ code }) => code === 'passed-over') ?? []),
  ]);
}

export function summarize(run: ScopedRun): Summary {
  const total = countsOf(mutantsOf(run));
  const flaws = flawsOf(run);
  const usable = flaws.length === 0;
  const judged = caughtIn(total) + escapesIn(total);
  const lacksKills = run.survivorsOnly || omittedCatches(run).length > 0;
  return {
    tool: run.tool,
    total,
    modules: worstFirst(run.modules.map(summarizeModule)),
    usable,
    flaws,
    score: usable && !lacksKills && judged > 0 ? caughtIn(total) / judged : undefined,
    warnings: usable ? warningsAbout(run) : flaws,
  };
}
