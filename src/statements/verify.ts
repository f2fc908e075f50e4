import { pairUp, readAmounts, type Amount, type Statement } from './amounts.ts';
import { supposes, wordsBefore } from './clause.ts';
import { compareSlot } from './compare.ts';
import { isTrueOfDate, readDate } from './dates.ts';
import {
  contradicts,
  directionOf,
  isAddition,
  OTHER_WAY,
  sayingsAbout,
  type Saying,
} from './direction.ts';
import { verbOutcomes } from './outcome.ts';
import { comparisonHolds, type Cited } from './pairs.ts';
import { isTrueOf } from './quantifiers.ts';
import { findSlots, isRatio, type Setting, type Slot } from './slots.ts';
import { is, isNumber, leading, trailing, type Lexer, type Token } from './tokens.ts';
import { hasWrongUnit, namesUnit } from './units.ts';
import { flawAround } from './surroundings.ts';
import { otherLanguage } from '../text/language.ts';
import { readNumber } from '../text/numbers.ts';

/** `language`: the text would be true with the other language's separators. */
export type Flaw =
  | 'shape'
  | 'value'
  | 'hedge'
  | 'direction'
  | 'unit'
  | 'language'
  | 'outcome'
  | 'negation'
  | 'quantifier'
  | 'multiple'
  | 'order'
  | 'comparison'
  | 'label'
  | 'target'
  | 'result';

export interface Verification {
  flaw?: Flaw | undefined;
  /** The flaw is likely, and a true sentence could still read that way. */
  isDoubt?: boolean;
  /** What each typed number stands for. */
  slots: Slot[];
}

