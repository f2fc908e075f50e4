import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { strykerOf } from '../reports/samples.ts';
import { fileWith, folderOf, resultsText, strykerJson } from './samples.ts';

const REPORT = strykerJson({
  'a.ts': ['Killed', 'Timeout', 'Survived'],
  'b.ts': ['Survived', 'NoCoverage', 'CompileError'],
});
const meta = (name: string, code: number) =>
  JSON.stringify({ exit_code_by_key: { [`app.${name}.x_f__mutmut_1`]: code } });

test('--json has the promised shape, worst module first', async () => {
  const { exit, stdout } = await runCli(['escapes', fileWith(REPORT), '--json']);
  expect(exit).toBe(0);
  expect(JSON.parse(stdout!)).toEqual({
    tool: 'StrykerJS',
    total: { killed: 1, survived: 2, uncovered: 1, timeout: 1, other: 1 },
    score: 2 / 5,
    functions: [
      { path: 'b.ts', killed: 0, survived: 1, uncovered: 1, timeout: 0, other: 1 },
      { path: 'a.ts', killed: 1, survived: 1, uncovered: 0, timeout: 1, other: 0 },
    ],
    modules: [
      { path: 'b.ts', killed: 0, survived: 1, uncovered: 1, timeout: 0, other: 1 },
      { path: 'a.ts', killed: 1, survived: 1, uncovered: 0, timeout: 1, other: 0 },
    ],
    warnings: [],
  });
});

test('the table lines up, and --list adds each escape with its change', async () => {
  const { stdout } = await runCli(['escapes', '--list', fileWith(REPORT)]);
  expect(stdout)
    .toContain(`StrykerJS: 3 escaped (survived plus uncovered). Score: 40.0% (caught: 2 of 5).

Escapes  Killed  Survived  Uncovered  Timed out  Other  Module
      2       0         1          1          0      1  b.ts
      1       1         1          0          1      0  a.ts
      3       1         2          1          1      1  Total
`);
  expect(stdout).toContain(`a.ts:3  ConditionalExpression  (survived)
  - if (a < b) go();
  + if (false) go();
`);
});

test('a folder is searched, past clutter and a link that loops', async () => {
  const folder = folderOf({
    'app/a.py.meta': meta('a', 0),
    'app/b.py.meta': meta('b', 1),
    '.venv/c.py.meta': meta('c', 0),
  });
  symlinkSync(folder, join(folder, 'app', 'loop'), 'junction');
  const { stdout } = await runCli(['escapes', folder]);
  expect(stdout).toMatch(/^ +1 +1 +1 +0 +0 +0 {2}Total$/m);
  expect(stdout).toMatch(/^ +1 +0 +1 +0 +0 +0 {2}app\/a\.py {2}f$/m);
});

test('a list of survivors shows neither a score nor a count of killed', async () => {
  const { exit, stdout } = await runCli(['escapes', fileWith(resultsText('survived'))]);
  expect(exit).toBe(0);
  expect(stdout).not.toMatch(/Score|Killed/);
  expect(stdout).toContain('--all true');
});

test('one escape among thousands is not rounded to a full score', async () => {
  const text = resultsText('survived', ...Array(5000).fill('killed'));
  expect((await runCli(['escapes', fileWith(text)])).stdout).toContain('Score: 99.9%');
});

test('an aborted run exits 2 with its cause, and has JSON but no table', async () => {
  const path = fileWith(resultsText('not checked', 'not checked'));
  expect(await runCli(['escapes', path])).toEqual({
    exit: 2,
    stderr: expect.stringContaining('aborted'),
  });
  const { exit, stdout } = await runCli(['escapes', path, '--json']);
  expect(exit).toBe(2);
  expect(JSON.parse(stdout!)).toMatchObject({
    total: { other: 2 },
    warnings: expect.arrayContaining([expect.objectContaining({ code: 'aborted' })]),
  });
});

test.each([
  ['a missing path', () => 'no/such.json', /"no\/such\.json" does not exist/],
  ['a truncated report', () => fileWith(REPORT.slice(0, 200)), /truncated.*Known formats/],
  ['unknown text', () => fileWith('hello'), /known format/],
  ['an empty folder', () => folderOf({}), /teste-verde-cli-.*no file to read/],
])('%s exits 2 with no JSON', async (_, path, message) => {
  expect(await runCli(['escapes', path(), '--json'])).toEqual({
    exit: 2,
    stderr: expect.stringMatching(message),
  });
});

