import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatScore, scoreSentences } from '../../scripts/score.ts';
import { problemLines } from '../../src/check/report.ts';
import { readProject } from '../../src/project/read.ts';

const FIXTURES = 'test/check/fixtures';

// The facts and claims that the sentences cite, as they stood when the sentences were written.
const project = readProject(`${FIXTURES}/scored`);
const scoreOf = (name) => scoreSentences(readFileSync(`${FIXTURES}/${name}`, 'utf8'), project);

// The rules were fitted to these. A row that they still misjudge is marked "known".
describe.each(['sentences.tsv', 'other-wordings.tsv'])('%s', (name) => {
  const scored = scoreOf(name).filter(({ kind }) => !kind.startsWith('known'));
  test.each(scored.filter(({ isTrue }) => isTrue))('passes: $sentence', ({ violations }) => {
    expect(problemLines(violations)).toEqual([]);
  });
  test.each(scored.filter(({ isTrue }) => !isTrue))('stops: $sentence', ({ violations }) => {
    expect(violations).not.toEqual([]);
  });
});

// The rules were never fitted to this one. To fit them, move it into other-wordings.tsv first.
test('blind.tsv meets the targets', () => {
  const scored = scoreOf('blind.tsv');
  const stopped = (some) =>
    some.filter(({ violations }) => violations.length > 0).length / some.length;
  const falses = scored.filter(({ isTrue }) => !isTrue);
  expect(stopped(falses.filter(({ kind }) => kind.startsWith('claim')))).toBeGreaterThanOrEqual(
    0.9,
  );
  expect(stopped(falses)).toBeGreaterThanOrEqual(0.75);
  expect(stopped(scored.filter(({ isTrue }) => isTrue))).toBeLessThanOrEqual(0.1);
});

describe('scoring a table', () => {
  const score = (...rows) => formatScore(scoreSentences(rows.join('\r\n'), project));

  test('it lists what was misjudged, from a table as a spreadsheet saves it', () => {
    const report = score(
      '\uFEFFtruth\tkind\ten',
      'FALSE\tunseen\tThe sky is green.',
      'false\tclaim\tIt [caught few](claim:code-reading.most).',
      'true\tbare\tIt has 7 parts.',
      '',
    );
    expect(report.split('\n')).toEqual([
      'passed (unseen): The sky is green.',
      'refused (bare): It has 7 parts.',
      '  "7" is a number with no citation.',
      'False claim links stopped: 1 of 1.',
      'False sentences stopped: 1 of 2.',
      'True sentences refused: 1 of 1.',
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
