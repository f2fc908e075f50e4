// What the rest of the clause says of a citation whose own numbers are true.
import type { Change } from '../evidence/fact.ts';
import { WORD_CLASSES } from '../text/language-words.ts';
import { readAmounts } from './amounts.ts';
import { isFiller, restatement, sentenceOf, wordsBefore, type Mention } from './clause.ts';
import { compareSlot } from './compare.ts';
import {
  changesOtherUnit,
  contradicts,
  directionOf,
  isAddition,
  sayingsAbout,
} from './direction.ts';
import {
  deniesLabel,
  describesTwin,
  isCrossed,
  isPerOther,
  misquantifiesLabel,
  namesOtherOrdinal,
} from './labels.ts';
import { hasWrongOutcome, OTHER_OUTCOME } from './outcome.ts';
import {
  changeBetween,
  comparisonHolds,
  isPartAboveWhole,
  targetIsMet,
  type Cited,
} from './pairs.ts';
import { misquantifies, misstatesPart } from './quantifiers.ts';
import { findSlots, type Slot } from './slots.ts';
import { outcomeOf, type Subject } from './subject.ts';
import { is, leading, trailing, type Lexer, type Token } from './tokens.ts';
import { isUnitOf, namesUnit } from './units.ts';
import type { Flaw, Verification } from './verify.ts';

type Test = (mention: Cited, lexer: Lexer, slots: Slot[]) => unknown;

const ERRORS: [Flaw, Test][] = [
  ['order', isPartAboveWhole],
  ['order', hasEndsSwapped],
  ['quantifier', hasWrongQuantifier],
  ['outcome', givesOtherOutcome],
  ['direction', goesOtherWay],
  ['multiple', hasWrongMultiple],
  ['comparison', (mention, lexer) => comparisonHolds(mention, lexer) === false],
  ['comparison', (mention) => targetIsMet(mention) === false],
];

const DOUBTS: [Flaw, Test][] = [
  ['negation', isDeniedOutright],
  ['target', statesTargetAsResult],
  ['unit', isRateOfOther],
  ['result', statesResultAsTarget],
  ['direction', statesValueAsChange],
  ['negation', deniesLabel],
  ['order', isCrossed],
  ['quantifier', misquantifiesLabel],
  ['label', namesOtherOrdinal],
  ['label', describesTwin],
  ['label', isPerOther],
  [
    'unit',
    (mention, lexer) => {
      const { kind, unit } = mention.cited.subject.quantity;
      return kind === 'change' && unit && changesOtherUnit(mention, unit, lexer);
    },
  ],
];

export function flawAround(
  mention: Cited,
  slots: Slot[],
  lexer: Lexer,
): Omit<Verification, 'slots'> {
  const first = (tests: [Flaw, Test][]): Flaw | undefined =>
    tests.find(([, fails]) => fails(mention, lexer, slots))?.[0];
  const error = first(ERRORS);
  return error ? { flaw: error } : { flaw: first(DOUBTS), isDoubt: true };
}

function hasEndsSwapped(mention: Cited): boolean {
  const [earlier, own] = [mention.previous?.cited.subject, mention.cited.subject];
  if (earlier?.whole !== own.whole) return false;
  if (earlier.part === 'high' && own.part === 'low') {
    return mention.lead.length === 1 && is(mention.previous?.before.at(-1), 'from', 'between');
  }
  if (own.whole.kind !== 'change') return false;
  const said = changeBetween(mention)?.change;
  return said !== undefined && said.from.value !== own.whole.from.value;
}

function hasWrongQuantifier(mention: Cited, lexer: Lexer): unknown {
  const { subject } = mention.cited;
  if (subject.part === 'n') return misstatesPart(mention, subject);
  const { before, host } = mention;
  if (subject.quantity.kind === 'share' && misquantifies(restatement(mention), subject, lexer))
    return true;
  // "All 56 of 65", and "a majority of 40%".
  const own = before.slice(is(before.at(-1), 'of') && is(before.at(-2), 'most', 'few') ? -2 : -1);
  const isOwn = subject.quantity.kind === 'share' && is(own[0], 'all', 'most', 'few');
  return misquantifies(isOwn ? own : host, subject, lexer);
}

function givesOtherOutcome(mention: Cited, lexer: Lexer, [slot]: Slot[]): unknown {
  const { subject } = mention.cited;
  const { quantity } = subject;
  const outcome = outcomeOf(subject);
  // The check of its direction has read a change by so many with either verb.
  const isRemoval = mention.before.some((token) => token.outcome && token.trend);
  if (!outcome || (slot?.part === 'size' && (slot.amount.form === 'plain' || isRemoval)))
    return false;
  if (misquantifies(mention.host, subject, lexer) === false) return false;
  // "Caught all but 9" is said of the 9 that escaped.
  const isRest =
    slot?.amount.hedge === 'allBut' && (quantity.kind !== 'share' || slot.truth === quantity.k);
  return hasWrongOutcome(
    mention,
    isRest ? OTHER_OUTCOME[outcome] : outcome,
    quantity.kind === 'count',
  );
}

/** The change that a citation states, is the end of, or makes with the one before it. */
export function changeOf(mention: Cited): { change: Change; opener: Cited } | undefined {
  const { whole, part } = mention.cited.subject;
  const isOwn = whole.kind === 'change' && (!part || is(mention.before.at(-1), 'towards'));
  return changeBetween(mention) ?? (isOwn ? { change: whole, opener: mention } : undefined);
}

