// What two citations of one sentence say together: "65 of 56", "from 113 to 85", "more than".
import { COMPARISONS, extentOf } from '../evidence/claim.ts';
import type { Change, Quantity } from '../evidence/fact.ts';
import { isDenied, supposes, wordsBefore, type Mention } from './clause.ts';
import { OTHER_WAY, wayOf } from './direction.ts';
import { outcomesIn } from './outcome.ts';
import { outcomeOf, type Subject } from './subject.ts';
import { is, leading, type Lexer, type Token } from './tokens.ts';
import { isUnitOf, namesUnit } from './units.ts';

export type Cited = Mention<{ subject: Subject }>;

const RELATIONS = { up: 'more', down: 'less', same: 'equal' } as const;

/** Whether "A of B" puts the whole before the part. */
export function isPartAboveWhole({ previous, lead, cited }: Cited): boolean {
  const [first, second] = [previous?.cited.subject.quantity, cited.subject.quantity];
  if (first?.kind !== 'count' || second.kind !== 'count' || first.unit !== second.unit)
    return false;
  const joins = (token: Token): boolean => is(token, 'of', 'definite') || token.unit === first.unit;
  return lead.some((token) => is(token, 'of')) && lead.every(joins) && first.value > second.value;
}

/** The change that two citations make, and the one of them that its verb stands before. */
export function changeBetween(mention: Cited): { change: Change; opener: Cited } | undefined {
  const { previous, lead } = mention;
  if (!previous) return undefined;
  const [first, second] = [previous, mention].map(({ cited: { subject } }) => {
    const { quantity } = subject;
    if (quantity.kind === 'share') {
      return { kind: 'percent', value: (100 * quantity.k) / quantity.n } as const;
    }
    return quantity.kind === 'count' || quantity.kind === 'percent' ? quantity : undefined;
  });
  if (!first || !second || first.kind !== second.kind) return undefined;
  const units = [previous, mention].map(({ cited }) => cited.subject.quantity.unit);
  const change = { kind: 'change', unit: units[0] } as const;
  if (units[0] !== units[1] && first.kind === 'count') return undefined;

  const joint = lead.filter((token) => !namesUnit(token) && !token.mark && token.hedge !== 'about');
  if (joint.length === 1 && joint[0]?.link === 'to' && is(previous.before.at(-1), 'from')) {
    return { change: { ...change, from: first, to: second }, opener: previous };
  }
  if (joint.length > 2 || joint.at(-1)?.link !== 'since') return undefined;
  return {
    change: { ...change, from: second, to: first },
    opener: joint[0]?.trend ? mention : previous,
  };
}

/** Whether the sentence compares this citation with an earlier one, and if so, whether truly. */
export function comparisonHolds(mention: Cited, lexer: Lexer): boolean | undefined {
  let gap = mention.lead;
  let other = mention.previous;
  for (; other?.cited.subject.part === 'n'; other = other.previous) gap = [...other.lead, ...gap];
  // In "beat the rule and its 85", the second side has begun before the "and".
  const joint = leading(gap, (token) => !is(token, 'than'));
  if (!other || joint.some((token) => is(token, 'conjunction'))) return undefined;
  const rest = gap.slice(joint.length);
  if (rest.some((token) => is(token, 'conjunction')) && !is(gap.at(-1), 'definite'))
    return undefined;
  const [first, second] = [other.cited.subject, mention.cited.subject];

  // "A is more than B", "more (A) than (B)", or "more than before: A against B".
  const isAgainst = gap.some((token) => token.link === 'against');
  const earlier = isAgainst ? other.lead : wordsBefore(other);
  const words = [...earlier, ...gap];
  const at = words.findLastIndex(
    (token) => token.reach === 'comparative' || (isAgainst && is(token, 'improves', 'worsens')),
  );
  const word = words[at];
  const hasThan =
    isAgainst || words.slice(Math.max(at, earlier.length)).some((token) => is(token, 'than'));
  const noun = words[at + 1];
  if (!word?.trend || !hasThan || second.part === 'n' || is(words[at - 1], 'preposition'))
    return undefined;
  if (noun && namesUnit(noun) && !isUnitOf(noun, first.quantity.unit, lexer)) return undefined;
  if (outcomeOf(first) && outcomeOf(second) && first.outcome !== second.outcome && noun?.outcome) {
    return undefined;
  }

  let way = wayOf(word.trend, first, lexer);
  if (way === 'either') return undefined;
  // To catch more is to leave fewer escapes.
  const [verb] = outcomesIn(words.slice(Math.max(0, at - 1), at));
  const isTurned = verb && first.outcome && verb !== first.outcome && word.trend === way;
  if (isTurned && way !== 'same') way = OTHER_WAY[way];
  const relation = way === 'same' && words[at - 1]?.hedge ? 'near' : RELATIONS[way];
  const denied = words
    .slice(0, at + 1)
    .some((_, index) => index >= at - 1 && isDenied(words, index));

  const verdicts = readingsOf(first.quantity, second.quantity, lexer).map(
    ([a, b]) => COMPARISONS[relation](a, b) !== denied,
  );
  return verdicts.length > 0 ? verdicts.includes(true) : undefined;
}

/** Whether a result that is said to meet a target, cited just before or after it, does. */
export function targetIsMet({ previous, lead: gap, cited }: Cited): boolean | undefined {
  if (!previous) return undefined;
  const isFirst = previous.cited.subject.isTarget;
  const [result, subject] = isFirst
    ? [cited.subject, previous.cited.subject]
    : [previous.cited.subject, cited.subject];
  const lead = isFirst ? previous.before : gap;
  const at = lead.findIndex((token) => is(token, 'meets'));
  const isNamed = [...lead.slice(at), ...(isFirst ? gap : [])].some((token) => is(token, 'goal'));
  if (!result.outcome || result.outcome !== subject.outcome || at === -1) return undefined;
  if (!isNamed || !subject.isTarget || result.isTarget || supposes(previous)) return undefined;
  const { whole } = result;
  const isCount = whole.kind === 'share' && subject.quantity.kind === 'count';
  const [own, goal] = [
    isCount ? ({ kind: 'count', value: whole.k } as const) : whole,
    subject.quantity,
  ].map(extentOf);
  if (!own || own.isRate !== goal?.isRate) return undefined;
  return (
    COMPARISONS[result.outcome === 'caught' ? 'atLeast' : 'atMost'](own, goal) !==
    isDenied(lead, at)
  );
}

type Extents = Parameters<typeof COMPARISONS.less>;

/** Two shares may be compared as rates or as counts. */
function readingsOf(first: Quantity, second: Quantity, { units }: Lexer): Extents[] {
  const [own, other] = [first, second].map(({ unit }) => units[unit ?? '']);
  const kinds = [own, other].map((unit) => unit?.measure?.of ?? unit?.family ?? unit);
  const hasCount = first.kind === 'count' || second.kind === 'count';
  if (kinds[0] !== kinds[1] && (hasCount || (own && other))) return [];
  const forms = (quantity: Quantity, size = 1): Extents[0][] =>
    [
      quantity,
      ...(quantity.kind === 'share' ? [{ kind: 'count', value: quantity.k } as const] : []),
    ]
      .flatMap((form) => extentOf(form) ?? [])
      .map((extent) => ({ ...extent, low: extent.low * size, high: extent.high * size }));
  return forms(first, own?.measure?.size).flatMap((a) =>
    forms(second, other?.measure?.size).flatMap((b): Extents[] =>
      a.isRate === b.isRate ? [[a, b]] : [],
    ),
  );
}
