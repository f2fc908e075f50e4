import type { CalendarDate } from '../../evidence/fact.ts';
import { is, type Token } from '../words/tokens.ts';

/** Gives nothing when the words are no date. In digits alone, the day or the year comes first. */
export function isTrueOfDate(
  words: Token[],
  { day, month, year }: CalendarDate,
): boolean | undefined {
  const typed = words.filter((word) => word.month ?? is(word, 'digits'));
  if (typed.length === 0 || /^[-+−]$/.test(words[0]?.text ?? '')) return undefined;
  const said = typed.map((word) => (word.month ? `#${word.month}` : Number(word.text))).join(' ');
  const named = [`${day} #${month}`, `#${month} ${day}`, `#${month}`, `${day} ${month}`];
  const withYear = [...named, month].map((start) => `${start} ${year}`);
  return [...named, ...withYear, `${year}`, `${year} ${month} ${day}`].includes(said);
}
