import { CONVENTIONS, LOCALES, perLanguage, type Language } from './language.ts';

const LITERALS = perLanguage((language) => {
  const { group, point } = CONVENTIONS[language];
  return new RegExp(`^(?:0|[1-9]\\d*|[1-9]\\d{0,2}(?:[${group}]\\d{3})+)(?:[${point}]\\d+)?$`);
});

const MOST_DECIMALS = 15;

export interface Literal {
  value: number;
  /** How many decimals are printed: the precision that the text claims. */
  decimals: number;
}

/** Reads digits strictly in one language: `1.178` is a thousand in Portuguese, one in English. */
export function readNumber(text: string, language: Language): Literal | undefined {
  if (!LITERALS[language].test(text)) return undefined;
  const { group, point } = CONVENTIONS[language];
  const [whole, fraction = ''] = text.replaceAll(group, '').split(point);
  const value = Number(`${whole}.${fraction}`);
  const fits = value <= Number.MAX_SAFE_INTEGER && fraction.length <= MOST_DECIMALS;
  return fits ? { value, decimals: fraction.length } : undefined;
}

/** Making a format costs far more than using it, and a build writes thousands of numbers. */
const formats: Record<string, Intl.NumberFormat> = {};

/** Without `decimals`, prints as many as the value has. */
export function writeNumber(value: number, language: Language, decimals?: number): string {
  const shown = decimals === undefined ? tidy(value) : round(value, decimals);
  const options = { minimumFractionDigits: decimals ?? 0, maximumFractionDigits: MOST_DECIMALS };
  const key = JSON.stringify([LOCALES[language], options]);
  return (formats[key] ??= new Intl.NumberFormat(LOCALES[language], options)).format(shown);
}

/** Drops the noise that binary arithmetic leaves, as in 0.1 + 0.2. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(14));
}

/** Rounds a half up, as a reader would on paper. */
export function round(value: number, decimals: number): number {
  return Math.round(tidy(value * 10 ** decimals)) / 10 ** decimals;
}

/** Whether rounding would turn "almost none" into 0% or "almost all" into 100%. */
export function roundsToExtreme(percent: number, decimals: number): boolean {
  const rounded = round(percent, decimals);
  return (rounded === 0 || rounded === 100) && rounded !== tidy(percent);
}

/** `percent` is 86.15 for 86%. Adds decimals where fewer would claim a false 0% or 100%. */
export function writePercent(percent: number, language: Language, decimals = 0): string {
  return roundsToExtreme(percent, decimals) && decimals < MOST_DECIMALS
    ? writePercent(percent, language, decimals + 1)
    : `${writeNumber(percent, language, decimals)}%`;
}
