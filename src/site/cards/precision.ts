import type { Fact } from '../../evidence/fact.ts';
import { allPassages } from '../../project/project.ts';
import type { Language } from '../../text/language.ts';
import { getProject, perProject } from '../project.ts';

const getCited = perProject((language) => {
  const most = new Map<string, number>();
  for (const { text, citations } of allPassages(getProject()).filter(
    (one) => one.language === language,
  )) {
    for (const { id, start, end } of citations.filter(({ scheme }) => scheme === 'fact')) {
      for (const [, decimals = ''] of text.slice(start, end).matchAll(/[.,](\d+)\s*%/g)) {
        most.set(id, Math.max(most.get(id) ?? 0, decimals.length));
      }
    }
  }
  return most;
});

/** The decimals of a card's percentages: never fewer than those of a sentence that opens it. */
export function percentDecimals({ id, quantity }: Fact, language: Language): number {
  // Whole numbers would blur a small rate and its interval.
  const isSmall = quantity.kind === 'share' && quantity.k > 0 && quantity.k / quantity.n < 0.05;
  return Math.max(getCited(language).get(id) ?? 0, isSmall ? 1 : 0);
}
