// Whether "all", "most" or "none" is true of a fact.
import { extentOf } from '../../evidence/claim.ts';
import { QUANTIFIERS, type Quantifier } from '../../text/words.ts';
import type { CitedFact } from '../words/fact.ts';
import { classOf, has, is, leading, type Token } from '../words/tokens.ts';
import { reversesLabel } from './labels.ts';
import { isNegative } from './negation.ts';
import { countsOpposite } from './opposites.ts';

const PERCENTS: Record<Quantifier, (percent: number) => boolean> = {
  all: (percent) => percent === 100,
  nearlyAll: (percent) => percent >= 80 && percent < 100,
  most: (percent) => percent > 50,
  few: (percent) => percent > 0 && percent < 50,
  none: (percent) => percent === 0,
};

/**
 * `word` is a quantifier, or a negation that stands for "none": "never asked for help".
 * Gives nothing when the fact cannot tell, as a count is not "most" of anything.
 */
export function quantifierHolds(
  clause: Token[],
  word: Token,
  fact: CitedFact,
): boolean | undefined {
  const extent = extentOf(fact.quantity);
  const quantifier = classOf(word, QUANTIFIERS) ?? 'none';
  if (!extent || (!extent.isRate && extent.high > 0 && quantifier !== 'none')) return undefined;

  const at = clause.indexOf(word);
  const earlier = clause.slice(0, at + 1);
  // In "most bugs that the tests missed", the verb is not about the "most".
  const later = leading(clause.slice(at + 1), (token) => !is(token, 'relative'));
  const isDenied = isNegative(earlier) !== (quantifier === 'none');
  const isRest = countsRest(earlier, later, fact);
  if (isRest && !extent.isRate && extent.high > 0) return undefined;

  const percents = [extent.low, extent.high].map((own) => (isRest ? 100 - own : own));
  // "Not all" says that some were, so it does not say "none".
  if (isDenied && quantifier !== 'none' && percents.includes(0)) return false;
  return percents.every(PERCENTS[quantifier]) !== isDenied;
}

/** Whether the words up to a quantifier, and those after it, count what the fact does not. */
function countsRest(earlier: Token[], later: Token[], fact: CitedFact): boolean {
  const isOpposite = countsOpposite([...earlier, ...later], earlier.at(-1) as Token, fact);
  // "Most were not caught" counts the rest, unless the label has that "not" too.
  if (has(later, 'negation')) return isOpposite === has(fact.label, 'negation', 'none', 'without');
  const verb = earlier.filter((word) => !is(word, 'negation', 'none'));
  return isOpposite || reversesLabel([...verb, ...later], fact);
}
