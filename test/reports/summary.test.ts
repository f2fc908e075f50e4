import { expect, test } from 'vitest';
import { caughtIn, escapesIn, totalOf } from '../../src/reports/counts.ts';
import { OUTCOMES, type Outcome } from '../../src/reports/model.ts';
import { summarize } from '../../src/reports/summary.ts';
import { counts, moduleOf, runOf } from './samples.ts';

test('adds counts up', () => {
  const all = counts(1, 2, 4, 8, 16);
  expect([caughtIn(all), escapesIn(all), totalOf(all)]).toEqual([9, 6, 31]);
});

test('counts every outcome once', () => {
  expect(summarize(runOf(...OUTCOMES)).total).toEqual(counts(1, 1, 1, 1, 4));
});

test('scores timeouts as caught and uncovered as escaped, and leaves the rest out', () => {
  const run = runOf('killed', 'killed', 'timeout', 'survived', 'uncovered', 'ignored');
  expect(summarize(run)).toMatchObject({ usable: true, score: 3 / 5, warnings: [] });
});

test.each<[Outcome[], string, object]>([
  [[], 'empty', {}],
  [['pending', 'pending'], 'aborted', { total: 2 }],
  [['killed', 'killed', 'pending'], 'unfinished', { count: 1 }],
  [['uncovered', 'uncovered'], 'no-test-ran', { total: 2 }],
  [['timeout'], 'no-test-ran', { total: 1 }],
  [['error', 'ignored'], 'no-test-ran', { total: 2 }],
])('gives %j no score: %s', (outcomes, code, params) => {
  const { usable, score, warnings } = summarize(runOf(...outcomes));
  expect([usable, score, warnings]).toEqual([false, undefined, [{ code, params }]]);
});

test('a suite that kills nothing is usable, unless the report says that it never ran', () => {
  expect(summarize(runOf('survived'))).toMatchObject({ usable: true, score: 0 });
  const untested = (...outcomes: Outcome[]) =>
    summarize({ ...runOf(...outcomes), survivorsUntested: true });
  expect(untested('survived').warnings).toEqual([{ code: 'no-test-ran', params: { total: 1 } }]);
  expect(untested('survived', 'killed').usable).toBe(true);
});

test('a survivors-only list has no score, and an aborted one is only called aborted', () => {
  const listed = (outcome: Outcome) => summarize({ ...runOf(outcome), survivorsOnly: true });
  expect(listed('uncovered')).toMatchObject({
    usable: true,
    score: undefined,
    warnings: [{ code: 'survivors-only', params: {} }],
  });
  expect(listed('pending').warnings.map(({ code }) => code)).toEqual(['aborted']);
});

test('warns of statuses that it does not know', () => {
  expect(summarize(runOf('killed', 'unknown')).warnings).toEqual([
    { code: 'unknown-status', params: { count: 1, files: 'a.py' } },
  ]);
});

test('orders modules and functions by survived plus uncovered', () => {
  const worst = moduleOf('b', ['survived', 'uncovered', 'uncovered', 'killed']);
  ['f', 'g', 'g', undefined].forEach((name, index) => (worst.mutants[index]!.function = name));
  const modules = [moduleOf('a', ['survived', 'survived']), worst, moduleOf('c', ['timeout'])];
  const summary = summarize({ tool: 'tool', modules });
  expect(summary.modules.map(({ path }) => path)).toEqual(['b', 'a', 'c']);
  expect(summary.modules[0]!.functions).toEqual([
    { name: 'g', counts: counts(0, 0, 2) },
    { name: 'f', counts: counts(0, 1) },
    { name: undefined, counts: counts(1, 0) },
  ]);
});
