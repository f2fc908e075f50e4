// The evidence of two runs over the same code.
import type { AcceptEntry } from './accept.ts';
import type { Counts } from './counts.ts';
import { massTimeouts, readingDoubts, type Doubt } from './doubts.ts';
import { escapesOf } from './escapes.ts';
import { decide, type Decision } from './gate.ts';
import { mutantsOf } from './model.ts';
import { pairRuns, type Pair } from './pair.ts';
import { counted, type Warning } from './problem.ts';
import type { ScopedRun } from './scope.ts';
import { cachedResults, doubtfulMoves, mayBeLoss, moveOf, type Move } from './shifts.ts';
import { staleEntries } from './stale-entries.ts';
import { flawsOfBoth, summarize } from './summary.ts';

export { MOVES, type Move } from './shifts.ts';
export type Verdict = 'better' | 'same' | 'worse' | 'not-comparable';

export interface Comparison extends Record<Move, Pair[]> {
  before: Counts;
  after: Counts;
  decision: Decision;
  /** The decision, with a pass told apart as `better` or `same`. */
  verdict: Verdict;
  /** When false, the lists of moves are empty because they are unknown. */
  paired: boolean;
  /** The runs are sound but of different code, which is a job for `changes`. */
  codeChanged: boolean;
  codeConfirmed: boolean;
  warnings: Warning[];
}

export function readingDoubtsOfBoth(before: ScopedRun, after: ScopedRun): Doubt[] {
  return [
    ...readingDoubts(before.whole ?? before).map((doubt): Doubt => ({ ...doubt, run: 'before' })),
    ...readingDoubts(after.whole ?? after).map((doubt): Doubt => ({ ...doubt, run: 'after' })),
  ];
}

function verdictOf({ status, escapes }: Decision, moves: Record<Move, Pair[]>): Verdict {
  if (status !== 'pass') return status === 'fail' ? 'worse' : 'not-comparable';
  const losses = [...moves.timeoutFlips, ...moves.errorMoves].filter(mayBeLoss).length;
  return moves.newlyCaught.length > escapes.length + losses ? 'better' : 'same';
}

export function compare(
  beforeRun: ScopedRun,
  afterRun: ScopedRun,
  accept?: AcceptEntry[],
): Comparison {
  const [before, after] = [summarize(beforeRun), summarize(afterRun)];
  const flaws = flawsOfBoth(beforeRun, afterRun);
  const pairing = flaws.length > 0 ? undefined : pairRuns(beforeRun, afterRun);
  const mismatch = pairing && 'mismatch' in pairing ? pairing.mismatch : undefined;
  const { pairs, codeConfirmed } =
    pairing && 'pairs' in pairing ? pairing : { pairs: [], codeConfirmed: false };
  const moves: Record<Move, Pair[]> = {
    newlyCaught: [],
    newlyEscaped: [],
    timeoutFlips: [],
    errorMoves: [],
  };
  for (const pair of pairs) {
    const move = moveOf(pair);
    if (move) moves[move].push(pair);
  }
  // One run given twice is its own cache, and hides nothing.
  const isOneRun = pairs.every((pair) => pair.before.seconds === pair.after.seconds);
  const mutants = mutantsOf(afterRun);
  const decision = decide(
    {
      flaws: mismatch ? [mismatch] : flaws,
      required: [
        { mutants, otherwise: { code: 'no-test-ran', params: { total: mutants.length } } },
      ],
      doubts: [
        ...readingDoubtsOfBoth(beforeRun, afterRun),
        ...doubtfulMoves(pairs),
        ...massTimeouts(pairs),
        ...(isOneRun ? [] : cachedResults(pairs)),
      ],
      regressions: [],
      escapes: moves.newlyEscaped,
      limit: moves.newlyCaught.length,
      otherEscapes: accept ? escapesOf(afterRun.whole ?? afterRun, moves.newlyEscaped) : [],
    },
    accept,
  );
  const paired = pairing !== undefined && !mismatch;
  const fewerUncovered = paired && after.total.uncovered < before.total.uncovered;
  const remarks = counted({
    'survivors-rose': fewerUncovered ? after.total.survived - before.total.survived : 0,
  });
  return {
    before: before.total,
    after: after.total,
    ...moves,
    newlyEscaped: decision.escapes as Pair[],
    decision,
    verdict: verdictOf(decision, moves),
    paired,
    codeChanged: mismatch !== undefined && mismatch.code !== 'different-tools',
    codeConfirmed,
    warnings: [...decision.warnings, ...remarks, ...staleEntries(decision, afterRun)],
  };
}
