import { round, roundsToExtreme, tidy } from '../text/numbers.ts';
import type { Slot } from './slots.ts';
import { is } from './tokens.ts';

/** How far "half" may be from the truth with no hedge, and how far any number may with one. */
const UNHEDGED = 0.04;
const HEDGED = 0.1;

/** Whether a number is the truth at the precision that it is typed in. */
export function matches({ amount, truth, precision }: Slot): boolean {
  const { value, decimals, form } = amount;
  if (precision === 'rough') return isWithin(value, truth, UNHEDGED);
  if (precision === 'exact') return tidy(value) === tidy(truth);
  const isExtreme =
    form === 'percent' ? roundsToExtreme(truth, decimals) : value === 0 && truth > 0;
  return round(truth, decimals) === value && !isExtreme;
}

/**
 * Why a typed number is not true; nothing when it is. `hedge`: the number is right, and the word
 * before it is missing or wrong. `isLimit`: a bound must name the value, and not merely hold of it.
 */
export function compareSlot(slot: Slot, isLimit = false): 'value' | 'hedge' | undefined {
  if (Number.isFinite(slot.truth) && holds(slot, isLimit)) return undefined;
  return matches(slot) || (slot.precision === 'rough' && isRounding(slot, 1)) ? 'hedge' : 'value';
}

function holds(slot: Slot, isLimit: boolean): boolean {
  const { amount, approximate, precision } = slot;
  const [said, truth] = [tidy(amount.value), tidy(slot.truth)];
  const fits = matches(slot);
  // The true value of "about 200" may be on either side of it.
  const margin = approximate === true ? truth * UNHEDGED : 0;
  const isLoose = !isLimit || stepOf(slot) > 1 || precision === 'rough' || truth % 1 !== 0;
  const mayBound = fits || (isLoose && !amount.before.some((token) => is(token, 'extreme')));
  const isAbove = mayBound && approximate !== 'under' && truth - margin > said;
  const isBelow = mayBound && approximate !== 'over' && truth + margin < said;
  const isIt = fits && !approximate;
  const isEqual = isIt && (precision !== 'rough' || said === truth);

  switch (amount.hedge) {
    case undefined:
    case 'allBut':
      // "3 h 15 min" is round by its very form.
      return isIt || (fits && approximate === true && !!amount.measure && amount.typed.length > 1);
    case 'exactly':
      return isEqual;
    case 'about':
      return typeof approximate !== 'string' && (fits || isRounding(slot, 1 / 2));
    case 'almost':
      return (fits && approximate === 'under') || (isBelow && (fits || isRounding(slot, 1)));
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
function isRounding(slot: Slot, steps: number): boolean {
  const { amount, truth, precision } = slot;
  if (slot.per) return isWithin(1 / amount.value, 1 / truth, HEDGED);
  if (!isWithin(amount.value, truth, HEDGED)) return false;
  const isRound = precision === 'rough' || amount.typed.some((token) => token.fraction);
  const step = stepOf(slot);
  const isWhole = step === 1 && Number.isInteger(truth);
  return isRound || (!isWhole && tidy(Math.abs(amount.value - truth)) <= step * steps);
}

/** The roundest of 1, 5, 10, 50 and so on that a number is a multiple of; less with decimals. */
export function stepOf({ amount: { value, decimals, scale } }: Slot): number {
  let step = scale / 10 ** decimals;
  if (decimals > 0 || value === 0) return step;
  for (let factor = 5; value % (step * factor) === 0; factor = 10 / factor) step *= factor;
  return step;
}

function isWithin(said: number, truth: number, tolerance: number): boolean {
  return Number.isFinite(truth) && tidy(Math.abs(said - truth)) <= tidy(truth * tolerance);
}
