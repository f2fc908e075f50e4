import type { Side } from '../reports/problem.ts';
import { CONVENTIONS, type Language } from '../text/language.ts';
import { round, writeNumber } from '../text/numbers.ts';
import { readCount, readSeconds } from './amounts.ts';
import { COSTS, SIDES, type Annotations, type Cost } from './work.ts';

const READ = { tests: readCount, seconds: readSeconds, tokens: readCount };
const DECIMALS = 6;

export interface CostField {
  /** As typed, unless this language would read that as another number. */
  text: string;
  value?: number;
  refused: boolean;
}

export interface CostRow extends Record<Side, CostField> {
  cost: Cost;
  difference?: number;
}

function fieldOf(annotations: Annotations, side: Side, cost: Cost, language: Language): CostField {
  const text = annotations.costs[side][cost];
  const value = READ[cost](text, annotations.typedIn?.[side]?.[cost] ?? language);
  if (value === undefined) return { text, refused: text.trim() !== '' };
  // With no thousands separator, which would give a time two readings.
  const rewritten = writeNumber(value, language).replaceAll(CONVENTIONS[language].group, '');
  return { text: value === READ[cost](text, language) ? text : rewritten, value, refused: false };
}

/** The costs as a page in `language` shows them. */
export function costsOf(annotations: Annotations, language: Language): CostRow[] {
  return COSTS.map((cost) => {
    const before = fieldOf(annotations, 'before', cost, language);
    const after = fieldOf(annotations, 'after', cost, language);
    if (before.value === undefined || after.value === undefined) return { cost, before, after };
    return { cost, before, after, difference: round(after.value - before.value, DECIMALS) };
  });
}

export function isRefused(row: CostRow): boolean {
  return SIDES.some((side) => row[side].refused);
}

export function isBlank(row: CostRow): boolean {
  return SIDES.every((side) => row[side].text.trim() === '');
}

export function typeCost(
  annotations: Annotations,
  side: Side,
  cost: Cost,
  text: string,
  language: Language,
): void {
  const { costs, typedIn } = annotations;
  costs[side][cost] = text;
  annotations.typedIn = { ...typedIn, [side]: { ...typedIn?.[side], [cost]: language } };
}
