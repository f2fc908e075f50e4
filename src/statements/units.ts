import { extentOf } from '../evidence/claim.ts';
import type { Amount } from './amounts.ts';
import type { Mention } from './clause.ts';
import type { Subject } from './subject.ts';
import { is, leading, type Lexer, type Token } from './tokens.ts';

/** How many words on a noun may still be the head of what is counted: "test suite's bugs". */
const NOUN_PHRASE = 4;

export function namesUnit(token: Token | undefined): boolean {
  return token?.unit !== undefined || is(token, 'currency', 'otherUnit');
}

/** Whether a word names `unit`, one of its family, or one that converts to it. */
export function isUnitOf(token: Token, unit: string | undefined, { units }: Lexer): boolean {
  const kindOf = (id: string): string => units[id]?.measure?.of ?? units[id]?.family ?? id;
  if (unit === undefined) return namesUnit(token);
  if (is(token, 'currency')) return kindOf(unit) === 'money';
  return token.unit !== undefined && kindOf(token.unit) === kindOf(unit);
}

/** The same, or a word for the cases that a share was measured on. */
export function countsAs(token: Token, { whole }: Subject, lexer: Lexer): boolean {
  const isOnBugs = lexer.units[whole.unit ?? '']?.family !== undefined;
  const isCase = is(token, 'anyCase') || (isOnBugs && is(token, 'carrier'));
  return isUnitOf(token, whole.unit, lexer) || (whole.kind === 'share' && isCase);
}

/** Whether a number of a citation is said to count something that its fact does not. */
export function hasWrongUnit(
  amounts: Amount[],
  { before, after, inside }: Mention,
  subject: Subject,
  lexer: Lexer,
): boolean {
  const { unit, kind } = subject.quantity;
  // "The 123 of the old tests" says whose they are, not what.
  const isPartitive = !is(before.at(-1), 'definite') && !is(inside[0], 'definite');
  const isPassed = (token: Token): boolean =>
    !namesUnit(token) &&
    (token.text === '-' ||
      token.reach === 'comparative' ||
      is(token, 'modifier') ||
      (isPartitive && is(token, 'of', 'definite') && !is(token, 'preposition')) ||
      (inside.includes(token) && !token.classes && !token.mark && !token.digits));

  return amounts.some((amount) => {
    // "Up to 27 minutes" holds of 27 seconds, and is still a slip of the unit.
    const size = lexer.units[unit ?? '']?.measure?.size;
    const isSameNumber = amount.value > 0 && amount.value === extentOf(subject.quantity)?.high;
    if (size && amount.measure && amount.measure.size !== size && isSameNumber) return true;
    const currency = amount.before.slice(-1).filter((token) => is(token, 'currency'));
    const outside = amount === amounts.at(-1) ? after : [];
    const words = [...new Set([...currency, ...amount.after, ...outside])];
    const phrase = words.slice(leading(words, isPassed).length);
    const [noun, next] = phrase;
    if (!noun || !namesUnit(noun) || (noun.ordinal && unit === undefined)) return false;
    if (kind === 'percent') return currency.length > 0;
    // In "the project counts", the unit only describes another noun.
    const isSingular = lexer.units[noun.unit ?? '']?.[lexer.language][0] === noun.text;
    const isFirst = words[0] === noun || words[0]?.text === '-';
    if (isSingular && !isFirst && next && !next.classes && !next.mark) return false;
    const isPlainWord = (token: Token): boolean => !token.link && !is(token, 'preposition');
    return !leading(phrase.slice(0, NOUN_PHRASE), isPlainWord).some((token) =>
      countsAs(token, subject, lexer),
    );
  });
}
