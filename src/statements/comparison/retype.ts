import { CONVENTIONS, type Language } from '../../text/language.ts';
import { round, tidy, writeNumber } from '../../text/numbers.ts';
import { QUANTIFIERS } from '../../text/words.ts';
import { VOCABULARIES } from '../words/lexer.ts';
import { has, is, isNumber, type Token } from '../words/tokens.ts';
import type { Match } from './match.ts';
import { findError, isAccurate, stepOf } from './tolerance.ts';

/** A typed number, and what to type in its place. */
export type Retyping = [typed: Token, text: string];

/** An outdated number anew: the roundest true one that is no rounder than the old. */
export function retype(match: Match, language: Language): Retyping[] {
  const { amount, truth } = match;
  const [token, ...more] = amount.typed;
  if (!token || !isNumber(token) || !findError(match) || isAccurate(match)) return [];
  // "Half", "1 in 7", "all 20" and "3 h 15 min" are wordings, for the author to choose anew.
  const isWording = more.length > 0 || match.isOdds || is(token, 'fraction', 'times');
  if (isWording || has([...amount.before, token], ...QUANTIFIERS)) return [];

  const roundest = amount.hedge ? -Math.floor(Math.log10(stepOf(match) / amount.scale)) : 0;
  for (let place = amount.decimals || roundest; place <= amount.decimals + 3; place++) {
    const decimals = Math.max(0, place);
    for (const steps of [0, -1, 1]) {
      const typed = tidy(round(truth / amount.scale, place) + steps * 10 ** -place);
      const value = tidy(typed * amount.scale);
      if (findError({ ...match, amount: { ...amount, value, decimals } })) continue;
      return [[token, spell(typed, decimals, token, language)]];
    }
  }
  return [];
}

/** In words where it was in words and the new number has one, with no gender to choose. */
export function spell(value: number, decimals: number, old: Token, language: Language): string {
  const word = value <= 100 && VOCABULARIES[language].numbers[value]?.split(',')[0];
  if (!is(old, 'digits') && word) {
    return /^\p{Lu}/u.test(old.text) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  }
  const text = writeNumber(value, language, decimals);
  return /^\d{4}/.test(old.text) ? text.replaceAll(CONVENTIONS[language].group, '') : text;
}
