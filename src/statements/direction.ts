import type { Change, Direction } from '../evidence/fact.ts';
import { isDenied, isFiller, restatement, wordsBefore, type Mention } from './clause.ts';
import type { Trend } from './lexicon.ts';
import { outcomeOf, type Subject } from './subject.ts';
import { is, isNumber, leading, type Lexer, type Token } from './tokens.ts';
import { isUnitOf, namesUnit } from './units.ts';

export const OTHER_WAY = { up: 'down', down: 'up' } as const;

/** What one word says of a change. */
export interface Saying {
  way: Direction | 'same' | 'either';
  isDenied: boolean;
  token: Token;
}

export function directionOf({ from, to }: Pick<Change, 'from' | 'to'>): Direction | 'same' {
  if (from.value === to.value) return 'same';
  return to.value > from.value ? 'up' : 'down';
}

/** "Better" is more of what is caught, and less of what escapes, of time and of money. */
export function wayOf(trend: Trend, subject: Subject, { units }: Lexer): Saying['way'] {
  if (trend !== 'better' && trend !== 'worse') return trend === 'moved' ? 'either' : trend;
  const isCost = units[subject.quantity.unit ?? '']?.measure !== undefined;
  const outcome = outcomeOf(subject) ?? (isCost ? 'escaped' : undefined);
  if (!outcome) return 'either';
  return (trend === 'better') === (outcome === 'caught') ? 'up' : 'down';
}

export function contradicts({ way, isDenied }: Saying, truth: Direction | 'same'): boolean {
  const holds = way === 'either' ? truth !== 'same' : way === truth;
  return isDenied ? holds : !holds && way !== 'either';
}

/** What the words in and around a citation say of the way that its value went. */
export function sayingsAbout(
  mention: Mention,
  subject: Subject,
  isPair: boolean,
  lexer: Lexer,
): Saying[] {
  const { inside, after } = mention;
  const { unit } = subject.quantity;
  const isBeside = (token: Token): boolean =>
    isFiller(token) || isUnitOf(token, unit, lexer) || is(token, 'towards', 'escapedNoun');
  const say = (clause: Token[], token: Token | undefined): Saying[] => {
    if (!token?.trend || token.trend === 'moved') return [];
    const way = wayOf(token.trend, subject, lexer);
    return [{ way, isDenied: isDenied(clause, clause.indexOf(token)), token }];
  };
  // A "more than" before a number is its hedge.
  const isHedge = (token: Token, next: Token | undefined): boolean =>
    token.hedge !== undefined && (isNumber(next) || is(next, 'definite', 'indefinite'));

  const own = inside.flatMap((token, at) =>
    isHedge(token, inside[at + 1]) ? [] : say(inside, token),
  );
  if (own.length === 0) {
    const skipped = leading(
      after,
      (token) => (isBeside(token) || namesUnit(token)) && !token.trend,
    );
    const next = after[skipped.length];
    // After "from 113 to 85", only a noun is about it: ", a rise".
    if (!isPair || (is(skipped.at(-1), 'indefinite') && next?.reach === 'verb')) {
      own.push(...say(after, next));
    }
    const again = restatement(mention);
    if (again.every((token) => !namesUnit(token) || isUnitOf(token, unit, lexer))) {
      own.push(
        ...say(
          again,
          again.find(({ reach }) => reach === 'verb'),
        ),
      );
    }
  }

  // In "got worse, going from 113 to 85", the first verb still speaks.
  const { host, before } = mention;
  const clause = [
    ...host,
    ...before.slice(
      host.length > 0 && before[0]?.trend === 'moved' && !is(before[0], 'from') ? 1 : 0,
    ),
  ];
  const at = clause.findLastIndex(
    (token, index) =>
      token.trend &&
      !(token.hedge && token.trend !== 'moved' && index === clause.length - 1) &&
      !is(token, 'copula'),
  );
  const between = clause.slice(at + 1);
  const object = between.find((token) => !isFiller(token));
  const isAboutOther =
    (namesUnit(object) || (object?.outcome && (unit ?? subject.outcome))) &&
    !between.some(
      (token) =>
        isUnitOf(token, unit, lexer) || (token.outcome === subject.outcome && token.outcome),
    );
  // "Added 25% fewer" says only what its comparative does.
  const isNeutral = own.length > 0 && is(clause[at], 'adds');
  const reaches =
    (between.every(isBeside) && !isNeutral) ||
    (own.length === 0 && clause[at]?.reach === 'verb' && !isAboutOther);
  return [...own, ...(reaches ? say(clause, clause[at]) : [])];
}

/** Whether a change is said of something else: "tokens fell from 113 to 85", of escapes. */
export function changesOtherUnit(
  mention: Mention,
  unit: string | undefined,
  lexer: Lexer,
): boolean {
  const words = wordsBefore(mention).filter((token) => !isFiller(token) || token.trend);
  const all = [...words, ...mention.inside, ...mention.after];
  const isTime = lexer.units[unit ?? '']?.measure?.of === 'time';
  const isNoun = (token: Token | undefined): boolean =>
    namesUnit(token) || (!isTime && is(token, 'duration'));
  if (all.some((token) => isUnitOf(token, unit, lexer) || token.outcome)) return false;
  const [first, second] = words.slice(-2);
  if (first?.reach === 'verb') return isNoun(second);
  return words.length === 2 && isNoun(first) && second?.reach === 'verb';
}

/** "Caught 8 more" adds to an earlier count; "left 85 more escapes" and "8 more than" compare. */
export function isAddition({
  cited: { subject },
  inside,
  after,
}: Mention<{ subject: Subject }>): boolean {
  if (!subject.outcome) return true;
  return subject.outcome === 'caught' && ![...inside, ...after].some((token) => is(token, 'than'));
}