/** Judges a citation: its numbers, and the words in and around it. */
export function verify(mention: Cited, lexer: Lexer): Verification {
  const { quantity, outcome } = mention.cited.subject;
  const { inside } = mention;
  if (quantity.kind === 'date') {
    const fields = readDate(inside);
    if (!fields) return { flaw: 'shape', slots: [] };
    return {
      flaw: fields.every((one) => isTrueOfDate(one, quantity)) ? undefined : 'value',
      slots: [],
    };
  }

  const own = [...marksBefore(mention), ...inside, ...marksAfter(mention)];
  const hedges = hedgesBefore(mention, lexer);
  const verdict = verifyNumbers([...hedges, ...own], mention, lexer);
  if (!verdict.flaw) return { ...verdict, ...flawAround(mention, verdict.slots, lexer) };

  if (hedges.length > 0 && !verifyNumbers(own, mention, lexer).flaw) {
    // A plain count may be a threshold, as in "orders over 5,000 cents".
    return { ...verdict, flaw: 'hedge', isDoubt: quantity.kind === 'count' && !outcome };
  }
  if (verdict.flaw === 'hedge') return verdict;
  const foreign = otherLanguage(lexer.language);
  const reread = own.map((token) => {
    if (!token.digits || !readNumber(token.text, foreign)) return token;
    return { ...token, text: token.text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')) };
  });
  const isForeign = reread.some((token, at) => token.text !== own[at]?.text);
  return isForeign && !verifyNumbers(reread, mention, lexer).flaw
    ? { ...verdict, flaw: 'language' }
    : verdict;
}

/** A sign or a currency that stands just before the link. */
function marksBefore({ before, inside, previous, lead }: Cited): Token[] {
  const [last, earlier] = [before.at(-1), before.at(-2)];
  if (!last || !isNumber(inside[0])) return [];
  const isLoose = earlier ? earlier.end < last.start : !(previous && lead.length === 1);
  const isSign = '+-−'.includes(last.text) && last.end === inside[0]?.start && isLoose;
  return isSign || (is(last, 'currency') && !/\p{L}$/u.test(last.text)) ? [last] : [];
}

/** A link that ends at its number leaves the next words to say "thousand", "%" or "minutes". */
function marksAfter({ inside, after, trail }: Cited): Token[] {
  const hedge = trail.slice(0, 2).filter((token) => is(token, 'trailing'));
  if (!isNumber(inside.at(-1))) return hedge;
  const marks = leading(after, (token) => token.scale ?? (token.suffix && !isNumber(token)));
  const rest = after.slice(
    marks.length,
    marks.length + (after[marks.length]?.text === '-' ? 2 : 1),
  );
  return [...marks, ...(namesUnit(rest.at(-1)) ? rest : []), ...hedge];
}

/** The hedges that stand just before the link and are about its number. */
function hedgesBefore(mention: Cited, lexer: Lexer): Token[] {
  const { before, after, trail, cited, previous, lead } = mention;
  const { quantity, isTarget, outcome } = cited.subject;
  const hedges = trailing(before, (token) => token.hedge !== undefined && !is(token, 'trailing'));
  const last = hedges.at(-1);
  if (!last || last.hedge === 'about') return hedges;
  const earlier = before.slice(0, -hedges.length);
  // "Each attempt took less than 30 s" cites the bound itself.
  const isBound = !quantity.unit || (!outcome && is(earlier[0], 'distributes'));
  const isThreshold = isTarget || (quantity.kind === 'count' && isBound && !quantity.approximate);
  if (isThreshold || supposes(mention) || earlier.some((token) => is(token, 'negation', 'none')))
    return [];
  // "Passou de 113 para 85" and "de 1 até 3" join two ends.
  const next = [...mention.inside, ...trail.slice(0, 2)];
  if (is(last, 'from') && next.some((token) => token.link === 'to')) return [];
  if (last.link && previous && lead.every((token) => token === last || namesUnit(token))) return [];
  if (comparisonHolds(mention, lexer) !== undefined) return [];

  // "Over 17 rounds, …" and "8 stops over 17 rounds".
  const word = earlier.at(-1);
  const isAside = word
    ? !word.trend && !is(word, 'reports', 'copula', 'auxiliary', 'preposition', 'of', 'catches')
    : lead.length > hedges.length ||
      !!previous ||
      (after.length <= 1 && trail[after.length]?.text === ',');
  return is(last, 'across') && quantity.kind === 'count' && !outcome && isAside ? [] : hedges;
}

function verifyNumbers(tokens: Token[], mention: Cited, lexer: Lexer): Verification {
  const { subject } = mention.cited;
  const { quantity, part, isTarget } = subject;
  const amounts = readAmounts(tokens, lexer);
  if (!amounts || quantity.kind === 'date') return { flaw: 'shape', slots: [] };
  const [first] = amounts;
  const quantifier = (first?.before ?? tokens).find((token) => token.quantifier)?.quantifier;
  const isQuantified = quantifier && isTrueOf(quantifier, quantity);
  if (!first) {
    const isPlain = isQuantified !== undefined && !tokens.some((token) => is(token, 'negation'));
    return { flaw: !isPlain ? 'shape' : isQuantified ? undefined : 'quantifier', slots: [] };
  }

  const statements = pairUp(amounts);
  const isPair = statements[0]?.pair !== undefined;
  const sayings = directionsOf(mention, first, isPair, lexer);
  const ways = sayings.flatMap(({ way, isDenied }) =>
    !isDenied && (way === 'up' || way === 'down') ? way : [],
  );
  const word = [...mention.before, ...first.before].findLast((token) => !token.hedge);
  const setting = { units: lexer.units, direction: ways[0], isDestination: is(word, 'towards') };
  const laid = statements.map((statement) => findSlots(statement, quantity, setting));
  const slots = laid.flatMap((some) => some ?? []);
  const end = part === 'low' || part === 'high' ? part : undefined;

  const checks: [Flaw, () => boolean][] = [
    [
      'negation',
      () =>
        amounts.some(({ before }) =>
          is(
            before.findLast((t) => !t.hedge),
            'negation',
          ),
        ),
    ],
    ['unit', () => hasWrongUnit(amounts, mention, subject, lexer)],
    [
      'direction',
      () => statements.some((one) => hasWrongDirection(one, sayings, mention, setting)),
    ],
    ['shape', () => laid.includes(undefined)],
    ['hedge', () => amounts.some((amount) => hasWrongHedges(amount, end))],
  ];
  const isLimit = isTarget === true || end !== undefined || quantity.kind === 'range';
  const flaw =
    checks.find(([, fails]) => fails())?.[0] ??
    slots.map((slot) => compareSlot(slot, isLimit)).find(Boolean) ??
    (isQuantified === false && quantifier !== 'none' ? 'quantifier' : undefined);
  return { flaw, slots };
}

function directionsOf(mention: Cited, first: Amount, isPair: boolean, lexer: Lexer): Saying[] {
  const { subject } = mention.cited;
  if (subject.quantity.kind !== 'change' && !subject.quantity.direction) return [];
  const sayings = sayingsAbout(mention, subject, isPair, lexer);
  // To catch 28 more is to leave 28 fewer escapes.
  const verbs = verbOutcomes(mention);
  const isTurned = subject.outcome && verbs.length > 0 && !verbs.includes(subject.outcome);
  if (!isTurned || isPair || first.form !== 'plain') return sayings;
  return sayings.map((one) =>
    !one.token.outcome && (one.way === 'up' || one.way === 'down')
      ? { ...one, way: OTHER_WAY[one.way] }
      : one,
  );
}

function hasWrongDirection(
  { first, pair }: Statement,
  sayings: Saying[],
  mention: Cited,
  setting: Setting,
): boolean {
  const { quantity, isDifference } = mention.cited.subject;
  const truth = quantity.kind === 'change' ? directionOf(quantity) : quantity.direction;
  if (
    pair?.second.sign ||
    (first.sign && (first.sign !== truth || (pair && quantity.kind === 'change')))
  )
    return true;
  if (!truth) {
    // A value is no change, though "31 more tests" may be a count of new ones.
    const last = (pair?.second ?? first).after.filter((token) => mention.inside.includes(token));
    const [word] = last.filter((token) => !token.unit);
    if (word?.reach !== 'comparative' || word.trend === 'same' || isDifference) return false;
    return word.trend !== 'up' || quantity.kind !== 'count' || !isAddition(mention);
  }
  if (sayings.some((saying) => contradicts(saying, truth))) return true;
  // "-28 fewer" is a double negative.
  if (first.sign) return sayings.some(({ token }) => first.after.includes(token));
  if (quantity.kind !== 'change' || pair || truth === 'same' || isRatio(first, setting))
    return false;
  // Alone, "25%" does not say that it is a change. An earlier clause may have: ", or 25%".
  const isSaid =
    sayings.some(({ isDenied }) => !isDenied) ||
    mention.previous?.cited.subject.whole.kind === 'change' ||
    mention.inside.some((token) => token.link === 'to') ||
    (wordsBefore(mention).length <= 1 && mention.lead.some(({ reach }) => reach === 'verb'));
  return !isSaid;
}

/** "Exactly about 7", and "at most" of a lower end. */
function hasWrongHedges({ before, hedge }: Amount, end: 'low' | 'high' | undefined): boolean {
  if (hedge !== 'exactly' && before.some((token) => token.hedge === 'exactly')) return true;
  if (end === 'low') return hedge === 'atMost' || hedge === 'under';
  return end === 'high' && (hedge === 'atLeast' || hedge === 'over');
}
