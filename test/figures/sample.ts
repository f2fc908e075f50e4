import type { Palette } from '../../src/figures/chart.ts';
import { resolveFigure } from '../../src/figures/figure.ts';
import type { FigureStrings } from '../../src/figures/values.ts';
import { resolveFacts } from '../../src/evidence/resolve.ts';
import { datasetSchema } from '../../src/evidence/schema/dataset.ts';

export const both = (text: string) => ({ en: text, pt: text });
export const count = (value: number, more = {}) => ({ kind: 'count', value, ...more });
export const share = (k: number, n: number, more = {}) => ({
  kind: 'share',
  k,
  n,
  sampling: 'sample',
  ...more,
});

export const strings = (language: FigureStrings['language']): FigureStrings => ({
  language,
  value: 'Value',
  missing: 'not given',
  interval: 'interval',
  intervalKey: 'the interval',
  target: 'target',
  withdrawn: 'withdrawn',
  oneMarkEach: '{measure}: {total} marks',
});

export const palette: Palette = {
  caught: 'green',
  escaped: 'orange',
  striped: 'orange',
  neutral: 'slategray',
  text: 'black',
  muted: 'gray',
  grid: 'silver',
  paper: 'white',
};

/** A figure of a one-off dataset. Each row gives its label and its facts, in place. */
export function figureOf(rows, { columns = [{}], list = 'charts', ...more } = {}) {
  const facts = {};
  const table = {
    title: both('Title'),
    caption: both('Caption'),
    rowHeader: both('Row'),
    columns: columns.map((column, index) => ({ label: both(`Column ${'ABC'[index]}`), ...column })),
    rows: rows.map(({ label = 'Label', cells, ...row }, at) => ({
      ...row,
      label: both(label),
      cells: cells.map((cell, column) => {
        if (!cell?.kind) return cell;
        facts[`f${at}-${column}`] = { label: both('What it counts'), ...cell };
        return `f${at}-${column}`;
      }),
    })),
    ...more,
  };
  const dataset = datasetSchema.parse({
    version: 1,
    title: both('Dataset'),
    origin: 'example',
    project: both('Project'),
    method: both('Method'),
    evidence: 'example',
    facts,
    [list]: { figure: table },
  });
  const resolved = resolveFacts(new Map([['d', dataset]]), new Map());
  return resolveFigure('d.figure', dataset[list].figure!, resolved.facts);
}
