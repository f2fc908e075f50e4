// `plain:` and `name:` excuse a number from citation, so they must not hold a measurement.
import type { Mention } from '../words/mention.ts';
import { has, is, isNumber, namesUnit, type Token } from '../words/tokens.ts';
import { readAmounts } from './amounts.ts';

const LARGEST_PLAIN = 12;

/** Whether a `plain:` link holds only small whole numbers, and no result, share or change. */
export function isPlain({ before, inside, after }: Mention): boolean {
  const words = [...inside, ...after.slice(0, 1)];
  const amounts = readAmounts(words);
  if (!amounts || has(words, 'percent', 'points', 'more', 'less')) return false;
  // "Missed [nine bugs]" and "took [five minutes]" report results.
  const clause = [...before, ...inside, ...after];
  const noun = [...inside, ...after].slice(1).find((word) => !is(word, 'of', 'adjective'));
  const isResult = has(clause, noun?.measure ? 'reports' : 'caught', 'escaped') && !!noun?.unit;
  if (isResult && !has(clause, 'supposes')) return false;
  if (amounts.length > 1 || has(inside, 'rises', 'falls')) return false;
  return amounts.every(({ value, decimals }) => value <= LARGEST_PLAIN && decimals === 0);
}

/** Whether each number of a `name:` link belongs to a name, and counts nothing. */
export function isName({ inside, after }: Mention): boolean {
  const mayName = (word: Token): boolean =>
    /^\p{L}/u.test(word.text) &&
    !isNumber(word) &&
    (word.classes.size === 0 || /\p{Lu}/u.test(word.text));
  return inside.every((token, at) => {
    // A version such as 3.6.0 is no number in any language.
    if (!isNumber(token) || /\..*\.\d{1,2}$/.test(token.text)) return true;
    const next = inside[at + 1];
    if (namesUnit(next) || next?.scale || is(next ?? after[0], 'percent')) return false;
    const isShare = is(next, 'of') && next?.text !== '/' && isNumber(inside[at + 2]);
    return !isShare && (inside.slice(0, at).some(mayName) || next?.start === token.end);
  });
}
