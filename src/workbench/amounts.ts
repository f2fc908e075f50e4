import { CONVENTIONS, LANGUAGES, LOCALES, type Language } from '../text/language.ts';
import { tidy } from '../text/numbers.ts';
import type { Cost } from './work.ts';

const TIME = { millisecond: 0.001, second: 1, minute: 60, hour: 3600 };
const SCALE = { k: 1e3, m: 1e6 };
const LENGTHS = ['short', 'long'] as const;

/** The singular and the plural word that the browser writes after `factor` of something. */
function wordsFor(options: Intl.NumberFormatOptions, factor: number): [string, number][] {
  return LANGUAGES.flatMap((language) => {
    const format = new Intl.NumberFormat(LOCALES[language], options);
    return [1, 2].map((count): [string, number] => {
      const written = format.format(options.unit ? count : count * factor);
      return [written.toLowerCase().replace(/\P{L}/gu, ''), factor];
    });
  });
}

/** What each word multiplies its number by. Tools print English on any page. */
const TIME_UNITS = new Map([
  ...Object.entries(TIME).flatMap(([unit, factor]) =>
    LENGTHS.flatMap((unitDisplay) => wordsFor({ style: 'unit', unit, unitDisplay }, factor)),
  ),
  ...Object.entries({ ms: 0.001, s: 1, sec: 1, seg: 1, m: 60, min: 60, h: 3600, hr: 3600 }),
  ...Object.entries({ secs: 1, segs: 1, mins: 60, hs: 3600, hrs: 3600 }),
]);
const SCALES = new Map([
  ...Object.values(SCALE).flatMap((factor) =>
    LENGTHS.flatMap((compactDisplay) => wordsFor({ notation: 'compact', compactDisplay }, factor)),
  ),
  ...Object.entries(SCALE),
]);

const TERM = /(\d(?:[\d.,]*\d)?)\s*(?:(\p{L}+)\.?)?(?:,?\s+(?:and\s+|e\s+)?)?/guy;
/** `1:02:03` or `2:03.45`. A bare `1:30` could be hours or minutes. */
const CLOCK = /^(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)$/;
/** pytest gives a long time in seconds, and again as a clock. */
const TWICE = /^([^()]+)\(([\d:]+)\)$/;
const COUNTED = /\s*(?:de\s+)?(?:tokens?|tests?|testes?)$/;
/** One separator and three digits: thousands in one language, decimals in the other. */
const TWO_WAYS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

interface Term {
  digits: string;
  word?: string;
}

function cleaned(typed: string): string {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  return text.replace(/(?<=\d) (?=\d{3}(?!\d))/g, '');
}

/** Each number with the word after it; nothing if any of the text is left over. */
function termsIn(text: string): Term[] {
  const matches = [...text.matchAll(TERM)];
  if (matches.map(([term]) => term).join('') !== text) return [];
  return matches.map(([, digits = '', word]) => ({ digits, word }));
}

/** With either language's separators. A lone separator is a decimal one. */
function valueOf(digits: string): number {
  const group = TWO_WAYS.test(digits) ? undefined : GROUPED.exec(digits)?.[1];
  return Number((group ? digits.replaceAll(group, '') : digits).replace(',', '.'));
}

function looksGrouped(digits: string, language: Language): boolean {
  return TWO_WAYS.exec(digits)?.[1] === CONVENTIONS[language].group;
}

/**
 * How to write each reading of an amount that has two. In Portuguese, `12.345 s` is over three hours
 * if a person typed it, and twelve seconds if Jest printed it. `1,500 ms` and `1,500k` have decimals
 * there, unless they were pasted from English. Only seconds are often given to three decimals.
 */
export function readingsOf(
  typed: string,
  language: Language,
  cost: Cost = 'seconds',
): { whole: string; decimal: string } | undefined {
  const [term, extra] = termsIn(cleaned(typed).replace(COUNTED, ''));
  if (!term || extra || !TWO_WAYS.test(term.digits)) return undefined;
  const { digits, word } = term;
  const isTime = cost === 'seconds';
  const isScaled = word !== undefined && ((isTime ? TIME_UNITS : SCALES).get(word) ?? 1) !== 1;
  if (!(looksGrouped(digits, language) ? isTime : isScaled)) return undefined;
  const [whole = '', fraction = ''] = digits.split(/[.,]/);
  // Any number of decimals but three has one reading.
  const short = fraction.endsWith('0') ? fraction.replace(/0+$/, '') : `${fraction}0`;
  const decimals = isScaled ? short : fraction;
  const written = (number: string): string =>
    typed.normalize('NFKC').trim().replace(digits, number);
  return {
    whole: written(whole + fraction),
    decimal: written(decimals ? whole + CONVENTIONS[language].point + decimals : whole),
  };
}

/** `90`, `1.5`, `2 min`, `1m23.4s`, `1h30`, `0:01:05` or `65.12s (0:01:05)`, in seconds. */
export function readSeconds(typed: string, language: Language): number | undefined {
  if (readingsOf(typed, language)) return undefined;
  const text = cleaned(typed).replace(/^real\s+/, '');
  const [, precise, clock] = TWICE.exec(text) ?? [];
  if (precise && clock) {
    const [exact = NaN, rough = NaN] = [precise, clock].map((one) => readSeconds(one, language));
    return Math.abs(exact - rough) <= 1 ? exact : undefined;
  }
  const [, hours, minutes, rest = ''] = CLOCK.exec(text) ?? [];
  const isClock = hours !== undefined || /[.,]/.test(rest);
  const terms = termsIn(isClock ? `${hours ?? 0}h${minutes}m${rest}s` : text);
  let seconds = 0;
  let previous = Infinity;
  for (const { digits, word } of terms) {
    const implied = terms.length === 1 ? 1 : previous / 60;
    const factor = word ? TIME_UNITS.get(word) : implied;
    if (!factor || factor >= previous || (!word && factor < 1)) return undefined;
    seconds += valueOf(digits) * factor;
    previous = factor;
  }
  return terms.length > 0 && seconds <= Number.MAX_SAFE_INTEGER ? tidy(seconds) : undefined;
}

/** `31`, `65,000` or `1.5k tokens`. A fraction is refused, so `65.000` never reads as 65. */
export function readCount(typed: string, language: Language): number | undefined {
  const [term, extra] = termsIn(cleaned(typed).replace(COUNTED, ''));
  if (!term || extra || readingsOf(typed, language, 'tokens')) return undefined;
  const { digits, word } = term;
  const whole = Number(digits.replace(/\D/g, ''));
  const value = looksGrouped(digits, language) ? whole : valueOf(digits);
  if (!word && value !== whole) return undefined;
  const count = tidy(value * (word ? (SCALES.get(word) ?? NaN) : 1));
  return Number.isSafeInteger(count) ? count : undefined;
}
