import type { Quantity, Share } from '../evidence/fact.ts';
import { formatQuantity } from '../evidence/format.ts';
import type { Language } from '../text/language.ts';
import { round, writePercent } from '../text/numbers.ts';
import type { FactCell } from './figure.ts';

/** The interface strings that a figure needs, in one language. */
export interface FigureStrings {
  language: Language;
  value: string;
  missing: string;
  interval: string;
  intervalKey: string;
  target: string;
  withdrawn: string;
  /** Heads a unit chart. It has the placeholders `{measure}` and `{total}`. */
  oneMarkEach: string;
}

const STORED_DECIMALS = 4;
const HEDGES = { true: '≈', over: '>', under: '<' };
/** In a smaller total one case moves the rate by over five points, and "3 of 4" says it better. */
const LEAST_TOTAL_FOR_PERCENT = 20;

const inPercent = (rate: number): number => round(rate * 100, STORED_DECIMALS);

/** A count as it is; a share or a percentage in percent. */
export function amountOf(quantity: Quantity): number | undefined {
  if (quantity.kind === 'share') return inPercent(quantity.k / quantity.n);
  return quantity.kind === 'count' || quantity.kind === 'percent' ? quantity.value : undefined;
}

/** The ends of a sample's interval, in percent. */
export function endsOf(quantity: Quantity): { low: number; high: number } | undefined {
  if (quantity.kind !== 'share' || !quantity.interval) return undefined;
  return { low: inPercent(quantity.interval.low), high: inPercent(quantity.interval.high) };
}

/** Whole percentages would hide a small share, or the width of its interval. */
function decimalsOf({ k, n }: Share): number {
  return k > 0 && k / n < 0.02 ? 1 : 0;
}

/** `86%` for a share, `≈17` for a rough count. */
export function briefText(quantity: Quantity, language: Language): string {
  const hedge = quantity.approximate ? HEDGES[`${quantity.approximate}`] : '';
  return quantity.kind === 'share'
    ? hedge + writePercent((quantity.k / quantity.n) * 100, language, decimalsOf(quantity))
    : hedge + formatQuantity({ ...quantity, approximate: undefined }, language);
}

/** `76–93%`, for a sample. */
export function intervalText(quantity: Quantity, language: Language): string | undefined {
  if (quantity.kind !== 'share' || !quantity.interval) return undefined;
  const write = (end: number): string => writePercent(end * 100, language, decimalsOf(quantity));
  return `${write(quantity.interval.low).replace('%', '')}–${write(quantity.interval.high)}`;
}

/** Says that a value is no result. */
export function flagText({ fact }: FactCell, strings: FigureStrings): string | undefined {
  if (fact.spec.withdrawn) return strings.withdrawn;
  return fact.spec.target ? strings.target : undefined;
}

/** What stands under a value in a table. The interval is left to the card and the downloads. */
export function tableDetail(
  { fact, quantity }: FactCell,
  strings: FigureStrings,
): string | undefined {
  // The citation itself says when a value is withdrawn.
  if (fact.spec.withdrawn) return undefined;
  if (fact.spec.target) return strings.target;
  if (quantity.kind !== 'share') return undefined;
  const { k, n } = quantity;
  const helps = n >= LEAST_TOTAL_FOR_PERCENT && k > 0 && k < n;
  return helps ? briefText(quantity, strings.language) : undefined;
}
