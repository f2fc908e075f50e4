// Inputs that look better than the tests are.
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/reports/compare.ts';
import { judgeRun } from '../../src/reports/escapes.ts';
import type { Outcome, Run } from '../../src/reports/model.ts';
import { readRun } from '../../src/reports/read.ts';
import { summarize } from '../../src/reports/summary.ts';
import { filesOf, fixture, fixtureText, meta, moduleOf, read, report, runOf } from './samples.ts';

const times = (count: number, outcome: Outcome) => Array<Outcome>(count).fill(outcome);
const codesOf = (run: Run) => summarize(run).warnings.map(({ code }) => code);

test.each<[number, number, Outcome, boolean]>([
  [1, 1000, 'error', true],
  [2, 4, 'ignored', false],
  [3, 60, 'ignored', true],
  [3, 61, 'ignored', false],
  [9, 1000, 'ignored', false],
  [10, 1000, 'ignored', true],
])('%i of %i mutants in %s get a warning: %s', (count, total, outcome, warned) => {
  const run = runOf(...times(count, outcome), ...times(total - count, 'survived'));
  expect(codesOf(run)).toEqual(warned ? ['unjudged'] : []);
});

test.each([
  [20, 0, []],
  [1, 2, []],
  [3, 3, []],
  [2, 3, ['mass-timeouts']],
  [30, 10, []],
  [29, 10, ['mass-timeouts']],
  [1, 39, ['mass-timeouts']],
])('%i kills beside %i timeouts get %j', (kills, timeouts, codes) => {
  const run = runOf(...times(kills, 'killed'), ...times(timeouts, 'timeout'));
  expect(codesOf(run)).toEqual(codes);
  expect(judgeRun(run, { limit: 0 }).decision.status).toBe(codes[0] ? 'not-measured' : 'pass');
});

test('one file of timeouts is not lost in a large run', () => {
  const modules = [moduleOf('a', times(500, 'killed')), moduleOf('b', times(4, 'timeout'))];
  expect(summarize({ tool: 'tool', modules }).warnings).toEqual([
    { code: 'mass-timeouts', params: { count: 4, files: 'b' } },
  ]);
});

test.each([
  ['stryker-net/filtered.json', 1, 'pass', []],
  ['cargo-mutants/unviable', 0, 'pass', []],
  ['stryker/strong.json', 1, 'pass', []],
  ['stryker/strong.json', 0, 'fail', []],
  ['stryker/stryker-incremental.json', 99, 'not-measured', ['incremental']],
  ['cargo-mutants/iterate', 99, 'not-measured', ['earlier-catches-omitted']],
  ['cargo-mutants/baseline-skip', 99, 'not-measured', ['baseline-skipped']],
  ['mutmut/after-results.txt', 99, 'not-measured', ['survivors-only']],
])('%s with %i escapes allowed is %s', async (name, limit, status, codes) => {
  const { decision, warnings } = judgeRun(await readRun(fixture(name)), { limit });
  expect([decision.status, warnings.map(({ code }) => code)]).toEqual([status, codes]);
});

test('a run of cargo-mutants with --iterate is never blamed on other code, or on no tests', async () => {
  const [whole, rest] = [
    await readRun(fixture('cargo-mutants/before')),
    await readRun(fixture('cargo-mutants/iterate')),
  ];
  expect(compare(whole, rest).warnings).toMatchObject([
    { code: 'earlier-catches-omitted', run: 'after' },
  ]);
  const nothingLeft = filesOf({ 'mutants.json': '[]', 'previously_caught.txt': 'a\nb\n' });
  expect(codesOf(await readRun(nothingLeft))).toEqual(['earlier-catches-omitted']);
});

test("compare gives no verdict on kills that came from mutmut's cache", async () => {
  const run = (exit: number, first: number, second: number) =>
    read(
      meta(
        { 'a.x_f__mutmut_1': 1, 'a.x_f__mutmut_2': exit },
        { durations_by_key: { 'a.x_f__mutmut_1': first, 'a.x_f__mutmut_2': second } },
      ),
    );
  const before = await run(0, 0.344078, 0.227244);
  expect(compare(before, await run(1, 0.344078, 0.2)).warnings).toMatchObject([
    { code: 'stale-cache' },
  ]);
  expect(compare(before, await run(1, 0.3, 0.2)).verdict).toBe('better');
  expect(compare(before, before).verdict).toBe('same');
});

test.each<[number, Outcome, Outcome, number, string]>([
  [46, 'survived', 'ignored', 1, 'not-comparable'],
  [81, 'killed', 'error', 0, 'not-comparable'],
  [43, 'timeout', 'survived', 0, 'not-comparable'],
  [43, 'survived', 'timeout', 0, 'not-comparable'],
  [1, 'killed', 'error', 11, 'not-comparable'],
  [1, 'survived', 'ignored', 11, 'not-comparable'],
  [43, 'killed', 'timeout', 0, 'not-comparable'],
  [2, 'survived', 'timeout', 1, 'better'],
  [43, 'timeout', 'killed', 0, 'same'],
  [43, 'error', 'error', 1, 'better'],
])('%i from %s to %s, beside %i newly caught, is %s', (count, from, to, caught, verdict) => {
  const comparison = compare(
    runOf('killed', ...times(count, from), ...times(caught, 'survived')),
    runOf('killed', ...times(count, to), ...times(caught, 'killed')),
  );
  expect([comparison.verdict, comparison.newlyCaught.length]).toEqual([verdict, caught]);
});

describe('survivors that faced no test', () => {
  const strong = fixtureText('stryker/strong.json');
  function untested(name: string) {
    let left = 5;
    const edited = JSON.parse(strong, (_, value) =>
      value?.status === 'Killed' && left-- > 0
        ? { ...value, status: 'Survived', testsCompleted: 0 }
        : value,
    );
    return read(JSON.stringify({ ...edited, framework: { name } }));
  }

  test('get a warning, and are neither better nor worse', async () => {
    const [run, sound] = [await untested('StrykerJS'), await read(strong)];
    expect(summarize(run).warnings).toMatchObject([
      { code: 'untested-survivors', params: { count: 5 } },
    ]);
    expect(compare(sound, run)).toMatchObject({ verdict: 'not-comparable', newlyEscaped: [] });
    expect(compare(run, sound)).toMatchObject({ verdict: 'same', newlyCaught: [] });
  });

  test('are ordinary in Infection, which is told to mutate uncovered code', async () => {
    expect(codesOf(await untested('Infection'))).toEqual(['uncovered-omitted']);
    const covered = report([{ status: 'Killed' }, { status: 'NoCoverage' }], '', {
      framework: { name: 'Infection' },
    });
    expect(codesOf(await read(covered))).toEqual([]);
  });
});

test("pytest's internal error is called out, and is no gain", async () => {
  const run = (exit: number) => read(meta({ 'a.x_f__mutmut_1': 1, 'a.x_f__mutmut_2': exit }));
  expect(summarize(await run(3)).warnings).toMatchObject([
    { code: 'crash-kills', params: { count: 1 } },
  ]);
  expect(compare(await run(0), await run(3)).verdict).toBe('not-comparable');
});

test.each([
  ['reports/stryker-incremental.json', ['incremental']],
  ['standard input', ['incremental']],
  ['reports/mutation/mutation.json', []],
])('a report of an incremental run, as %s, gets %j', async (name, codes) => {
  expect(codesOf(await read(fixtureText('stryker/stryker-incremental.json'), name))).toEqual(codes);
});
