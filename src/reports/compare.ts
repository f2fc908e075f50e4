import type { Counts } from './counts.ts';
import { counted, isJudged, isMany } from './doubts.ts';
import { isCaught, isEscape } from './model.ts';
import { pairRuns, type Pair } from './pair.ts';
import type { Warning } from './problem.ts';
import type { ScopedRun } from './scope.ts';
import { summarize, warningsOfBoth } from './summary.ts';

export type Verdict = 'better' | 'same' | 'worse' | 'not-comparable';

export const MOVES = ['newlyCaught', 'newlyEscaped', 'timeoutFlips', 'errorMoves'] as const;
export type Move = (typeof MOVES)[number];

export interface Comparison extends Record<Move, Pair[]> {
  before: Counts;
  after: Counts;
  verdict: Verdict;
  /** When false, the lists of moves are empty because they are unknown. */
  paired: boolean;
  /** The runs are sound but of different code, which is a job for `changes`. */
  codeChanged: boolean;
  codeConfirmed: boolean;
  warnings: Warning[];
}

export function moveOf({ before, after }: Pair): Move | undefined {
  const [from, to] = [before.outcome, after.outcome];
  if (from === to && isJudged(before) === isJudged(after)) return undefined;
  if (isEscape(from) && isEscape(to)) return undefined;
  if (!isJudged(after)) return isJudged(before) || isEscape(to) ? 'errorMoves' : undefined;
  if (!isJudged(before)) return isEscape(to) ? 'newlyEscaped' : 'errorMoves';
  if (from === 'timeout' || to === 'timeout') return 'timeoutFlips';
  return to === 'killed' ? 'newlyCaught' : 'newlyEscaped';
}

/** Of the flips and error moves, one that may be a loss. */
export function mayBeLoss({ before, after }: Pair): boolean {
  const caughtNow = isCaught(after.outcome) && isJudged(after);
  return isEscape(after.outcome) || (isCaught(before.outcome) && !caughtNow);
}

/** Of the flips and error moves, an escape that is gone though no test killed it. */
function isSilenced({ before }: Pair): boolean {
  return isEscape(before.outcome) && isJudged(before);
}

/** The verdict, with the number of moves that forbid one, if they do. */
function judge(moves: Record<Move, Pair[]>, total: number): [Verdict, number?] {
  const gain = moves.newlyCaught.length - moves.newlyEscaped.length;
  if (gain < 0) return ['worse'];
  const unexplained = [...moves.timeoutFlips, ...moves.errorMoves];
  const losses = unexplained.filter(mayBeLoss).length;
  const doubts = losses + unexplained.filter(isSilenced).length;
  if (doubts > gain && isMany(doubts, total)) return ['not-comparable', doubts];
  return [gain > losses ? 'better' : 'same'];
}

export function compare(beforeRun: ScopedRun, afterRun: ScopedRun): Comparison {
  const before = summarize(beforeRun);
  const after = summarize(afterRun);
  const result: Comparison = {
    before: before.total,
    after: after.total,
    newlyCaught: [],
    newlyEscaped: [],
    timeoutFlips: [],
    errorMoves: [],
    verdict: 'not-comparable',
    paired: false,
    codeChanged: false,
    codeConfirmed: false,
    warnings: warningsOfBoth(before, after),
  };
  if (before.score === undefined || after.score === undefined) return result;

  const pairing = pairRuns(beforeRun, afterRun);
  if ('mismatch' in pairing) {
    const codeChanged = pairing.mismatch.code !== 'different-tools';
    return { ...result, codeChanged, warnings: [...result.warnings, pairing.mismatch] };
  }
  const { pairs, codeConfirmed } = pairing;
  for (const pair of pairs) {
    const move = moveOf(pair);
    if (move) result[move].push(pair);
  }
  const [verdict, inconclusive = 0] = judge(result, pairs.length);
  const fewerUncovered = after.total.uncovered < before.total.uncovered;
  const remarks = counted({
    'timeout-flips': result.timeoutFlips.length,
    'error-moves': result.errorMoves.length,
    'survivors-rose': fewerUncovered ? after.total.survived - before.total.survived : 0,
    inconclusive,
  });
  const warnings = [...result.warnings, ...remarks];
  return { ...result, verdict, paired: true, codeConfirmed, warnings };
}
