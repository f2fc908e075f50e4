import type { Kind } from './plant.ts';

/** The planter's own words in one language, kept apart from those that the rules read with. */
export interface Vocabulary {
  /** A word's place in the list is its value; `|` parts its forms. */
  numbers: string;
  /** Words that say a number without being one: their value, and a wrong word to plant. */
  rough: Record<string, [value: number, wrong: string]>;
  /** Numbers that are ordinary speech outside a citation, as in "no test". A pattern, like the next three. */
  ordinary: string;
  /** Words that loosen a number, so that a neighbouring one may be true too. */
  hedges: string;
  /** Bounds that put the truth above their number, and below it. */
  above: string;
  below: string;
  comparatives: Record<string, string>;
  /** What may follow a number, and a wrong thing to put there. */
  otherUnits: [RegExp, string][];
  addedHedge: string;
  swaps: Partial<Record<Kind, Record<string, string>>>;
  claims: {
    reversals: Record<string, string>;
    /** Two ways to deny a link. */
    not: string;
    notTrue: string;
    /** Matches a link that `not` would only echo, as in "não deu nenhum". */
    negative?: RegExp;
  };
}

/** Pairs of opposites, as a table from each to the other. */
export function opposites(pairs: string): Record<string, string> {
  const split = pairs.split(/,\s+/).map((pair) => pair.split('/'));
  return Object.fromEntries([...split, ...split.map((pair) => pair.toReversed())]);
}

/** Each word with the one that replaces it, one way only. */
export function replacements(pairs: string): Record<string, string> {
  return Object.fromEntries(pairs.split(/,\s+/).map((pair) => pair.split('/')));
}

export const denied = (verbs: string, not: string): Record<string, string> =>
  Object.fromEntries(verbs.split(' ').map((verb) => [verb, `${not} ${verb}`]));
