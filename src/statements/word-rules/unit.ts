import { extentOf } from '../../evidence/claim.ts';
import { COMPARATIVES } from '../../text/words.ts';
import type { Amount } from '../numbers/amounts.ts';
import { isUnitOf, type CitedFact } from '../words/fact.ts';
import { is, leading, namesUnit, type Token } from '../words/tokens.ts';
import type { WordRule } from './rule.ts';

/** Stops "a [92]-minute run", of 92 seconds. Passes "[113] bugs", of escapes. */
export const unit: WordRule = {
  problem: 'is not in the unit of',
  isBroken({ link: { fact }, after }, statements) {
    const amounts = statements.flatMap(({ first, pair }) => (pair ? [first, pair.second] : first));
    return amounts.some((amount) => {
      const currency = amount.before.slice(-1).filter((word) => is(word, 'currency'));
      const outside = amount === amounts.at(-1) ? after : [];
      const words = new Set([...currency, ...amount.after, ...outside]);
      return keepsDigitsInOtherUnit(amount, fact) || countsOther([...words], fact);
    });
  },
};

/** "Up to 27 minutes" holds of 27 seconds, and is still a slip. */
function keepsDigitsInOtherUnit({ measure, value }: Amount, fact: CitedFact): boolean {
  const isOtherSize = !!measure && !!fact.unit?.measure && measure.size !== fact.unit.measure.size;
  return isOtherSize && value > 0 && value === extentOf(fact.quantity)?.high;
}

function countsOther(words: Token[], fact: CitedFact): boolean {
  const isSkipped = (word: Token): boolean =>
    word.text === '-' ||
    (is(word, ...COMPARATIVES, 'adjective', 'of', 'definite') && !is(word, 'preposition'));
  const [noun, next] = words.slice(leading(words, isSkipped).length);
  if (!noun || !namesUnit(noun)) return false;
  if (fact.quantity.kind === 'percent') return is(noun, 'currency');
  // In "9 of the project counts", the unit only describes another noun.
  if (is(noun, 'singular') && is(words[0], 'of', 'adjective')) return false;
  const isCase = fact.whole.kind === 'share' && is(noun, 'anyCase');
  return !isCase && !isUnitOf(noun, fact) && !(next && isUnitOf(next, fact));
}
