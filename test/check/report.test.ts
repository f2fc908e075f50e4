import { expect, test } from 'vitest';
import { checkProject } from '../../src/check/check.ts';
import { formatProblems, formatSuccess } from '../../src/check/report.ts';
import { EN, projectAfter, say } from './tiny-site.ts';

const report = (text) =>
  formatProblems(checkProject(projectAfter((site) => (site[EN] += text)))).split('\n');

test('problems of different rules come in one run, in reading order, with a total', () => {
  expect(report('7 [8](fact:net.caught#k)').map((line) => line.replace(/: ".*/, ''))).toEqual([
    `${EN}:12:1 bare-number`,
    `${EN}:12:3 wrong-number`,
    '',
    '2 problems. docs/rules.md explains each rule.',
  ]);
  expect(report('7').at(-1)).toBe('1 problem. docs/rules.md explains each rule.');
});

test('a pass says how much was checked', () => {
  expect(formatSuccess(projectAfter(say('[9](fact:net.missed) in [three ways](plain:)')))).toBe(
    'No problems: 4 cited numbers, 2 note files, 2 facts, 1 datasets. Claims cited: 0. Marked as plain: 2; as names: 0.',
  );
});
