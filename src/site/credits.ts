// Who a fact, a figure or a dataset is owed to, as inline Markdown.
import { datasetCredit, factCredits, type Credit } from '../evidence/credit.ts';
import type { Fact } from '../evidence/fact.ts';
import { factCells, type Figure } from '../figures/figure.ts';
import type { Language } from '../text/language.ts';
import { getProject, known } from './project.ts';
import { translator } from './strings.ts';

export function creditsOfFacts(facts: Fact[]): Credit[] {
  return facts.flatMap((fact) => factCredits(fact, getProject()));
}

/** Those of its cells. A table of words alone is its dataset's. */
export function creditsOfFigure(figure: Figure): Credit[] {
  const credits = creditsOfFacts(factCells(figure).map(({ fact }) => fact));
  if (credits.length > 0) return credits;
  return [datasetCredit(known(getProject().datasets, figure.dataset, 'dataset'))];
}

export function writeCredits(credits: Credit[], language: Language): string {
  const t = translator(language, 'site');
  const names = credits.map((credit) => {
    if ('origin' in credit) return t(`origin.${credit.origin}`);
    const { name } = known(getProject().sources, credit.source, 'source');
    const link = `[${name[language]}](source:${credit.source})`;
    return credit.secondHand ? `${link} (${t('sources.second-hand')})` : link;
  });
  return [...new Set(names)].join('; ');
}
