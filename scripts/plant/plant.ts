import type { Language } from '../../src/text/language.ts';

/** Errors in a number itself, in what it is tied to, in the words about it, and in a claim's. */
const FAMILIES = {
  numbers: [
    'off-by-one',
    'digits-swapped',
    'sign',
    'unit',
    'separator',
    'k-and-n-swapped',
    'stripped',
  ],
  ties: ['repointed', 'stored-value', 'one-language', 'rows-swapped', 'uncited'],
  words: ['direction-word', 'outcome-word', 'quantifier-word', 'hedge-added', 'negation-added'],
  claims: ['claim-reversed', 'claim-negated'],
} as const;
export const KINDS = Object.values(FAMILIES).flat();
export type Kind = (typeof KINDS)[number];

/** Replaces `start` to `end` of a file. */
export interface Edit {
  path: string;
  start: number;
  end: number;
  text: string;
}

/** One planted error. */
export interface Plant {
  kind: Kind;
  /** One edit, or its twin in the other language too. */
  edits: [Edit] | [Edit, Edit];
  /** The rules claim to stop every error like it: in the digits of an unhedged citation, or in a claim. */
  isPromised?: boolean;
  /** The citation that holds the change, as it reads afterwards. */
  citation?: { label: string; target: string; language: Language };
}

/**
 * `redrawn` is an escape that shows in a chart or a table. `still-true` is no error: the changed
 * sentence is true too.
 */
export type Fate = 'caught' | 'escaped' | 'redrawn' | 'still-true';

export interface Result {
  plant: Plant;
  fate: Fate;
}

export const hasEscaped = ({ fate }: Result): boolean => fate === 'escaped' || fate === 'redrawn';