function goesOtherWay(mention: Cited, lexer: Lexer): unknown {
  const { subject } = mention.cited;
  const found = subject.quantity.kind !== 'change' && changeOf(mention);
  if (!found) return false;
  const truth = directionOf(found.change);
  const { lead, before, host } = found.opener;
  const opener: Mention = { ...mention, lead, before, host, inside: [] };
  return sayingsAbout(opener, subject, true, lexer).some((saying) => contradicts(saying, truth));
}

/** The "doubled" of "doubled, from 92 to 278 s". */
export function multipleBefore(opener: Mention): Token[] {
  const words = wordsBefore(opener);
  const at = words.findLastIndex((token) => is(token, 'soft') && token.trend);
  if (at === -1) return [];
  return [...trailing(words.slice(0, at), (token) => token.hedge), words[at] as Token];
}

function hasWrongMultiple(mention: Cited, lexer: Lexer): unknown {
  const found = changeOf(mention);
  const [first] = (found && readAmounts(multipleBefore(found.opener), lexer)) ?? [];
  if (!found || !first) return false;
  const direction = first.value > 1 ? 'up' : 'down';
  const setting = { units: lexer.units, direction, isDestination: false } as const;
  // Nobody takes "doubled" as exact.
  const amount = { ...first, hedge: first.hedge ?? 'about' };
  return findSlots({ first: amount }, found.change, setting)?.some((slot) => compareSlot(slot));
}

/** "Coverage was not 95%". The contrast "85, not 113" has no verb. */
function isDeniedOutright(mention: Cited, _lexer: Lexer, [slot]: Slot[]): boolean {
  const { before, lead, cited } = mention;
  if (sentenceOf(mention).some((token) => is(token, 'supposes'))) return false;
  const words = trailing(before, (token) =>
    is(token, 'negation', 'copula', 'of', 'auxiliary', 'reports', 'yields'),
  );
  const isDenial = words.some((token) => is(token, 'negation') && !is(token, 'preposition'));
  const hasVerb = words.some((token) => is(token, 'copula', 'reports', 'yields'));
  if (lead.some((token) => is(token, 'denies'))) return true;
  return isDenial && hasVerb && slot?.truth !== 0 && !cited.subject.isTarget;
}

function statesTargetAsResult(mention: Cited, { language }: Lexer): boolean {
  const { before, inside, after, trail, previous, lead, cited } = mention;
  const { isTarget, outcome, quantity } = cited.subject;
  if (!isTarget || is(before.at(-1), 'definite', 'preposition')) return false;
  const earlier = sentenceOf(mention).slice(0, -trail.length || undefined);
  const own = [...wordsBefore(mention), ...inside, ...after];
  const isMarked =
    [...earlier, ...own, ...restatement(mention)].some((token) =>
      is(token, 'intends', 'supposes'),
    ) ||
    trail.some(
      (token, at) => is(token, 'intends') && !trail.slice(0, at).some(({ mark }) => mark),
    ) ||
    own.some((token) => is(token, 'atLeast', 'atMost', 'over', 'under', 'negation', 'than'));
  // A setting simply is what it is: "the page size is 500".
  const isScore = outcome ?? quantity.kind === 'percent';
  const reports = (token: Token): unknown =>
    is(token, 'reports', 'catches', 'escapes') ||
    (isScore && is(token, 'copula', 'yields')) ||
    (quantity.unit && !after.includes(token) && WORD_CLASSES[language].past.test(token.text));
  return !isMarked && [...own, ...(previous || before.length > 0 ? [] : lead)].some(reports);
}

function statesResultAsTarget({ before, cited }: Cited): boolean {
  const joints = trailing(before, (token) => is(token, 'copula', 'of', 'atLeast', 'atMost'));
  const isResult = !cited.subject.isTarget && cited.subject.part !== 'n';
  return isResult && joints.length > 0 && is(before.at(-joints.length - 1), 'goal');
}

/** "Fell by 85" and "85 fewer escapes", of the 85 that were left. */
function statesValueAsChange(mention: Cited, { units }: Lexer): boolean {
  const { cited, before, after } = mention;
  const { quantity, isDifference }: Subject = cited.subject;
  const isResult = outcomeOf(cited.subject) ?? units[quantity.unit ?? '']?.measure;
  if (!isResult || isDifference || quantity.kind === 'change' || quantity.direction) return false;
  const goes = (token: Token | undefined): boolean =>
    token?.trend === 'up' || token?.trend === 'down';
  const next = after.find((token) => !token.unit);
  if (goes(next) && next?.reach === 'comparative' && !(next.hedge && next !== after[0])) {
    return next.trend === 'down' || !cited.subject.outcome || !isAddition(mention);
  }
  const verb = before.findLast((token) => !isFiller(token) && !token.unit);
  return (
    is(
      before.findLast((token) => !token.hedge),
      'by',
    ) &&
    goes(verb) &&
    verb?.reach === 'verb'
  );
}

/** A percentage has no unit, so "95% of the bugs" is held to the nouns of its label. */
function isRateOfOther({ cited: { subject }, after }: Cited, lexer: Lexer): boolean {
  const joints = leading(after, (token) => is(token, 'of', 'definite'));
  const noun = after[joints.length];
  if (subject.quantity.kind !== 'percent' || subject.part || !joints[0]?.link || !noun?.unit)
    return false;
  const named = lexer.tokenize(subject.label?.[lexer.language] ?? '').filter(namesUnit);
  return named.length > 0 && !named.some((token) => isUnitOf(token, noun.unit, lexer));
}
