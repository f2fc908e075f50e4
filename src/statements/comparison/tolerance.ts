import { round, roundsToExtreme, tidy } from '../../text/numbers.ts';
import type { CitedFact } from '../words/fact.ts';
import { has } from '../words/tokens.ts';
import type { Match } from './match.ts';

/** How far "half" may be from the truth with no hedge, and how far any number may with one. */
const UNHEDGED = 0.04;
const HEDGED = 0.1;

/** Whether a number is the truth at the precision that it is typed in. */
export function isAccurate({ amount, truth, precision }: Match): boolean {
  const { value, decimals, form } = amount;
  if (precision === 'rough') return isWithin(value, truth, UNHEDGED);
  if (precision === 'exact') return tidy(value) === tidy(truth);
  const isExtreme =
    form === 'percent' ? roundsToExtreme(truth, decimals) : value === 0 && truth > 0;
  return round(truth, decimals) === value && !isExtreme;
}

/** "Exactly about 7", and "at most" of a lower end. */
export function hasImpossibleHedge({ amount }: Match, { part }: CitedFact): boolean {
  const { before, hedge } = amount;
  if (hedge !== 'exactly' && has(before, 'exactly')) return true;
  if (part === 'low') return hedge === 'atMost' || hedge === 'under';
  return part === 'high' && (hedge === 'atLeast' || hedge === 'over');
}

/** `hedge`: the number is right, and the word before it is missing or wrong. */
export function findError(match: Match): 'value' | 'hedge' | undefined {
  if (Number.isFinite(match.truth) && holds(match)) return undefined;
  return isAccurate(match) || (match.precision === 'rough' && isRounding(match, 1))
    ? 'hedge'
    : 'value';
}

function holds(match: Match): boolean {
  const { amount, approximate, precision } = match;
  const [said, truth] = [tidy(amount.value), tidy(match.truth)];
  const fits = isAccurate(match);
  // The true value of "about 200" may be on either side of it.
  const margin = approximate === true ? truth * UNHEDGED : 0;
  // A bound may be rounded outwards, but "69 or more" is a slip for 70.
  const isLoose = stepOf(match) > 1 || precision === 'rough' || truth % 1 !== 0;
  const mayBound = fits || (isLoose && !has(amount.before, 'hedgeAtLimit'));
  // No source's "almost 200" is over 200, and no "over 200" is under it.
  const isAbove = mayBound && approximate !== 'under' && truth - margin > said;
  const isBelow = mayBound && approximate !== 'over' && truth + margin < said;
  const isPlainlyTrue = fits && !approximate;
  const isEqual = isPlainlyTrue && (precision !== 'rough' || said === truth);

  switch (amount.hedge) {
    case undefined:
    case 'allBut':
      // "3 h 15 min" is round by its very form.
      return (
        isPlainlyTrue ||
        (fits && approximate === true && !!amount.measure && amount.typed.length > 1)
      );
    case 'exactly':
      return isEqual;
    case 'about':
      return typeof approximate !== 'string' && (fits || isRounding(match, 1 / 2));
    case 'almost':
      return (fits && approximate === 'under') || (isBelow && (fits || isRounding(match, 1)));
    case 'over':
      return isAbove || (fits && approximate === 'over');
    case 'under':
      return isBelow || (fits && approximate === 'under');
    case 'atLeast':
      return isAbove || (fits && approximate === 'over') || isEqual;
    case 'atMost':
      return isBelow || (fits && approximate === 'under') || isEqual;
  }
}

/** Whether a number is a fair rounding of the truth: "1,200" is of 1,178, and "1,177" is not. */
function isRounding(match: Match, steps: number): boolean {
  const { amount, truth, precision } = match;
  if (match.isOdds) return isWithin(1 / amount.value, 1 / truth, HEDGED);
  if (!isWithin(amount.value, truth, HEDGED)) return false;
  const isRound = precision === 'rough' || has(amount.typed, 'fraction');
  const step = stepOf(match);
  const isWhole = step === 1 && Number.isInteger(truth);
  return isRound || (!isWhole && tidy(Math.abs(amount.value - truth)) <= step * steps);
}

/** The roundest of 1, 5, 10, 50 and so on that a number is a multiple of; less with decimals. */
export function stepOf({ amount: { value, decimals, scale } }: Match): number {
  let step = scale / 10 ** decimals;
  if (decimals > 0 || value === 0) return step;
  for (let factor = 5; value % (step * factor) === 0; factor = 10 / factor) step *= factor;
  return step;
}

function isWithin(said: number, truth: number, tolerance: number): boolean {
  return Number.isFinite(truth) && tidy(Math.abs(said - truth)) <= tidy(truth * tolerance);
}
