// Whether "more", "worse" or "the same" is true of one fact against another.
import { COMPARISONS, extentOf, intervalOf } from '../../evidence/claim.ts';
import { COMPARATIVES, DIRECTION_VERBS, HEDGES } from '../../text/words.ts';
import type { CitedFact } from '../words/fact.ts';
import { has, is, OUTCOMES, type Token } from '../words/tokens.ts';
import { countsOpposite, meritOf } from './opposites.ts';

/** Whether a word says that a fact is higher (1) or lower (-1). Nothing when it says neither. */
export function wayOf(clause: Token[], word: Token, fact: CitedFact): number | undefined {
  const merit = meritOf(fact);
  if (merit && is(word, 'better', 'improves')) return merit;
  if (merit && is(word, 'worse', 'worsens')) return -merit;
  if (!is(word, 'more', 'rises', 'most', 'less', 'falls')) return undefined;
  const way = is(word, 'more', 'rises', 'most') ? 1 : -1;
  // To catch more is to leave fewer escapes.
  return countsOpposite(clause, word, fact, [OUTCOMES]) ? -way : way;
}

/** The words up to the "than" of a comparison, and those of its other side. */
export function splitAtThan(clause: Token[], word: Token): [own: Token[], other: Token[]] {
  const than = clause.findIndex((token, at) => at >= clause.indexOf(word) && is(token, 'than'));
  return than === -1 ? [clause, []] : [clause.slice(0, than + 1), clause.slice(than + 1)];
}

/** Whether `word`, taken without any negation, is true of `first` against `second`. */
export function comparisonHolds(
  clause: Token[],
  word: Token,
  [first, second]: [CitedFact, CitedFact],
): boolean | undefined {
  const [a, b] = [extentOf(first.quantity), extentOf(second.quantity)];
  if (!a || !b || a.isRate !== b.isRate) return undefined;
  const [aInterval, bInterval] = [intervalOf(first.quantity), intervalOf(second.quantity)];
  const overlaps = !!aInterval && !!bInterval && COMPARISONS.overlap(aInterval, bInterval);
  const isClose = overlaps || COMPARISONS.near(a, b) || COMPARISONS.near(b, a);
  if (has(clause, isClose ? 'greatly' : 'slightly') && !is(word, 'similar', 'same')) return false;

  const [own, other] = splitAtThan(clause, word);
  if (!is(word, ...DIRECTION_VERBS, ...COMPARATIVES)) {
    const isHedged = own.some((token) => is(token, ...HEDGES) && !is(token, 'exactly'));
    if (is(word, 'similar') || (is(word, 'same') && isHedged)) return isClose;
    if (is(word, 'same', 'all')) return COMPARISONS.equal(a, b);
    if (is(word, 'differs')) return !COMPARISONS.equal(a, b);
  }
  const way = wayOf(own, word, first);
  if (way === undefined) return undefined;
  // "Helped less" and "was beaten by" are worse, and "cut more" is lower.
  const isPassive = is(word, 'than') && is(other[0], 'by') && is(own.at(-2), 'auxiliary');
  const isTurned = isPassive || (is(word, ...DIRECTION_VERBS) && has(own, 'less'));
  return COMPARISONS[way > 0 === isTurned ? 'less' : 'more'](a, b);
}
