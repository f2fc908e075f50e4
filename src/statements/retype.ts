import { WORD_CLASSES } from '../text/language-words.ts';
import { CONVENTIONS, type Language } from '../text/language.ts';
import { round, roundsToExtreme, tidy, writeNumber } from '../text/numbers.ts';
import { compareSlot, matches, stepOf } from './compare.ts';
import { isTrueOfDate, readDate } from './dates.ts';
import type { Cited } from './pairs.ts';
import type { Slot } from './slots.ts';
import { isNumber, type Token } from './tokens.ts';

/** A typed number, and what to type in its place. */
export type Retyping = [typed: Token, text: string];

/** The numbers of a citation that are out of date, each anew in its own shape. */
export function retype({ inside, cited }: Cited, slots: Slot[], language: Language): Retyping[] {
  const { quantity, isTarget } = cited.subject;
  if (quantity.kind === 'date') {
    return (readDate(inside) ?? []).flatMap(([field, token]): Retyping[] => {
      const value = quantity[field];
      if (!value || isTrueOfDate([field, token], quantity)) return [];
      if (!token.month) {
        const isPadded = inside.some(({ text }) => text === '-' || text === '/');
        return [[token, String(value).padStart(isPadded ? 2 : 0, '0')]];
      }
      const month = new Intl.DateTimeFormat(CONVENTIONS[language].dateLocale, {
        month: 'long',
        timeZone: 'UTC',
      });
      return [[token, month.format(Date.UTC(2024, value - 1))]];
    });
  }
  const isLimit = isTarget || quantity.kind === 'range' || cited.subject.whole.kind === 'range';
  return slots.flatMap((slot) =>
    compareSlot(slot, isLimit) && !matches(slot) ? retypeSlot(slot, language) : [],
  );
}

function retypeSlot(slot: Slot, language: Language): Retyping[] {
  const { amount, truth, per } = slot;
  const [token, ...more] = (per ?? amount).typed;
  // "Half", "no", "all 20" and "3 h 15 min" are wordings, for the author to choose anew.
  if (!token || more.length > 0 || token.fraction || token.suffix || token.quantifier) return [];
  if (!isNumber(token) || amount.before.some((word) => word.quantifier)) return [];

  if (per) {
    const whole = Math.round((amount.value * per.value) / truth);
    const value = (amount.value * per.value) / whole;
    const holds = !compareSlot({ ...slot, amount: { ...amount, value } });
    return holds ? [[token, spell(whole, 0, token, language)]] : [];
  }
  for (const [value, decimals] of candidates(slot)) {
    if (compareSlot({ ...slot, amount: { ...amount, value, decimals } })) continue;
    return [[token, spell(tidy(value / amount.scale), decimals, token, language)]];
  }
  return [];
}

/** The truth as round as the old number was, and then ever less so. */
function* candidates(slot: Slot): Generator<[value: number, decimals: number]> {
  const { amount, truth, approximate } = slot;
  const { hedge, scale } = amount;
  if (hedge && !approximate && amount.decimals === 0) {
    const lean =
      { over: Math.floor, atLeast: Math.floor, about: Math.round }[hedge as string] ?? Math.ceil;
    for (let step = 10 ** Math.floor(Math.log10(stepOf(slot))); step > scale; step /= 10) {
      const value = lean(truth / step) * step;
      if (value > 0) yield [value, 0];
    }
    yield [lean(truth / scale) * scale, 0];
  }
  for (let { decimals } = amount; decimals <= amount.decimals + 3; decimals++) {
    if (amount.form === 'percent' && roundsToExtreme(truth, decimals)) continue;
    yield [tidy(round(truth / scale, decimals) * scale), decimals];
  }
}

/** In words where it was in words and the new number has one, with no gender to choose. */
export function spell(value: number, decimals: number, old: Token, language: Language): string {
  const word = value <= 100 && WORD_CLASSES[language].numbers[value]?.split(',')[0];
  if (!old.digits && word) {
    return /^\p{Lu}/u.test(old.text) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  }
  const text = writeNumber(value, language, decimals);
  return /^\d{4}/.test(old.text) ? text.replaceAll(CONVENTIONS[language].group, '') : text;
}
