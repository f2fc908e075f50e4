import { extentOf } from '../evidence/claim.ts';
import type { Quantity } from '../evidence/fact.ts';
import { isFiller, supposes, type Mention } from './clause.ts';
import type { Quantifier } from './lexicon.ts';
import { outcomesIn, verbOutcomes } from './outcome.ts';
import { outcomeOf, type Subject } from './subject.ts';
import { is, leading, trailing, type Lexer, type Token } from './tokens.ts';
import { isUnitOf, namesUnit } from './units.ts';

const PERCENTS: Record<Quantifier, (percent: number) => boolean> = {
  all: (percent) => percent === 100,
  nearlyAll: (percent) => percent >= 80 && percent < 100,
  most: (percent) => percent > 50,
  few: (percent) => percent > 0 && percent < 50,
  none: (percent) => percent === 0,
};

/** Nothing when the quantity cannot tell: a count is not "most" of anything. */
export function isTrueOf(quantifier: Quantifier, quantity: Quantity): boolean | undefined {
  const extent = extentOf(quantity);
  if (!extent || (!extent.isRate && quantifier !== 'none')) return undefined;
  return PERCENTS[quantifier](extent.low) && PERCENTS[quantifier](extent.high);
}

/** The word of a clause that says how many of `unit`: "most mutants", "caught them all". */
function quantifierIn(clause: Token[], unit: string | undefined, lexer: Lexer): Token | undefined {
  return clause.find((token, at) => {
    // "With no rule" counts nothing, and "stopped at every trap" does.
    const isAside = is(clause[at - 1], 'preposition', 'of') && !is(clause[at - 2], 'catches');
    if (!token.quantifier || isAside) return false;
    const rest = clause.slice(at + 1);
    const next = rest[leading(rest, isFiller).length];
    // "Every problem round", "most of Gemini's rounds".
    const noun = leading(
      rest.slice(0, 4),
      (word) => isFiller(word) || !word.classes || word.unit,
    ).find(namesUnit);
    const isOwn = (word: Token | undefined): boolean => !!word && isUnitOf(word, unit, lexer);
    return !next || is(token, 'often') || next.outcome !== undefined || isOwn(next) || isOwn(noun);
  });
}

/** Whether a clause says how many, and the quantity that backs it says otherwise. */
export function misquantifies(
  clause: Token[],
  subject: Subject,
  lexer: Lexer,
): boolean | undefined {
  const { quantity } = subject;
  const token = quantifierIn(clause, quantity.unit, lexer);
  const earlier = clause.slice(0, token && clause.indexOf(token));
  const denial = earlier.find((word) => is(word, 'negation') && !is(word, 'preposition'));
  // "Never raised a false alarm" says none.
  const noun = clause.at(-1);
  const isNone =
    denial && noun?.unit && noun.unit === quantity.unit && !is(clause.at(-2), 'definite');
  const quantifier = token?.quantifier ?? (isNone ? 'none' : undefined);
  if (!quantifier) return undefined;
  const [said] = outcomesIn(clause, undefined, false);
  const truth = outcomeOf(subject);
  const isNamed = said ?? clause.some((word) => isUnitOf(word, quantity.unit, lexer));
  if (quantity.kind === 'count' && !isNamed) return undefined;
  // "None escaped (10 of 10)" speaks of the rest.
  const isRest = said && truth && said !== truth && quantity.kind === 'share';
  if (said && truth && said !== truth && !isRest) return undefined;
  const holds = isTrueOf(
    quantifier,
    isRest ? { ...quantity, k: quantity.n - quantity.k } : quantity,
  );
  // "Did not catch all" denies the "all", and in "não pegou nenhum" the two negatives are one.
  return holds === undefined ? undefined : holds === (!!denial && quantifier !== 'none');
}

/** Whether the words before a share's `#n` give a part that is not its own: "caught all 9". */
export function misstatesPart(mention: Mention, { whole, outcome }: Subject): boolean {
  const { before, inside, previous, lead } = mention;
  if (whole.kind !== 'share' || !outcome || supposes(mention)) return false;
  const said = [...new Set(verbOutcomes(mention))];
  if (said.length !== 1) return false;
  const k = said[0] === outcome ? whole.k : whole.n - whole.k;

  const words = [
    ...before,
    ...leading(inside, (token) => !token.digits && token.value === undefined),
  ];
  const joints = trailing(words, (token) => is(token, 'of', 'in', 'definite'));
  const at = words.length - joints.length - 1;
  const head = words[at];
  const isDenial = words.slice(0, at).some((token) => is(token, 'negation'));
  if (!head || (isDenial && head.quantifier !== 'none')) return false;
  if (head.quantifier) {
    // The cases of one experiment are often all the escapes of another.
    if (head.quantifier === 'all' && said[0] !== outcome) return false;
    return !isTrueOf(head.quantifier, { ...whole, k });
  }
  if (head.value !== undefined && !head.fraction && joints.length > 0) {
    const isRest = words[at - 1]?.hedge === 'allBut';
    return (isRest || !words[at - 1]?.hedge) && head.value !== (isRest ? whole.n - k : k);
  }
  // "Caught 65 bugs", of the whole.
  const isObject = is(head, 'catches', 'escapes') && !joints.some((token) => is(token, 'of'));
  return isObject && said[0] === outcome && k !== whole.n && !(previous && lead.length === 1);
}
