// Stage two: the quantities that a citation's words state.
import { COMPARATIVES, DIRECTION_VERBS, HEDGES, JOINERS, type Joiner } from '../../text/words.ts';
import type { CitedFact } from '../words/fact.ts';
import { isFiller, wordsBefore, type Mention } from '../words/mention.ts';
import {
  classOf,
  has,
  is,
  isNumber,
  leading,
  namesUnit,
  trailing,
  type Token,
} from '../words/tokens.ts';
import { isSuffix, readAmounts, type Amount } from './amounts.ts';

/** One number ("86%"), or two that belong together ("56 of 65", "1 in 7", "from 113 to 85"). */
export interface Statement {
  first: Amount;
  pair?: { joiner: Joiner; second: Amount };
  /** The nearest word that tells of a change: "fell", "fewer", "went". */
  direction: Token | undefined;
  /** Whether it follows "to", and so is where a change ended. */
  isDestination: boolean;
}

/** Gives nothing when the link holds digits that are no number. */
export function readStatements(mention: Mention, fact: CitedFact): Statement[] | undefined {
  const words = [...hedgesBefore(mention, fact), ...markBefore(mention), ...mention.inside];
  const amounts = readAmounts([...words, ...wordsAfter(mention)]);
  if (!amounts?.[0]) return amounts && [];
  const opener = [...mention.before, ...amounts[0].before].findLast((word) => !is(word, ...HEDGES));
  const shared = { direction: directionWord(mention), isDestination: is(opener, 'towards') };

  const statements: Statement[] = [];
  for (let first; (first = amounts.shift());) {
    const joiner = amounts[0] && joinerOf(first, amounts[0]);
    const pair = joiner && { joiner, second: amounts.shift() as Amount };
    statements.push({ first, pair, ...shared });
  }
  return statements;
}

/** Whether one number gives a change's end as a multiple of its start, which needs no direction. */
export function isRatio({ first, direction, isDestination }: Statement): boolean {
  const isBare = !is(direction, ...DIRECTION_VERBS, ...COMPARATIVES) && !has(first.before, 'by');
  const isBareFraction = first.form === 'fraction' && isBare && !first.sign;
  return first.form === 'times' || isDestination || isBareFraction;
}

function joinerOf(first: Amount, second: Amount): Joiner | undefined {
  const word = second.before.findLast((token) => is(token, ...JOINERS));
  return is(word, 'and') && has(first.before, 'between') ? 'to' : classOf(word, JOINERS);
}

/** The hedge of "caught over [56]" is part of the number. */
function hedgesBefore({ before, previous }: Mention, fact: CitedFact): Token[] {
  const hedges = trailing(before, (word) => is(word, ...HEDGES) && !is(word, 'hedgeAfter', 'from'));
  const last = hedges.at(-1);
  if (!last || is(last, 'about')) return hedges;
  const earlier = before.slice(0, -hedges.length);
  // "Above [100]" describes a threshold, and "never fewer than [659]" a floor.
  const isThreshold = fact.isTarget || has(fact.label, 'intends', 'over', 'under');
  if (isThreshold || has(earlier, 'negation', 'none', 'supposes')) return [];
  // "[85] is fewer than [113]" compares two numbers.
  if (previous && earlier.length <= 2 && is(last, 'than')) return [];
  // "It grew over [six deliveries]" tells when.
  const followsVerb = is(earlier.at(-1), 'reports', 'auxiliary', 'preposition', 'of');
  const isPlainCount = fact.quantity.kind === 'count' && !fact.outcome;
  return is(last, 'preposition') && isPlainCount && !followsVerb ? [] : hedges;
}

/** A sign or a currency that stands just before the link. */
function markBefore({ before, inside: [first], previous, sentenceBefore }: Mention): Token[] {
  const [mark, earlier] = [before.at(-1), before.at(-2)];
  if (!mark || !isNumber(first)) return [];
  const isHyphen = earlier ? earlier.end === mark.start : previous && sentenceBefore.length === 1;
  const isSign = '+-−'.includes(mark.text) && mark.end === first?.start && !isHyphen;
  return isSign || (is(mark, 'currency') && !/\p{L}$/u.test(mark.text)) ? [mark] : [];
}

/** A link that ends at its number leaves the next words to say "thousand", "%" or "minutes". */
function wordsAfter({ inside, after, sentenceAfter }: Mention): Token[] {
  const hedge = sentenceAfter.slice(0, 2).filter((word) => is(word, 'hedgeAfter'));
  if (!isNumber(inside.at(-1))) return hedge;
  const marks = leading(after, (word) => word.scale !== undefined || isSuffix(word));
  const rest = after.slice(marks.length);
  const unit = rest.slice(0, rest[0]?.text === '-' ? 2 : 1);
  return [...marks, ...(namesUnit(unit.at(-1)) ? unit : []), ...hedge];
}

/** Looks inside the link, then right after it, then back through its clause. */
function directionWord(mention: Mention): Token | undefined {
  const { inside, after } = mention;
  const words = [...wordsBefore(mention), ...inside];
  const hasDirection = (word: Token): boolean => is(word, ...DIRECTION_VERBS, ...COMPARATIVES);
  // The "more than" of "more than 25%" is a hedge.
  const isHedge = (word: Token, next: Token | undefined): boolean =>
    is(word, ...HEDGES) && !is(word, 'moves') && (isNumber(next) || is(next, 'indefinite'));
  const told = words.filter(
    (word, at) =>
      (hasDirection(word) || is(word, 'same', 'differs', 'moves')) && !isHedge(word, words[at + 1]),
  );
  const next = after.find((word) => hasDirection(word) || !(isFiller(word) || namesUnit(word)));
  const isPair = inside.filter(isNumber).length > 1;
  return (
    told.find((word) => inside.includes(word) && (hasDirection(word) || !is(word, 'moves'))) ??
    (next && hasDirection(next) && !isPair
      ? next
      : (told.findLast((word) => !is(word, 'same')) ?? told.at(-1)))
  );
}
