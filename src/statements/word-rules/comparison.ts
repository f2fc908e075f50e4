import { COMPARATIVES } from '../../text/words.ts';
import { isNegative } from '../relations/negation.ts';
import { comparisonHolds } from '../relations/which-way.ts';
import { wordsBefore } from '../words/mention.ts';
import { has, is, namesUnit } from '../words/tokens.ts';
import { isUnitOf } from '../words/fact.ts';
import type { WordRule } from './rule.ts';

/** Stops "[6 of 9] is more than [8 of 9]". Passes "fewer escapes: [113] against [123]". */
export const comparison: WordRule = {
  problem: 'does not compare with the number before it as the sentence says; it is',
  isBroken({ link: { fact }, previous, sentenceBefore: between }) {
    if (!previous || [fact.part, previous.link.fact.part].includes('n')) return false;
    const first = previous.link.fact;
    const [own, other] = [first.unit, fact.unit];
    const isAlike = own?.unit === other?.unit && own?.measure === other?.measure;
    const than = between.findIndex((word) => is(word, 'than', 'against'));
    if (!isAlike || than === -1 || has(between, 'conjunction') || fact.isTarget) return false;

    const opening = has(between, 'against') ? previous.sentenceBefore : wordsBefore(previous);
    const words = [...opening, ...between.slice(0, than + 1)];
    const at = words.findLastIndex((word) => is(word, ...COMPARATIVES, 'same'));
    const [word, noun] = [words[at], words[at + 1]];
    if (!word || (noun && namesUnit(noun) && !isUnitOf(noun, first))) return false;
    const near = words.slice(Math.max(0, at - 3), at);
    return comparisonHolds([...near, word], word, [first, fact]) === isNegative(near);
  },
};
