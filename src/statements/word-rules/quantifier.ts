import { QUANTIFIERS } from '../../text/words.ts';
import { quantifierHolds } from '../relations/how-many.ts';
import { wordsBefore } from '../words/mention.ts';
import { has, is, isNumber, leading, OUTCOMES, type Token } from '../words/tokens.ts';
import type { WordRule } from './rule.ts';

const isQuantifier = (word: Token | undefined): boolean => is(word, ...QUANTIFIERS);

/** Stops "most escaped ([40%])" and "caught all [9]", of 8 of 9. Passes "most were caught ([86%])". */
export const quantifier: WordRule = {
  problem: 'stands with an "all", "most" or "none" that is not true of',
  isBroken(mention) {
    const { link, before, inside, after, illustrated } = mention;
    const { whole, part, outcome } = link.fact;
    const clause = [...wordsBefore(mention), ...inside, ...after];
    if (whole.kind !== 'share' || has(clause, 'supposes')) return false;
    const fails = (words: Token[], word: Token | undefined): boolean =>
      !!word && quantifierHolds(words, word, { ...link.fact, quantity: whole }) === false;

    const beforeNumber = [...before, ...leading(inside, (word) => !isNumber(word))];
    const adjacent = beforeNumber.findLast((word) => !is(word, 'of', 'definite'));
    if (part === 'n') {
      return (
        !!outcome && has(clause, ...OUTCOMES) && isQuantifier(adjacent) && fails(clause, adjacent)
      );
    }
    if (part !== undefined) return false;
    if (adjacent && isQuantifier(adjacent)) return fails([adjacent], adjacent);
    return fails(illustrated, illustrated.find(isQuantifier));
  },
};
