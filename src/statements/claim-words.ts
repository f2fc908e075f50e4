// Whether the words over a true claim say what the claim does.
import type { RelationKind } from '../evidence/schema/claim.ts';
import { inClause, isDenied, type Mention } from './clause.ts';
import { contradicts, directionOf, OTHER_WAY, wayOf } from './direction.ts';
import { outcomesIn } from './outcome.ts';
import { misquantifies } from './quantifiers.ts';
import { alignment, SURE_ALIGNMENT } from './stems.ts';
import { outcomeOf, type Subject } from './subject.ts';
import { is, split, trailing, type Lexer, type Token } from './tokens.ts';
import { isUnitOf, namesUnit } from './units.ts';

/** The clauses of a link. The first has the verb and the denial that lead up to it. */
function clausesOf({ before, inside }: Mention): Token[][] {
  const lead = trailing(before, (token) =>
    is(token, 'negation', 'auxiliary', 'catches', 'escapes'),
  );
  return split([...lead, ...inside], (token) => !inClause(token) && !is(token, 'than'));
}

/** For a claim of all, most or none of `subject`. With several relations, it must name the unit. */
export function misquantifiesClaim(
  mention: Mention,
  subject: Subject,
  isAlone: boolean,
  lexer: Lexer,
): boolean {
  const [clause = [], ...more] = clausesOf(mention);
  const isNamed = isAlone || clause.some(({ unit }) => unit && unit === subject.quantity.unit);
  return more.length === 0 && isNamed && misquantifies(clause, subject, lexer) === true;
}

/** For a claim about the ends of a change. With several changes, a word must name this one's unit. */
export function misstatesChange(
  mention: Mention,
  subject: Subject,
  isAlone: boolean,
  lexer: Lexer,
): boolean {
  const { quantity, outcome } = subject;
  if (quantity.kind !== 'change') return false;
  const isTime = lexer.units[quantity.unit ?? '']?.measure?.of === 'time';
  const isOwn = (token: Token): boolean =>
    isUnitOf(token, quantity.unit, lexer) || (isTime && is(token, 'duration'));
  // "Without the rule" and "the old tests … than" look at it from the other end.
  const isFromOld = [...mention.lead, ...mention.inside, ...mention.after].some((token) =>
    is(token, 'than', 'formerly'),
  );

  return clausesOf(mention).some((clause) => {
    const at = clause.findLastIndex(
      ({ reach, trend }) => trend && trend !== 'moved' && (reach !== 'comparative' || !isFromOld),
    );
    const token = clause[at];
    const nouns = clause.slice(at).filter((word) => namesUnit(word) || is(word, 'duration'));
    if (!token?.trend || !nouns.every(isOwn)) return false;
    if (nouns.length === 0 && (!isAlone || token.reach === 'beside')) return false;
    const way = turned(token, clause, outcome, wayOf(token.trend, subject, lexer));
    if (way !== 'up' && way !== 'down') return false;
    return contradicts({ way, isDenied: isDeniedAt(clause, at), token }, directionOf(quantity));
  });
}

/** For a claim that `low` is less than `high`: "A caught more than B". Their labels tell who is who. */
export function miscompares(mention: Mention, low: Subject, high: Subject, lexer: Lexer): boolean {
  const words = [...mention.before, ...mention.inside, ...mention.after];
  const at = words.findIndex(({ reach, trend }) => reach === 'comparative' && trend !== 'same');
  const found = words.findIndex((word, index) => index >= at && is(word, 'than'));
  const than = found === -1 ? words.length : found;
  const token = words[at];
  if (!token?.trend) return false;

  const sides = [words.slice(0, at), words.slice(than)].map((some) =>
    some.filter((word) => !word.outcome),
  );
  const side = alignment(sides as [Token[], Token[]], [high.label, low.label], lexer);
  const clause = words.slice(0, than + 1);
  const way = turned(token, clause, outcomeOf(low), wayOf(token.trend, low, lexer));
  if (Math.abs(side) < SURE_ALIGNMENT || (way !== 'up' && way !== 'down')) return false;
  return contradicts({ way, isDenied: isDeniedAt(clause, at), token }, side > 0 ? 'up' : 'down');
}

/** Whether the words deny a claim, or give its two values as further apart or closer than it does. */
export function misrelates(mention: Mention, kinds: RelationKind[]): boolean {
  if (mention.lead.some((token) => is(token, 'denies'))) return true;
  const [clause = [], ...more] = clausesOf(mention);
  if (more.length > 0 || clause.some((token) => is(token, 'negation', 'none'))) return false;
  const only = (...some: RelationKind[]): boolean => kinds.every((kind) => some.includes(kind));
  const at = clause.findIndex(
    (token) => token.trend && token.reach !== 'beside' && !is(token, 'moves', 'differs'),
  );
  const trend = clause[at]?.trend;
  if (!trend) return false;
  // "Most matched" equates nothing with anything.
  if (trend === 'same') return only('less', 'more') && kinds.length === 1 && at < clause.length - 1;
  const isGreat = clause.some((token) => is(token, 'greatly'));
  return only('equal') || (isGreat && kinds.includes('near') && only('near', 'less', 'more'));
}

/** To catch more is to leave fewer escapes. */
function turned<Way extends string>(
  token: Token,
  clause: Token[],
  outcome: Subject['outcome'],
  way: Way,
): Way | 'up' | 'down' {
  const said = outcomesIn(clause, undefined, false);
  const isTurned = outcome && said.length > 0 && !said.includes(outcome) && token.trend === way;
  return isTurned && (way === 'up' || way === 'down') ? OTHER_WAY[way as 'up' | 'down'] : way;
}

/** The denial of "did not catch more" stands before the verb. */
function isDeniedAt(clause: Token[], at: number): boolean {
  return isDenied(clause, at) || (!!clause[at - 1]?.outcome && isDenied(clause, at - 1));
}
