// What some words have in common with a fact's label.
import type { CitedFact } from '../words/fact.ts';
import { has, is, type Token } from '../words/tokens.ts';

/** The first four letters of a word survive most endings. */
const STEM = /(?<!\p{L})\p{L}{3,4}/gu;

/** How many more of the words are in the label of `one` than in that of `other`. */
export function leadOf(words: Token[], one: CitedFact, other: CitedFact): number {
  const shared = ({ label }: CitedFact): number => stemsOf(words).intersection(stemsOf(label)).size;
  return shared(one) - shared(other);
}

/** Whether the words deny a word of the label ("without asking"), or affirm what it ends by denying. */
export function reversesLabel(words: Token[], { label }: CitedFact): boolean {
  const said = stemsOf(words);
  const denied = has(label, 'negation') ? stemsOf(label.slice(-1)) : new Set();
  if (denied.size > 0) return !said.isDisjointFrom(denied);
  return [...stemsOf(label)].some((stem) => said.has(`no ${stem}`));
}

/** Whether the words repeat anything of the latter half of the label, which says what happened. */
export function repeatsLabel(words: Token[], { label }: CitedFact): boolean {
  const latter = label.slice(label.length / 2).map((word) => stemsOf([word]));
  return words.some((word) => latter.some((stems) => !stemsOf([word]).isDisjointFrom(stems)));
}

/** "Runs without a commit" gives "runs" and "no comm". A denial reaches over two words. */
function stemsOf(words: Token[]): Set<string> {
  const stems = new Set<string>();
  let denied = 0;
  for (const word of words) {
    if (is(word, 'none', 'without')) denied = 2;
    else if (is(word, 'preposition', 'relative', 'pause')) denied = 0;
    else if (!is(word, 'definite', 'indefinite', 'auxiliary', 'of')) {
      const prefix = denied-- > 0 ? 'no ' : '';
      for (const [stem] of word.text.toLowerCase().matchAll(STEM)) stems.add(prefix + stem);
    }
  }
  return stems;
}
