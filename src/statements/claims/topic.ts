// Which relation of a claim some words are about.
import type { RelationKind } from '../../evidence/schema/claim.ts';
import { leadOf } from '../relations/labels.ts';
import { isEffort } from '../relations/opposites.ts';
import { isUnitOf, type CitedFact } from '../words/fact.ts';
import { is, OUTCOMES, type Token } from '../words/tokens.ts';

export interface Claimed {
  kind: RelationKind;
  facts: [first: CitedFact, ...others: CitedFact[]];
}

/** Whether a word names what a fact counts: by its unit, as an outcome, or as time or cost. */
export function namesTopic(word: Token, fact: CitedFact): boolean {
  if (word.unit) return isUnitOf(word, fact);
  return is(word, 'effort') ? isEffort(fact) : is(word, ...OUTCOMES) && !!fact.outcome;
}

/** Of those that the words name, the one whose label they repeat most; failing that, the `nth`. */
export function relationAbout(words: Token[], claim: Claimed[], nth: number): Claimed | undefined {
  const named = claim.filter(({ facts }) => words.some((word) => namesTopic(word, facts[0])));
  const possible = named.length > 0 ? named : claim;
  const leads = (one: Claimed, other: Claimed): boolean =>
    one === other || leadOf(words, one.facts[0], other.facts[0]) > 0;
  const described = possible.find((one) => possible.every((other) => leads(one, other)));
  return described ?? possible[nth] ?? possible[0];
}
