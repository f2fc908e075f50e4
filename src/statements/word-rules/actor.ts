import { namesOtherActor } from '../relations/labels.ts';
import type { WordRule } from './rule.ts';

/** Stops "Claude caught [6 of 9]", of Gemini's review. Passes "the review caught [6 of 9]". */
export const actor: WordRule = {
  problem: 'is credited to someone who is not in the label of',
  isBroken(mention) {
    return namesOtherActor(mention, mention.link.fact.label);
  },
};
