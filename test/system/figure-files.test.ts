// The files that the build publishes for each figure.
import { parseHTML } from 'linkedom';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findQuantity } from '../../src/evidence/fact.ts';
import { qualify } from '../../src/evidence/ids.ts';
import { readProject } from '../../src/project/read.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { drawStock } from '../figures/stock.ts';

const { datasets, facts, sources } = readProject('.');
const read = (path: string) => readFileSync(`dist/${path}`, 'utf8');
const figuresIn = (list: string) =>
  [...datasets].flatMap(([dataset, { [list]: figures }]) =>
    Object.entries(figures).flatMap(([key, { rows }]) =>
      LANGUAGES.map((language) => ({
        id: `${dataset}.${key}`,
        list,
        language,
        dataset,
        cells: rows
          .flatMap(({ cells }) => cells.filter((cell) => typeof cell === 'string'))
          .map((cell) => qualify(cell, dataset)),
      })),
    ),
  );
const charts = figuresIn('charts');
const ascending = (numbers: number[]) => numbers.map((one) => one.toFixed(2)).sort();

test('there are charts and tables', () => {
  expect(charts).not.toEqual([]);
  expect(figuresIn('tables')).not.toEqual([]);
});

test.each(charts)('$language/$id draws in stock Vega-Lite', async ({ language, id, cells }) => {
  const text = read(`${language}/charts/${id}.vl.json`);
  expect(text).not.toMatch(/"scale": null|var\(|url\(|"url":/);
  const { warnings, compiled, marks, svg } = await drawStock(JSON.parse(text));
  expect(warnings).toEqual([]);
  expect(svg).not.toMatch(/NaN|undefined/);
  expect(compiled.scales.length).toBeGreaterThan(1);

  const drawn = [...marks('rect'), ...marks('symbol')].map(({ datum }) => [
    [datum.tooltip.title, datum.position, datum.column].join(),
    // A scatter's point stands for two cells.
    'across' in datum ? [datum.across, datum.up] : [datum.value],
  ]);
  const stored = cells
    .map((cell) => findQuantity(facts, cell))
    .map(({ value, k, n }) => value ?? (100 * k) / n);
  expect(ascending([...new Map(drawn).values()].flat())).toEqual(ascending(stored));
});

test.each(charts)(
  'the picture of $language/$id credits the author where it is due, and a page that shows it',
  ({ language, id }) => {
    const texts = [...read(`${language}/charts/${id}.svg`).matchAll(/<text.*?<\/text>/g)];
    const credits = texts.find(([text]) => text.includes('://'))[0].replace(/<[^>]+>/g, '');
    const { source } = JSON.parse(read(`${language}/charts/${id}.json`));
    const { name, authors } = sources.get('study');
    expect(credits.includes(authors)).toBe(source.includes(name[language]));
    const page = `${new URL(/https?:.*/.exec(credits)[0]).pathname}index.html`;
    expect(existsSync(`dist${page}`) && read(page)).toContain(`id="charts-${id}"`);
  },
);

test.each([...charts, ...figuresIn('tables')])(
  'the dataset page shows every value of $language/$list/$id',
  ({ language, list, id, dataset, cells }) => {
    const { document } = parseHTML(read(`${language}/datasets/${dataset}/index.html`));
    const links = document.getElementById(`${list}-${id}`).querySelectorAll('td a');
    const cards = cells.map((cell) => cell.split('#')[0].replace('.', '/#fact-'));
    expect([...links].map((link) => link.getAttribute('href').split('datasets/')[1])).toEqual(
      expect.arrayContaining(cards),
    );
  },
);

test('a rerun that differs gives the other count, unless its row already shows it', () => {
  const rowsOf = (page: string, value: string) =>
    [...parseHTML(read(`en/${page}/index.html`)).document.querySelectorAll('tr')]
      .map((row) => row.textContent.replace(/\s+/g, ' ').trim())
      .filter((text) => text.includes(value));
  expect(rowsOf('rerun', '252')).toEqual(['Spec 05 65 65 250 252 (differs)']);
  expect(rowsOf('changed-files', '250').join()).toContain('250 (rerun: 252)');
});
