import type { Kind, Plant } from './plant.ts';
import { linksOf, type View } from './visible.ts';
import { VOCABULARIES } from './words.ts';

const PART = /.+?(?:[,;]| and | e |$)/g;

/** Reverses the first relation word in each part of a claim's link, and denies the link. */
export function plantsInClaims(view: View): Plant[] {
  const { path, language } = view;
  const { reversals, not, notTrue, negative } = VOCABULARIES[language].claims;
  const known = Object.keys(reversals).toSorted((a, b) => b.length - a.length);
  const words = new RegExp(`(?<![\\p{L}-])(?:${known.join('|')})(?![\\p{L}-])`, 'iu');
  const plant = (kind: Kind, start: number, old: string, text: string): Plant => ({
    kind,
    edits: [{ path, start, end: start + old.length, text }],
    isPromised: true,
  });

  return linksOf(view, ['claim']).flatMap(({ start, label }) => {
    const reversed = [...label.matchAll(PART)].flatMap(({ 0: part, index }) => {
      const word = words.exec(part);
      const wrong = word && reversals[word[0].toLowerCase()];
      return wrong ? plant('claim-reversed', start + 1 + index + word.index, word[0], wrong) : [];
    });
    const denials = negative?.test(label) ? [notTrue] : [notTrue, not];
    const denied = denials.map((denial) => plant('claim-negated', start, '', `${denial} `));
    return [...reversed, ...denied];
  });
}