test("a report's text cannot drive the terminal", async () => {
  const text = 'a\u001b[2J\u009b\u202e\r.ts';
  const path = fileWith(strykerJson({ [text]: ['Killed', 'Survived'] }, text));
  const table = await runCli(['escapes', path, '--list']);
  const json = await runCli(['escapes', path, '--json']);
  const missing = await runCli(['escapes', text]);
  for (const output of [table.stdout, json.stdout, missing.stderr]) {
    expect(output).toContain('\\u001b[2J');
    expect(output!.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
  expect(JSON.parse(json.stdout!).modules[0].path).toBe(text);
});

test('a linked subfolder is read, and once only', async () => {
  const elsewhere = folderOf({ 'b.py.meta': meta('b', 0) });
  const folder = folderOf({ 'app/a.py.meta': meta('a', 1) });
  symlinkSync(elsewhere, join(folder, 'linked'), 'junction');
  symlinkSync(join(folder, 'app'), join(folder, 'again'), 'junction');
  symlinkSync(join(folder, '..'), join(folder, 'up'), 'junction');
  const { stdout } = await runCli(['escapes', folder, '--json']);
  expect(JSON.parse(stdout!).total).toMatchObject({ killed: 1, survived: 1 });
});

test.each([
  ['2', 1],
  ['3', 0],
])('three escapes with --max-escapes %s exit %i', async (limit, exit) => {
  const args = ['escapes', fileWith(REPORT), '--max-escapes', limit];
  const result = await runCli(args);
  expect([result.exit, /^Failed/m.test(result.stdout!)]).toEqual([exit, exit === 1]);
  expect((await runCli([...args, '--json'])).exit).toBe(exit);
});

test('--json with --list gives places and diffs, and the same counts as without', async () => {
  const json = async (...flags: string[]) =>
    JSON.parse((await runCli(['escapes', fileWith(REPORT), '--json', ...flags])).stdout!);
  const { list, ...rest } = await json('--list');
  expect(rest).toEqual(await json());
  expect(list).toHaveLength(3);
  expect(list[0]).toEqual({
    kind: 'escapes',
    path: 'a.ts',
    line: 3,
    mutant: 'ConditionalExpression',
    outcome: 'survived',
    diff: { original: 'if (a < b) go();', mutated: 'if (false) go();' },
  });
});

test('--lang pt words the table, the numbers and the warnings', async () => {
  const text = resultsText('segfault', 'segfault', 'segfault', 'killed', 'survived');
  const { stdout } = await runCli(['escapes', fileWith(text), '--lang', 'pt']);
  expect(stdout).toMatch(
    /Pontuação: 50,0%[^]*Sobreviventes[^]*Aviso: Mutantes que nenhum teste julgou: 3/,
  );
});

describe('--markdown', () => {
  const markdown = async (report: string, ...flags: string[]) =>
    (await runCli(['escapes', fileWith(report), '--markdown', ...flags])).stdout!;

  test("keeps a report's text as text", async () => {
    const text = await markdown(strykerJson({ '<b>|@ana': ['Killed', 'Survived'] }, 'x\n```\ny'));
    expect(text).toContain('| \\<b\\>\\|`@ana` | 1 | 1 | 1 | 0 | 0 | 0 |');
    expect(text).toContain(
      '  ````diff\n  - if (a < b) go();\n  + if (x\n  + ```\n  + y) go();\n  ````',
    );
  });

  test('lists thirty escapes, and all with --list', async () => {
    const report = strykerJson({ 'a.ts': Array(32).fill('Survived') });
    expect(await markdown(report)).toMatch(/a\.ts:30 [^:]*Not shown: 2\./);
    expect(await markdown(report, '--list')).toContain('a.ts:32 ');
  });

  test.each([[[]], [['--list']]])(
    'fits a GitHub comment with %j, and keeps the total',
    async (flags) => {
      const files = Array.from({ length: 1200 }, (_, at) => [
        `${'ç'.repeat(80)}/${at}.ts`,
        ['Killed', 'Survived'],
      ]);
      const text = await markdown(
        strykerJson(Object.fromEntries(files), 'x'.repeat(5000)),
        ...flags,
      );
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_536);
      expect(text).toMatch(/\| Total \| 1,200 \|[^]*Not shown/);
    },
  );

  test('of an unusable run is its cause, with no count', async () => {
    expect(await markdown(resultsText('not checked'))).toMatch(/^> Warning: .*aborted.*\n$/);
  });
});

test.each([
  '1. intro.js',
  '- a.js',
  '# a.js',
  '::error::x.js',
  '  ::stop-commands::x.js',
  'a##[error]x.js',
])('the file name %j starts no list, heading or CI command', async (name) => {
  const path = fileWith(strykerJson({ [name]: ['Killed', 'Survived'] }));
  const print = async (flag: string) => (await runCli(['escapes', path, flag])).stdout!;
  expect(await print('--markdown')).toMatch(/^- `.*\.js:2 .*`$/m);
  for (const flag of ['--list', '--markdown', '--json'])
    expect(await print(flag)).not.toMatch(/^\s*::|##\[/m);
  expect(JSON.parse(await print('--json')).modules[0].path).toBe(name);
});

test('a list folds the escapes that only change a string, and counts them as before', async () => {
  const path = fileWith(strykerOf({ 'a.ts': "const a = 'S' + K + S;\nconst b = 'S';" }));
  const print = (...flags: string[]) => runCli(['escapes', path, '--max-escapes=2', ...flags]);
  for (const flag of ['--list', '--markdown']) {
    const { exit, stdout } = await print(flag);
    expect([exit, stdout!.match(/\(survived\)/g)!.length]).toEqual([1, 1]);
    expect(stdout).toMatch(/3 escaped[^]*only change the text of a string: 2/);
  }
  expect((await print('--strings')).stdout!.match(/\(survived\)/g)).toHaveLength(3);
  const { list } = JSON.parse((await print('--json', '--list')).stdout!);
  expect(list.map(({ stringOnly }) => stringOnly)).toEqual([true, undefined, true]);
});
