import type { Kind, Plant } from './plant.ts';
import { linksOf, type View } from './visible.ts';
import { HEDGED, VOCABULARIES } from './words.ts';

// Link targets and code are blanked in what is seen, so their full stops end no sentence.
const SENTENCE = /[^\n|]+?(?:[.!?](?=\s)|(?=[\n|])|$)/g;

/** Changes one word of each sentence that cites a fact or a claim, and leaves its numbers alone. */
export function plantsInWords(view: View): Plant[] {
  const { path, text, seen, language } = view;
  const { addedHedge: hedge, swaps } = VOCABULARIES[language];
  const plant = (kind: Kind, start: number, old: string, wrong: string): Plant => ({
    kind,
    edits: [{ path, start, end: start + old.length, text: wrong }],
  });

  const hedged = linksOf(view)
    .filter(({ label, target, start }) => {
      const isExact =
        /^\d+$/.test(label) && !HEDGED.test(seen.slice(Math.max(0, start - 20), start));
      return target.startsWith('fact:') && isExact;
    })
    .map(({ start }) => plant('hedge-added', start, '', `${hedge} `));

  const swapped = [...seen.matchAll(SENTENCE)].flatMap(({ 0: sentence, index }) => {
    // A target may follow the last thing seen.
    if (!/\]\((fact|claim):/.test(text.slice(index, index + sentence.length))) return [];
    return Object.entries(swaps).flatMap(([kind, wrongs]) => {
      const words = new RegExp(
        `(?<![\\p{L}-])(?:${Object.keys(wrongs).join('|')})(?![\\p{L}-])`,
        'giu',
      );
      return [...sentence.matchAll(words)].map(({ 0: old, index: at }) =>
        plant(kind as Kind, index + at, old, wrongs[old.toLowerCase()] ?? old),
      );
    });
  });
  return [...hedged, ...swapped];
}
