import { expect, test } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { fileWith, resultsText, strykerJson } from './samples.ts';

const WEAK = strykerJson({ 'a.ts': ['Killed', 'Survived', 'NoCoverage', 'NoCoverage'] });
const STRONG = strykerJson({ 'a.ts': ['Killed', 'Killed', 'Killed', 'Survived'] });

const compare = (before: string, after: string, ...flags: string[]) =>
  runCli(['compare', fileWith(before), fileWith(after), ...flags]);

test('--json has the promised shape', async () => {
  expect(JSON.parse((await compare(WEAK, STRONG, '--json')).stdout!)).toEqual({
    before: { killed: 1, survived: 1, uncovered: 2, timeout: 0, other: 0 },
    after: { killed: 3, survived: 1, uncovered: 0, timeout: 0, other: 0 },
    newlyCaught: 2,
    newlyEscaped: 0,
    verdict: 'better',
    status: 'pass',
    accepted: { escapes: 0, unmeasured: 0 },
    warnings: [],
  });
});

test.each([
  ['better', 0, WEAK, STRONG, /^Better/m],
  ['same', 0, WEAK, WEAK, /^No gain/m],
  ['worse', 1, STRONG, WEAK, /^Worse/m],
  ['not-comparable', 2, WEAK, resultsText('killed'), /different tools[^]*^No verdict/m],
])('%s exits %i', async (verdict, exit, before, after, words) => {
  expect(await compare(before, after)).toEqual({ exit, stdout: expect.stringMatching(words) });
  const json = await compare(before, after, '--json');
  expect([json.exit, JSON.parse(json.stdout!).verdict]).toEqual([exit, verdict]);
});

test('the table shows the change, and the newly escaped are always listed', async () => {
  const { stdout } = await compare(STRONG, WEAK);
  expect(stdout).toContain(`           Before  After  Change
Killed          3      1      -2
Survived        1      1       0
Uncovered       0      2      +2
Timed out       0      0       0
Other           0      0       0
Escapes         1      3      +2
`);
  expect(stdout).toContain('a.ts:2  ConditionalExpression  (killed -> survived)');
});

test('the newly caught are listed on request', async () => {
  expect((await compare(WEAK, STRONG)).stdout).not.toContain('a.ts:2');
  expect((await compare(WEAK, STRONG, '--list')).stdout).toContain(
    'a.ts:2  ConditionalExpression  (survived -> killed)\n  - if (a < b) go();',
  );
});

test('an aborted second run shows no drop in escapes', async () => {
  const aborted = resultsText('not checked', 'not checked');
  const { exit, stdout } = await compare(resultsText('killed', 'survived'), aborted);
  expect(exit).toBe(2);
  expect(stdout).toMatch(/After: .*aborted/);
  expect(stdout).not.toContain('Change');
});

test('runs without the code say that it was not compared', async () => {
  const text = resultsText('killed', 'survived');
  expect((await compare(text, text)).stdout).toContain('matched by name alone');
});

test('changed code points to `changes`, and gives no count that it does not know', async () => {
  const longer = strykerJson({ 'a.ts': ['Killed', 'Survived', 'Survived', 'Survived', 'Killed'] });
  const { exit, stdout } = await compare(STRONG, longer, '--json');
  expect(exit).toBe(2);
  expect(JSON.parse(stdout!)).toMatchObject({ newlyCaught: null, newlyEscaped: null });
  for (const flags of [[], ['--json'], ['--markdown']]) {
    expect((await compare(STRONG, longer, ...flags)).stdout).toContain('teste-verde changes');
  }
});

test('silenced escapes exit 2, and are not shown as a fall in the escapes', async () => {
  const silenced = strykerJson({ 'a.ts': ['Killed', 'Ignored', 'Ignored', 'Ignored'] });
  const { exit, stdout } = await compare(WEAK, silenced);
  expect(exit).toBe(2);
  expect(stdout).toMatch(/^Newly caught +0$[^]*^No verdict/m);
  expect(stdout).not.toMatch(/^Escapes/m);
});

test('--json with --list names the move of each mutant', async () => {
  const { list } = JSON.parse((await compare(STRONG, WEAK, '--json', '--list')).stdout!);
  expect(list).toMatchObject([
    { kind: 'newlyEscaped', line: 2, was: 'killed', outcome: 'survived' },
    { kind: 'newlyEscaped', line: 3, was: 'killed', outcome: 'uncovered' },
  ]);
});
