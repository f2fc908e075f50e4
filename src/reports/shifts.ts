// How one mutant's outcome moved between two runs, and which moves could hide an escape.
import { blindSpotOf, doubtAbout, isMany, type Doubt } from './doubts.ts';
import { groupBy } from './group.ts';
import { isCaught, isEscape, isJudged } from './model.ts';
import type { Pair } from './pair.ts';
import { naming } from './problem.ts';

export const MOVES = ['newlyCaught', 'newlyEscaped', 'timeoutFlips', 'errorMoves'] as const;
export type Move = (typeof MOVES)[number];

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

/** Any mutant that the tests no longer judge, and timeouts when many came or went. */
export function doubtfulMoves(pairs: Pair[]): Doubt[] {
  const lost = pairs.flatMap((pair) => {
    if (moveOf(pair) !== 'errorMoves') return [];
    const code = isEscape(pair.after.outcome) ? 'untested-survivors' : blindSpotOf(pair.after);
    return code ? doubtAbout(code, pair) : [];
  });
  const flips = pairs.filter(
    (pair) => moveOf(pair) === 'timeoutFlips' && pair.after.outcome !== 'killed',
  );
  return isMany(flips.length, pairs.length)
    ? [...lost, ...flips.map((pair) => doubtAbout('inconclusive', pair))]
    : lost;
}

/** No two real runs take the same time to the microsecond, so such kills were never retested. */
export function cachedResults(pairs: Pair[]): Doubt[] {
  const timed = pairs.filter(({ after }) => after.outcome === 'killed' && after.seconds);
  const cached = [...groupBy(timed, ({ path }) => path)].filter(([, kills]) => {
    const repeated = kills.filter(({ before, after }) => before.seconds === after.seconds);
    return repeated.length * 2 >= kills.length;
  });
  return naming(
    'stale-cache',
    cached.map(([path]) => path),
  );
}
