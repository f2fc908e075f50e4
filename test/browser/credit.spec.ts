// What the built pages and files say of each fact: its row, its origin and its calculation.
import { readFileSync } from 'node:fs';
import { LANGUAGES } from '../../src/text/language.ts';
import { builtPage, idsIn, plain, readJson } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
const rowOf = (id: string) => {
  const [dataset, key] = id.split('.');
  return builtPage(`en/datasets/${dataset}/`).getElementById(`fact-${key}`)!;
};

for (const language of LANGUAGES) {
  test(`each dataset's page has all its facts in one table, in ${language}`, () => {
    expect(idsIn('data/datasets')).not.toEqual([]);
    for (const id of idsIn('data/datasets')) {
      const facts = Object.entries(readJson(`data/datasets/${id}.json`).facts);
      const page = builtPage(`${language}/datasets/${id}/`);
      const rows = [...page.querySelectorAll('table > tbody > tr[id^=fact-]')];
      expect(
        rows.map((row) => row.id),
        id,
      ).toEqual(facts.map(([key]) => `fact-${key}`));
      expect(new Set(rows.map((row) => row.closest('table'))).size).toBeLessThan(2);
      const letters = (text: string) => text.replace(/[^\p{L}\d]/gu, '');
      for (const [at, [, { label }]] of facts.entries()) {
        expect(letters(textOf(rows[at]))).toContain(letters(plain(label[language])));
      }
    }
  });
}

for (const [id, source] of Object.entries({
  'test-net.caught': 'The study',
  'flow.study-measured': 'The study',
  'flow.weak-below': 'This site',
  'flow.small': 'This site',
  'flow.guide-steps': 'This site',
  'rerun.watcher-missed': 'This site',
  'two-checks.through': 'This site; The study',
})) {
  test(`${id} is credited to "${source}" on its row and in its download`, () => {
    expect(textOf(rowOf(id).querySelector('.tv-card-credit p'))).toBe(`Source: ${source}`);
    const [dataset, key] = id.split('.');
    expect(readJson(`dist/data/${dataset}.json`).credits[key].en).toBe(source);
  });
}

test('the chart of coverage by file is ours, wherever it stands', () => {
  const page = builtPage('en/datasets/coverage/');
  const footOf = (key: string) =>
    textOf(page.getElementById(`charts-coverage.${key}`)!.querySelector('.figure-foot p'));
  expect(footOf('by-file')).toBe('Source: This site');
  expect(footOf('against-mutation')).toBe('Source: The study');
  expect(textOf(page.querySelector('.byline'))).toContain('Also shows figures from: This site');

  const file = (format: string) =>
    readFileSync(`dist/en/charts/coverage.by-file.${format}`, 'utf8');
  const { source, cells } = JSON.parse(file('json'));
  expect(new Set([source, ...cells.map((cell) => cell.source)])).toEqual(new Set(['This site']));
  for (const format of ['csv', 'svg', 'vl.json']) {
    expect(file(format)).toContain('This site');
    expect(file(format)).not.toMatch(/The study|ArthurFigg/);
  }
});

test('a table of both origins names the origin of each cell in its download', () => {
  const { cells } = readJson('dist/en/tables/rerun.counts.json');
  expect(cells.slice(0, 2).map(({ source }) => source)).toEqual(['The study', 'This site']);
});

test("the short answer and the study's entry lead to the author", () => {
  expect(textOf(builtPage('en/short-answer/').querySelector('.byline'))).toContain('ArthurFigg');
  const entry = builtPage('pt/sources/').getElementById('source-study')!.closest('article')!;
  expect(
    entry.querySelector('a[href="https://github.com/ArthurFigg/claude-dev-flow"]'),
  ).not.toBeNull();
});

for (const [id, said] of Object.entries({
  'test-net.missed': [
    '(65 − 56) out of 65 = 9 of 65',
    '65: the total in “56 of 65”',
    '56: Planted bugs',
  ],
  'flow.measured': ['0 + 3 + 4 = 7', '3: Steps that our map marks “Measured once”'],
  'limits-rule.escapes-change': ['(85 − 113) ÷ 113 = -25%'],
  'two-checks.by-tests': ['Taken from: 56: Planted bugs'],
})) {
  test(`${id} shows its calculation`, () => {
    const row = rowOf(id).querySelectorAll('p');
    for (const words of said) expect([...row].map(textOf).join(' ')).toContain(words);
  });
}

test('every fact that a calculation takes is named under it', () => {
  const formulas = idsIn('data/datasets').flatMap((id) => [
    ...builtPage(`en/datasets/${id}/`).querySelectorAll('tr div:has(> .tv-card-input)'),
  ]);
  expect(formulas).not.toEqual([]);
  for (const block of formulas) {
    const [formula, ...parts] = block.children;
    const named = parts.map((part) => textOf(part.querySelector('a') ?? part));
    expect(named).toEqual(expect.arrayContaining([...formula.querySelectorAll('a')].map(textOf)));
  }
});
