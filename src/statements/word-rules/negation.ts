import { HEDGES, QUANTIFIERS } from '../../text/words.ts';
import { has, is, isNumber, leading, OUTCOMES } from '../words/tokens.ts';
import type { WordRule } from './rule.ts';

/** Stops "coverage was not [95%]". Passes "does not explain the [54]" and "[85], not [113]". */
export const negation: WordRule = {
  problem: 'is denied by its clause, and is true of',
  isBroken(mention, [statement]) {
    const { link, before, inside } = mention;
    const { isTarget, quantity } = link.fact;
    if (has(mention.sentenceBefore, 'denies')) return true;
    if (isTarget || statement?.first.value === 0) return false;

    const words = [...before, ...leading(inside, (word) => !isNumber(word))];
    const at = words.findLastIndex((word) => is(word, 'negation'));
    const isContrast = at === 0 && before.length === 1;
    if (at === -1 || isContrast) return false;
    const denied = words.slice(at + 1);
    if (quantity.kind === 'change') return !has(denied, 'same', 'differs', 'greatly');
    // Other rules read a denied outcome or quantifier; past an article, the number is not the object.
    if (has(denied, ...OUTCOMES, ...QUANTIFIERS, 'definite', 'preposition', 'than')) return false;
    return !denied.some((word) => is(word, ...HEDGES) && !is(word, 'about'));
  },
};
