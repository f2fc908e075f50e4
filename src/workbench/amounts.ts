import { LOCALES, perLanguage, type Language } from '../text/language.ts';
import { readNumber, tidy } from '../text/numbers.ts';

/** What each word multiplies its number by. */
type Units = Map<string, number>;

const TIME = { millisecond: 0.001, second: 1, minute: 60, hour: 3600 };
/** What tools print, whatever the reader's language. */
const TIME_SYMBOLS = { ms: 0.001, s: 1, sec: 1, seg: 1, m: 60, min: 60, h: 3600 };
const SCALE_SYMBOLS = { k: 1e3, m: 1e6 };
const LENGTHS = ['short', 'long'] as const;

/** The singular and the plural word that the browser writes after `factor` of something. */
function wordsFor(
  language: Language,
  options: Intl.NumberFormatOptions,
  factor: number,
): [string, number][] {
  const format = new Intl.NumberFormat(LOCALES[language], options);
  return [1, 2].map((count) => {
    const written = format.format(options.unit ? count : count * factor);
    return [written.toLowerCase().replace(/\P{L}/gu, ''), factor];
  });
}

const UNITS = perLanguage((language): Record<'time' | 'scale', Units> => {
  const time = Object.entries(TIME).flatMap(([unit, factor]) =>
    LENGTHS.flatMap((unitDisplay) =>
      wordsFor(language, { style: 'unit', unit, unitDisplay }, factor),
    ),
  );
  const scale = Object.values(SCALE_SYMBOLS).flatMap((factor) =>
    LENGTHS.flatMap((compactDisplay) =>
      wordsFor(language, { notation: 'compact', compactDisplay }, factor),
    ),
  );
  return {
    time: new Map([...time, ...Object.entries(TIME_SYMBOLS)]),
    scale: new Map([...scale, ...Object.entries(SCALE_SYMBOLS)]),
  };
});

const TERM = /([\d.,]+)\s*(?:(\p{L}+)\.?)?\s*/guy;

/** Each number with the word after it; nothing if any of the text is left over. */
function termsIn(typed: string, language: Language): { value: number; word?: string }[] {
  const text = typed
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/(?<=\d) (?=\d{3}(?!\d))/g, '');
  const matches = [...text.matchAll(TERM)];
  if (matches.map(([term]) => term).join('') !== text) return [];
  return matches.map(([, digits = '', word]) => ({
    // The zero of `1h05` is padding.
    value: readNumber(digits.replace(/^0(?=\d$)/, ''), language)?.value ?? NaN,
    word,
  }));
}

/** `90`, `1.5`, `2 min`, `1m23.4s` or `1h30`, in seconds. */
export function readSeconds(typed: string, language: Language): number | undefined {
  const terms = termsIn(typed, language);
  let seconds = 0;
  let previous = Infinity;
  for (const { value, word } of terms) {
    const implied = terms.length === 1 ? 1 : previous / 60;
    const factor = word ? UNITS[language].time.get(word) : implied;
    if (!factor || factor >= previous || (!word && factor < 1)) return undefined;
    seconds += value * factor;
    previous = factor;
  }
  return terms.length > 0 && seconds <= Number.MAX_SAFE_INTEGER ? tidy(seconds) : undefined;
}

/** `31`, `65,000` or `1.5k`. A fraction is refused, so `65.000` in English never reads as 65. */
export function readCount(typed: string, language: Language): number | undefined {
  const [term, extra] = termsIn(typed, language);
  if (!term || extra) return undefined;
  if (!term.word && term.value !== Number(typed.replace(/\D/g, ''))) return undefined;
  const count = tidy(term.value * (term.word ? (UNITS[language].scale.get(term.word) ?? NaN) : 1));
  return Number.isSafeInteger(count) ? count : undefined;
}
