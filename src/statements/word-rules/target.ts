import { sentenceSoFar, wordsBefore } from '../words/mention.ts';
import { has, is, OUTCOMES } from '../words/tokens.ts';
import type { WordRule } from './rule.ts';

/** Stops "the review caught [90%]", of its aim. Passes "aimed to catch [90%]". */
export const target: WordRule = {
  problem: 'is told as a result, and it is the target or setting',
  isBroken(mention) {
    const { link, before, inside, after, sentenceAfter } = mention;
    if (!link.fact.isTarget || is(before.at(-1), 'definite', 'preposition')) return false;
    const clause = [...wordsBefore(mention), ...inside, ...after];
    const isMarked =
      has([...sentenceSoFar(mention), ...inside, ...sentenceAfter], 'intends', 'supposes') ||
      has(clause, 'atLeast', 'atMost', 'over', 'under', 'negation', 'than');
    return !isMarked && has(clause, 'reports', ...OUTCOMES);
  },
};
