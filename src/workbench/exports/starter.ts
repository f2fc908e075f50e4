import { formatQuantity } from '../../evidence/format.ts';
import { LANGUAGES } from '../../text/language.ts';
import { escapesIn } from '../../reports/counts.ts';
import { WorkbenchError } from '../error.ts';
import type { Phrasebook } from '../phrasebook.ts';
import { toDataset, type ReaderDataset } from './dataset.ts';
import type { Material } from './material.ts';

const ID = 'my-measurement';

function titleOf({ runs }: Material, dataset: ReaderDataset, phrasebook: Phrasebook): string {
  const cite = (text: string, key: string): { escapes: string } => ({
    escapes: `[${text}](fact:${ID}.${key})`,
  });
  const [run, second] = runs;
  if (run && second && dataset.facts.escapes) {
    const from = { kind: 'count', value: escapesIn(run.summary.total) } as const;
    const to = { kind: 'count', value: escapesIn(second.summary.total) } as const;
    const change = formatQuantity({ kind: 'change', from, to }, phrasebook.language);
    return phrasebook.t('note-title', cite(change, 'escapes'));
  }
  // Of two runs that cannot be compared, neither is the finding.
  if (!run?.summary.usable || second) return phrasebook.t('dataset-title');
  // A list of escapes alone still counts them. Any other doubt may hide some.
  if (!run.isMeasured && !run.survivorsOnly) return phrasebook.t('dataset-title');
  const count = phrasebook.number(escapesIn(run.summary.total));
  return phrasebook.t('note-title', cite(count, `${run.side}-escapes`));
}

function noteOf(material: Material, dataset: ReaderDataset, phrasebook: Phrasebook): string {
  const { t } = phrasebook;
  const frontmatter = [
    '---',
    `title: ${JSON.stringify(titleOf(material, dataset, phrasebook))}`,
    `description: ${JSON.stringify(t('note-description'))}`,
    'sidebar:',
    `  label: ${JSON.stringify(t('dataset-title'))}`,
    'kind: finding',
    'group: measure',
    `datasets: [${ID}]`,
    '---',
  ];
  const blocks = [
    frontmatter.join('\n'),
    ...(material.judgement ? [t(material.judgement.headline)] : []),
    t('note-prompt'),
    ...Object.keys(dataset.charts).map((key) => `<Chart id="${ID}.${key}" />`),
    ...Object.keys(dataset.tables).map((key) => `<Table id="${ID}.${key}" />`),
    `## ${t('note-limits')}`,
    dataset.caveats.map((caveat) => `- ${caveat[phrasebook.language]}`).join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** A dataset and its note in each language, by their paths in this project. */
export function starterFiles(material: Material): Record<string, string> {
  // A dataset is published as the reader's measurement, which an example is not.
  if (material.isExample) throw new WorkbenchError('example-not-exported', {});
  const dataset = toDataset(material);
  const notes = LANGUAGES.map((language) => [
    `content/docs/${language}/${ID}.mdx`,
    noteOf(material, dataset, material.phrasebooks[language]),
  ]);
  return Object.fromEntries([
    [`data/datasets/${ID}.json`, `${JSON.stringify(dataset, null, 2)}\n`],
    ...notes,
  ]) as Record<string, string>;
}
