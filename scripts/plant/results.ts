import { applyEdits, modify } from 'jsonc-parser';
import { hasEscaped, KINDS, type Result } from './plant.ts';

export const DATASET = 'data/datasets/planted-errors.json';

type Stored = [fact: string, field: string, value: number];

/** The dataset's text with a run's counts in place of the stored ones. Its wording is kept. */
export function withResults(dataset: string, results: Result[], date: Date): string {
  const count = (test: (result: Result) => unknown): number => results.filter(test).length;
  const values: Stored[] = [
    ['date', 'day', date.getDate()],
    ['date', 'month', date.getMonth() + 1],
    ['date', 'year', date.getFullYear()],
    [
      'both-languages',
      'value',
      count(({ plant, fate }) => plant.edits[1] && fate !== 'still-true'),
    ],
    ['redrawn', 'value', count(({ fate }) => fate === 'redrawn')],
    ['still-true', 'value', count(({ fate }) => fate === 'still-true')],
    ['same-value', 'value', count((one) => one.plant.isLookalike && hasEscaped(one))],
    ['exposed', 'n', count(({ plant }) => plant.isLookalike)],
    ...KINDS.flatMap((kind): Stored[] => [
      [
        `${kind}-caught`,
        'value',
        count(({ plant, fate }) => plant.kind === kind && fate === 'caught'),
      ],
      [`${kind}-escaped`, 'value', count((one) => one.plant.kind === kind && hasEscaped(one))],
    ]),
  ];
  return values.reduce(
    (text, [fact, field, value]) =>
      applyEdits(text, modify(text, ['facts', fact, field], value, {})),
    dataset,
  );
}
