import { unzipSync, strFromU8 } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkProject } from '../../src/check/check.ts';
import { problemLines } from '../../src/check/report.ts';
import { formatScore, scoreSentences } from '../../src/check/score.ts';
import { loadProject } from '../../src/project/load.ts';
import { DATASET, projectAfter } from './tiny-site.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

// The facts and claims that the sentences cite, as they stood when the sentences were written.
const project = projectAfter((site) => {
  for (const list of ['facts', 'claims']) {
    for (const [id, spec] of Object.entries(JSON.parse(fixture(`${list}.json`).toString()))) {
      const [dataset, key] = id.split('.');
      const path = `data/datasets/${dataset}.json`;
      site[path] ??= { ...site[DATASET], facts: {}, claims: {}, charts: {} };
      site[path][list][key] = spec;
    }
  }
  const [step] = site['data/flow.json'].steps;
  const { steps } = JSON.parse(readFileSync('data/flow.json', 'utf8'));
  site['data/flow.json'].steps = steps.map(({ id }) => ({ ...step, id }));
  site['data/names.json'] = readFileSync('data/names.json', 'utf8');
  site['data/units.json'] = readFileSync('data/units.json', 'utf8');
});

// The rules were never fitted to blind.tsv. A row that they misjudge is marked "known".
const SCORES = Object.fromEntries(
  ['sentences.tsv', 'other-wordings.tsv', 'blind.tsv'].map((name) => [
    name,
    scoreSentences(fixture(name).toString(), project),
  ]),
);

function stopped(name, truth) {
  const some = SCORES[name].filter(({ isTrue }) => isTrue === truth);
  return { k: some.filter(({ violations }) => violations.length > 0).length, n: some.length };
}

describe.each(Object.keys(SCORES))('%s', (name) => {
  const scored = SCORES[name].filter(({ kind }) => !kind.startsWith('known'));
  test('at least 80% of the false are stopped, and at most 10% of the true', () => {
    const rate = ({ k, n }) => k / n;
    expect(rate(stopped(name, false))).toBeGreaterThanOrEqual(0.8);
    expect(rate(stopped(name, true))).toBeLessThanOrEqual(0.1);
  });
  test.each(scored.filter(({ isTrue }) => isTrue))('passes: $sentence', ({ violations }) => {
    expect(problemLines(violations)).toEqual([]);
  });
  test.each(scored.filter(({ isTrue }) => !isTrue))('stops: $sentence', ({ violations }) => {
    expect(violations).not.toEqual([]);
  });
});

describe('scoring a table', () => {
  const score = (...rows) => formatScore(scoreSentences(rows.join('\r\n'), project));

  test('it lists what was misjudged, from a table as a spreadsheet saves it', () => {
    const report = score(
      '\uFEFFtruth\tkind\ten',
      'FALSE\tunseen\tThe sky is green.',
      'false\tvague\tHundreds escaped.',
      'true\tbare\tIt has 7 parts.',
      '',
    );
    expect(report.split('\n')).toEqual([
      'passed (unseen): The sky is green.',
      'refused (bare): It has 7 parts.',
      '  "7" is a number with no citation.',
      'False sentences stopped: 1 of 2, 1 of them by a warning alone.',
      'True sentences refused: 1 of 1, 0 of them by a warning alone.',
    ]);
  });

  test.each([
    ['false\t[7](fact:net.nothing)', 'Line 2 cites net.nothing, which does not exist.'],
    ['false,Commas', 'Line 2 needs "true" or "false"'],
    ['', 'There is no sentence'],
  ])('it refuses the row %j', (row, message) => {
    expect(() => score('truth\ten', row)).toThrow(message);
  });
});

test('the notes and data of the first release still pass, with warnings at most', () => {
  const files = Object.entries(unzipSync(fixture('first-release.zip')))
    .filter(([path]) => !path.endsWith('/'))
    .map(([path, bytes]) => [path, strFromU8(bytes)]);
  const released = loadProject(new Map(files));
  expect(released.notes.en.size).toBe(42);
  expect(problemLines(checkProject(released).filter(({ warning }) => !warning))).toEqual([]);
});
