import { wordsBefore } from '../words/mention.ts';
import { has, is, OUTCOMES, type Token } from '../words/tokens.ts';
import type { WordRule } from './rule.ts';

/** Stops "missed [56 of 65]", of those caught. Passes "did not miss [56 of 65]". */
export const outcome: WordRule = {
  problem: 'has "caught" and "missed" the wrong way round for',
  isBroken(mention, [statement]) {
    const { link, inside, after } = mention;
    const { outcome: truth, part, quantity } = link.fact;
    if (!truth || !statement || part === 'n' || quantity.kind === 'change') return false;
    // In "não pegou [nenhum]" the negation is the number's.
    if (statement.first.value === 0) return false;
    // "Caught all but [9]" is said of the 9 that escaped.
    const isRest = statement.first.hedge === 'allBut' && quantity.kind === 'count';

    const saysTruth = (words: Token[]): boolean[] =>
      words.flatMap((word, at) =>
        is(word, ...OUTCOMES) ? is(word, truth) !== isNegated(words, at) : [],
      );
    const nearestBefore = saysTruth(wordsBefore(mention)).slice(-1);
    const said = [...nearestBefore, ...saysTruth([...inside, ...after])];
    return said.length > 0 && !said.includes(!isRest);
  },
};

/** "Did not even catch", "no test caught". */
function isNegated(words: Token[], at: number): boolean {
  const earlier = words.slice(0, at).filter((word) => !is(word, 'auxiliary'));
  return is(earlier.at(-1), 'negation', 'without') || has(earlier.slice(-3), 'none');
}
