// Inputs that look better than the tests are.
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/reports/compare.ts';
import type { Outcome, Run } from '../../src/reports/model.ts';
import { summarize } from '../../src/reports/summary.ts';
import { fixtureText, meta, read, report, runOf } from './samples.ts';

const times = (count: number, outcome: Outcome) => Array<Outcome>(count).fill(outcome);
const codesOf = (run: Run) => summarize(run).warnings.map(({ code }) => code);

test.each<[number, number, Outcome, boolean]>([
  [2, 4, 'error', false],
  [3, 60, 'error', true],
  [3, 61, 'ignored', false],
  [9, 1000, 'ignored', false],
  [10, 1000, 'ignored', true],
])('%i of %i mutants in %s get a warning: %s', (count, total, outcome, warned) => {
  const run = runOf(...times(count, outcome), ...times(total - count, 'survived'));
  expect(codesOf(run)).toEqual(warned ? ['unjudged'] : []);
});

test.each<[Outcome[], string[]]>([
  [times(19, 'killed'), []],
  [times(20, 'killed'), ['all-killed']],
  [[...times(20, 'killed'), 'uncovered'], ['all-killed']],
  [[...times(20, 'killed'), 'survived'], []],
])('calls out a sizeable run with no survivor (%#)', (outcomes, codes) => {
  expect(codesOf(runOf(...outcomes))).toEqual(codes);
});

test.each<[number, Outcome, Outcome, number, string]>([
  [46, 'survived', 'ignored', 1, 'not-comparable'],
  [81, 'killed', 'error', 0, 'not-comparable'],
  [43, 'timeout', 'survived', 0, 'not-comparable'],
  [43, 'survived', 'timeout', 0, 'not-comparable'],
  [10, 'killed', 'error', 9, 'not-comparable'],
  [10, 'killed', 'error', 10, 'same'],
  [10, 'killed', 'error', 11, 'better'],
  [10, 'survived', 'ignored', 11, 'better'],
  [2, 'killed', 'error', 0, 'same'],
  [43, 'killed', 'timeout', 0, 'same'],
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
    expect(summarize(run).warnings).toEqual([{ code: 'untested-survivors', params: { count: 5 } }]);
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
  expect(summarize(await run(3)).warnings).toEqual([{ code: 'crash-kills', params: { count: 1 } }]);
  expect(compare(await run(0), await run(3)).verdict).toBe('same');
});

test.each([
  ['reports/stryker-incremental.json', ['incremental']],
  ['standard input', ['incremental']],
  ['reports/mutation/mutation.json', []],
])('a report of an incremental run, as %s, gets %j', async (name, codes) => {
  expect(codesOf(await read(fixtureText('stryker/stryker-incremental.json'), name))).toEqual(codes);
});
