// The parts of a claim's link, and the words by which each part says a relation.
import { COMPARATIVES, DIRECTION_VERBS, QUANTIFIERS } from '../../text/words.ts';
import { splitAtThan } from '../relations/which-way.ts';
import type { Mention } from '../words/mention.ts';
import { has, is, type Token, type TokenClass } from '../words/tokens.ts';
import { relationAbout, type Claimed } from './topic.ts';

/** A part of a link, between conjunctions or commas, with the rest of its clause. */
export interface Phrase {
  clause: Token[];
  /** The words of the clause that are in the link. Only these can say the relation. */
  linked: Token[];
  /** What the sentence says before the link: "Without the rule, …". */
  opening: Token[];
}

/** Of these, only the first that a phrase has is read: "most counts matched" compares by "most". */
const COMPARING: TokenClass[][] = [
  [...DIRECTION_VERBS, 'better', 'worse', 'similar'],
  [...COMPARATIVES],
  ['most'],
  ['same'],
  ['differs'],
];

export function phrasesOf(mention: Mention, claim: Claimed[]): Phrase[] {
  const { before, inside, after, sentenceBefore: opening } = mention;
  const clauses: Token[][] = [[]];
  for (const word of [...before, ...inside, ...after]) {
    // The comma of "a dos arquivos, não" stands for a verb.
    const isEllipsis = word === inside.at(-2) && is(inside.at(-1), 'negation');
    if (is(word, 'stop', 'pause', 'conjunction') && !isEllipsis) clauses.push([]);
    else clauses.at(-1)?.push(word);
  }
  const phrases = clauses
    .map((clause) => ({ clause, opening, linked: clause.filter((word) => inside.includes(word)) }))
    .filter(({ linked }) => linked.length > 0);

  // In "cut the escapes and the time" and "won, but barely", the last comparing word speaks again.
  const at = phrases.findLastIndex((phrase) => comparingWords(phrase, claim).length > 0);
  const [last, next] = [phrases[at], phrases[at + 1]];
  if (!last || !next || has(next.linked, 'none')) return phrases;
  if (
    relationAbout(next.linked, claim, 0) !== claim[0] ||
    has(next.linked, 'greatly', 'slightly')
  ) {
    for (const words of [next.clause, next.linked])
      words.push(...comparingWords(last, claim).slice(-1));
  }
  return phrases;
}

export function comparingWords({ clause, linked }: Phrase, claim: Claimed[]): Token[] {
  const hasTarget = claim.some(({ facts }) => facts.some((fact) => fact.isTarget));
  const ranks: TokenClass[][] = hasTarget ? [['succeeded'], ['failed'], ...COMPARING] : COMPARING;
  // "An extra agent" compares nothing, and "eliminated the escapes" does not say how many.
  const telling = linked.filter((word) => !word.unit && !is(word, 'adjective', 'moves'));
  const first = telling.find((word) => is(word, ...ranks.flat()));
  const own = first ? splitAtThan(clause, first)[0].filter((word) => telling.includes(word)) : [];
  const classes = ranks.find((some) => has(own, ...some)) ?? [];
  return own.filter((word) => is(word, ...classes));
}

/** With no quantifier, an early negation says "none": "never asked for help". */
export function quantifyingWord({ linked }: Phrase): Token | undefined {
  const quantifier = linked.find((word) => is(word, ...QUANTIFIERS));
  return quantifier ?? linked.slice(0, 4).find((word) => is(word, 'negation'));
}
