// The evidence of one run: all of it, or the part that a change touched.
import type { AcceptEntry } from './accept.ts';
import { blindSpots, massTimeouts, outcomeDoubts, readingDoubts } from './doubts.ts';
import { changedLinesOf, mutantsOfEdit, requirementsOf } from './edits.ts';
import type { ChangedLines, Checkout } from './edits.ts';
import { decide, type Decision, type Evidence } from './gate.ts';
import { isEscape, mutantsOf, type Run } from './model.ts';
import { foundIn, type Found } from './pair.ts';
import type { Warning, WarningCode } from './problem.ts';
import { narrow, type ScopedRun } from './scope.ts';
import { staleEntries } from './stale-entries.ts';
import { summarize, type Summary } from './summary.ts';

export interface GateOptions {
  /** How many escapes may pass. */
  limit?: number;
  accept?: AcceptEntry[];
  checkout?: Checkout;
}

export interface RunJudgement {
  /** What was counted. */
  run: ScopedRun;
  summary: Summary;
  decision: Decision;
  changedLines?: ChangedLines;
  warnings: Warning[];
}

/** They explain the counts, and hide nothing. */
const REMARKS: WarningCode[] = ['untested-survivors', 'passed-over'];

/** The escapes of `run` that are not among `counted`. */
export function escapesOf(run: Run, counted: Found[] = []): Found[] {
  const known = new Set(counted.map(({ after }) => after));
  return foundIn(run).filter(({ after }) => isEscape(after.outcome) && !known.has(after));
}

function gather(given: ScopedRun, run: ScopedRun, flaws: Warning[], checkout?: Checkout) {
  const doubts = [...readingDoubts(given.whole ?? given), ...(checkout?.doubts ?? [])];
  const allFlaws = [...(checkout?.flaws ?? []), ...flaws];
  const edits = checkout?.edits;
  if (!edits) {
    const otherwise = { code: 'no-test-ran', params: { total: mutantsOf(run).length } } as const;
    const required = [{ mutants: mutantsOf(run), otherwise }];
    return { flaws: allFlaws, required, doubts: [...doubts, ...outcomeDoubts(run)] };
  }
  // With no source changed, nothing in the run bears on the change.
  if (edits.length === 0) return { flaws: [], required: [], doubts: checkout.doubts };
  const found = foundIn(run);
  return {
    flaws: allFlaws,
    required: edits.flatMap(requirementsOf),
    doubts: [...doubts, ...blindSpots(found), ...massTimeouts(found)],
  };
}

export function judgeRun(given: ScopedRun, options: GateOptions = {}): RunJudgement {
  const { limit = Infinity, accept, checkout } = options;
  const edits = checkout?.edits;
  const inScope = new Set(edits?.flatMap(mutantsOfEdit));
  const run = edits
    ? narrow(given, ({ mutants }) => mutants.filter((one) => inScope.has(one)))
    : given;
  const summary = summarize(run);
  const escapes = escapesOf(run);
  const evidence: Evidence = {
    ...gather(given, run, summary.flaws, checkout),
    regressions: [],
    escapes,
    limit,
    otherEscapes: accept ? escapesOf(given.whole ?? given, escapes) : [],
  };
  const decision = decide(evidence, accept);
  const remarks =
    edits?.length === 0 ? [] : summary.warnings.filter(({ code }) => REMARKS.includes(code));
  const warnings = [...decision.warnings, ...remarks, ...staleEntries(decision, given, checkout)];
  return { run, summary, decision, changedLines: edits && changedLinesOf(edits), warnings };
}
