import { factCells, type Figure } from '../../figures/figure.ts';
import { datasetOf } from '../../evidence/ids.ts';
import type { Language } from '../../text/language.ts';
import { getProject, known } from '../project.ts';
import { translator } from '../strings.ts';

/** Where a figure's values come from, as inline Markdown. */
export function creditsOf(figure: Figure, language: Language): string {
  const { datasets, sources } = getProject();
  const t = translator(language, 'site');
  const creditOf = (name: string, ownSource?: string): string => {
    const dataset = known(datasets, name, 'dataset');
    const source = ownSource ?? (dataset.origin === 'site' ? undefined : dataset.source);
    if (source === undefined) return t(`origin.${dataset.origin}`);
    return `[${known(sources, source, 'source').name[language]}](source:${source})`;
  };

  const facts = factCells(figure).map(({ fact }) => fact);
  const credits = facts.map(({ id, spec }) => {
    const credit = creditOf(datasetOf(id), spec.source);
    return spec.secondHand ? `${credit} (${t('sources.second-hand')})` : credit;
  });
  return [...new Set(facts.length > 0 ? credits : [creditOf(figure.dataset)])].join('; ');
}
