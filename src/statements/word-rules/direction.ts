import type { Quantity } from '../../evidence/fact.ts';
import { isRatio } from '../numbers/statement.ts';
import { wayOf } from '../relations/which-way.ts';
import { wordsBefore } from '../words/mention.ts';
import { has, is } from '../words/tokens.ts';
import type { WordRule } from './rule.ts';

const WAYS = { up: 1, down: -1 };

/** Stops "rose [from 113 to 85]", "[+25%]" and a bare "[25%]". Passes "cut by [25%]". */
export const direction: WordRule = {
  problem: 'does not give the sign or direction of',
  isBroken(mention, statements) {
    const { link, inside, after, previous } = mention;
    const truth = wayOfQuantity(link.fact.quantity);
    return statements.some((statement) => {
      const { first, pair, direction: word } = statement;
      if (pair?.second.sign || (pair && first.sign)) return true;
      // "-28 fewer" is a double negative.
      if (first.sign) return WAYS[first.sign] !== truth || has(first.after, 'more', 'less');
      // "[85 fewer]" tells a value as a change.
      if (truth === undefined) return is(first.after[0], 'less') && !is(first.after[0], 'than');
      if (!word) {
        // Alone, "25%" does not say that it is a change. The link before it may have.
        const isSize = link.fact.quantity.kind === 'change' && !pair && !isRatio(statement);
        const isExplained = statements.length > 1 || previous?.link.fact.whole.kind === 'change';
        return isSize && truth !== 0 && !isExplained;
      }
      if (is(word, 'same')) return truth !== 0 && first.form !== 'times';
      const clause = [...wordsBefore(mention), ...inside, ...after];
      const way = wayOf(pair ? [word] : clause, word, link.fact);
      return way !== undefined && way !== truth;
    });
  },
};

function wayOfQuantity(quantity: Quantity): number | undefined {
  if (quantity.kind === 'change') return Math.sign(quantity.to.value - quantity.from.value);
  return quantity.direction && WAYS[quantity.direction];
}
