// `escapes --since`: one run, judged on what a branch changed.
import { cpSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { fixturePath, strykerOf, unmarked } from '../reports/samples.ts';
import { answer, fn, repository, type Files } from './repository.ts';
import { fileWith, strykerJson } from './samples.ts';

const gate = (run: string, ...flags: string[]) =>
  answer('escapes', run, '--since=main', '--max-escapes=0', ...flags);
const BASE = { 'src/a.ts': fn('a', 'KS'), 'src/b.ts': fn('b', 'K') };

/** Makes the change, and judges a run of every marked file as it then is. */
function pullRequest(change: Files, ...flags: string[]) {
  repository(BASE).write(change);
  return gate(fileWith(strykerOf({ ...BASE, ...change })), ...flags);
}
const added = (code: string) => ({ 'src/a.ts': BASE['src/a.ts'] + code });

test.each<[string, Files, number, string[]]>([
  ['a tested function', added(fn('c', 'KK')), 0, []],
  ['an untested one', added(fn('c', 'KS')), 1, []],
  [
    'one with no mutant, beside a tested one',
    added(fn('c', 'K') + fn('d', 'y')),
    2,
    ['function-not-measured src/a.ts (d)'],
  ],
  [
    'a method with no mutant',
    added('class Aa {\n  get b() { return y; }\n}'),
    2,
    ['function-not-measured src/a.ts (Aa.b)'],
  ],
  ['a callback with no mutant', added('on(K, () => y);'), 2, ['function-not-measured src/a.ts:4']],
  [
    'a constant with no mutant',
    added('const limit = 10;'),
    2,
    ['statement-not-measured src/a.ts:4'],
  ],
  [
    'a file that was not mutated',
    { 'src/[id].tsx': fn('c', 'y') },
    2,
    ['not-mutated src/[id].tsx (c)'],
  ],
  [
    'source that is named like a setting',
    { 'src/app.config.ts': fn('c', 'y') },
    2,
    ['not-mutated src/app.config.ts (c)'],
  ],
  [
    'a file of types',
    { 'src/types.ts': 'export type Id = string;' },
    2,
    ['not-mutated src/types.ts'],
  ],
  ['a crash', added(fn('c', 'KR')), 2, ['unjudged src/a.ts (c)']],
  ['an ignored mutant', added(fn('c', 'KI')), 2, ['unjudged src/a.ts (c)']],
  ['mostly timeouts', added(fn('c', 'KTTT')), 2, ['mass-timeouts src/a.ts (c)']],
  [
    'a comment that turns the tool off',
    { 'src/b.ts': `// Stryker disable all\n${fn('b', 'I')}` },
    2,
    ['turned-off src/b.ts (b)'],
  ],
  [
    'a type or an empty function beside measured code',
    added('type Id = string;\nfunction noop() {}'),
    0,
    [],
  ],
  [
    'a comment beside an old escape',
    { 'src/a.ts': fn('a', 'KS').replace('S;', 'S; // why') },
    0,
    [],
  ],
  ['imports alone', { 'src/index.ts': "export * from './a.ts';" }, 0, []],
  [
    'docs, settings, tests and declarations',
    {
      'README.md': 'a',
      'docs/a.js': 'a()',
      'vite.config.ts': 'a()',
      'src/a.test.ts': 'a()',
      'test/help.ts': 'a()',
      'src/a.d.ts': 'a()',
      'node_modules/a.ts': 'a()',
    },
    0,
    [],
  ],
])('%s', async (_, change, exit, said) => {
  expect(await pullRequest(change)).toMatchObject({ exit, said });
});

test('counts the changed lines that had a mutant, and lists the others', async () => {
  const change = added(
    'function c() {\n  // why\n  if (K) {\n    log();\n  }\n  return {\n    a: 1 + 2,\n  } as Sum;\n}\n',
  );
  const without = [{ path: 'src/a.ts', lines: [7, 9, 10, 11] }];
  expect((await pullRequest(change)).changedLines).toEqual({ total: 5, withMutant: 1, without });
  const { stdout } = await runCli(['escapes', fileWith(strykerOf(change)), '--since=main']);
  expect(stdout).toMatch(
    /100\.0% \(caught: 1 of 1\)[^]*had a mutant: 1 of 5[^]*src\/a\.ts:7, 9-11/,
  );
});

test('an edit on a line with no mutant is judged by its whole function', async () => {
  const source = (value: string) =>
    `function f() {\n  if (S) go();\n  return ${value};\n}\n${fn('g', 'K')}`;
  repository({ 'a.ts': source('y') }).write({ 'a.ts': source('z') });
  expect(await gate(fileWith(strykerOf({ 'a.ts': source('z') })))).toMatchObject({
    exit: 1,
    places: ['a.ts:2'],
  });
});

test('takes committed, uncommitted and new lines, follows a rename, and leaves what main gained', async () => {
  const lines = (...names: string[]) =>
    `function f() {\n${names.map((name) => `  ${name}(S);\n`).join('')}}\n`;
  const old = lines('one', 'two', 'three', 'four', 'five', 'six');
  const { git, write } = repository({
    'old.ts': old,
    'preço b.ts': lines('a', 'b'),
    'c.ts': fn('c', 'S'),
  });
  git('switch main');
  write({ 'c.ts': 'other();' });
  ['commit -am ahead', 'switch work', 'config diff.interHunkContext 5', 'mv old.ts a.ts'].forEach(
    git,
  );
  const now = {
    'a.ts': old.replace('one', 'uno').replace('four', 'cuatro'),
    'preço b.ts': lines('a', 'c'),
    'new.ts': fn('n', 'S'),
  };
  write({ 'a.ts': now['a.ts'] });
  git('commit -am edit');
  write(now);
  expect(await gate(fileWith(strykerOf({ ...now, 'c.ts': fn('c', 'S') })))).toMatchObject({
    exit: 1,
    places: ['a.ts:2', 'a.ts:5', 'preço b.ts:3', 'new.ts:2'],
  });
});

test.each([{ 'src/a.ts': ['Pending'] }, {}])(
  'a run of nothing, %j, passes for docs and not for code',
  async (files) => {
    const { write } = repository(BASE);
    const run = fileWith(strykerJson(files));
    write({ 'README.md': 'Hello' });
    expect(await gate(run)).toMatchObject({ exit: 0, said: [] });
    write(added(fn('c', 'y')));
    expect(await gate(run)).toMatchObject({ exit: 2, status: 'not-measured', score: null });
  },
);

test('--only leaves other files out on purpose, and not those that it matches', async () => {
  const change = { ...added(fn('c', 'K')), 'lib/d.ts': fn('d', 'y') };
  expect(await pullRequest(change, '--only=src')).toMatchObject({ exit: 0 });
  expect(await gate(fileWith(strykerOf(added(fn('c', 'K')))), '--only=*.ts')).toMatchObject({
    exit: 2,
  });
});

test('says what it cannot judge: another language, and deleted tests', async () => {
  const { git, write } = repository({ ...BASE, 'test/a.test.ts': 'check();' });
  write({ 'api/a.py': 'a()' });
  git('rm test/a.test.ts');
  const { stdout } = await runCli(['escapes', fileWith(strykerOf(BASE)), '--since=main']);
  expect(stdout).toMatch(/language: api\/a\.py[^]*removed from test\/a\.test\.ts/);
});

describe('a run that is not of the code as it is now', () => {
  const change = added(fn('c', 'K'));

  test('the source was edited, though not by its line endings', async () => {
    const { write } = repository(BASE);
    const run = fileWith(strykerOf(change));
    write({ 'src/a.ts': `\uFEFF${change['src/a.ts'].replaceAll('\n', '\r\n')}` });
    expect(await gate(run)).toMatchObject({ exit: 0 });
    write(added(fn('c', 'Ky')));
    expect(await gate(run)).toMatchObject({ exit: 2, said: ['stale-run src/a.ts'] });
    expect(await answer('escapes', run, '--max-escapes=9')).toMatchObject({ exit: 2 });
  });

  test('a test was edited', async () => {
    const { write } = repository({ ...BASE, 'a.test.ts': 'check();' });
    const run = fileWith(strykerOf(change, { testFiles: { 'a.test.ts': { source: 'check();' } } }));
    write(change);
    expect(await gate(run)).toMatchObject({ exit: 0 });
    write({ 'a.test.ts': '// check();' });
    expect(await gate(run)).toMatchObject({ exit: 2, said: ['stale-run a.test.ts'] });
  });

  test("Stryker's incremental mode may have missed a change to a helper", async () => {
    repository(BASE).write({ ...change, 'test/help.ts': 'a()' });
    const run = (config: object) =>
      fileWith(strykerOf(change, { config: { ...config, jsonReporter: { fileName: 'run' } } }));
    expect(await gate(run({ incremental: true }))).toMatchObject({
      exit: 2,
      said: ['stale-cache test/help.ts'],
    });
    expect(await gate(run({ incremental: true, force: true }))).toMatchObject({ exit: 0 });
  });

  test('it holds a file that the project lacks', async () => {
    repository(BASE).write(change);
    const run = fileWith(strykerOf({ ...change, 'src/gone.ts': fn('g', 'K') }));
    expect(await gate(run)).toMatchObject({ exit: 2, said: ['not-in-git src/gone.ts'] });
    expect(await answer('escapes', run)).toMatchObject({
      exit: 0,
      said: ['not-in-git src/gone.ts'],
    });
    expect((await gate(fileWith(strykerOf({ 'z.ts': 'K' })))).stderr).toContain(
      'is a file of this repository',
    );
  });
});

describe('a real run of mutmut', () => {
  const PRICE =
    'def total(price, qty):\n    return price * qty\n\n\ndef shipping(weight):\n    if weight > 10:\n        return 20\n    return 5\n';
  const TAX = 'def tax(amount):\n    return amount * 2 + 1\n';
  const DECORATED =
    'import functools\ndef tax(amount):\n    return 1 + amount * 2\n\n\n@functools.cache\ndef discount(p):\n    if p > 100:\n        return p - 30\n    return p - 3\n';
  const run = (side: string) => fixturePath(`mutmut/decorated/${side}`);
  const project = (tax: string) =>
    repository({ 'shop/price.py': PRICE, 'shop/tax.py': tax, 'tests/test_tax.py': 'check()\n' });

  test('names a decorated function beside a tested edit', async () => {
    project(TAX).write({ 'shop/tax.py': DECORATED });
    expect(await gate(run('head'))).toMatchObject({
      exit: 2,
      said: ['decorated-function shop/tax.py (discount)'],
      changedLines: { total: 4, withMutant: 1, without: [{ lines: [8, 9, 10] }] },
    });
  });

  test.each([
    [TAX, 0],
    [`def refund(p):\n    return p * 9 - 1\n\n\n${TAX}`, 2],
    [`${TAX}def refund(p):\n    return p * 9 - 1\n`, 2],
    [TAX.replace('+ 1', '+ 7'), 2],
    [`# Two\n# comments\n${TAX}`, 2],
  ])('is of %j only if nothing moved or changed: exit %i', async (now, exit) => {
    project('').write({ 'shop/tax.py': now });
    expect(await gate(run('base'))).toMatchObject({
      exit,
      said: exit ? ['stale-run shop/tax.py'] : [],
    });
  });

  test('is stale while it keeps its copy of a deleted test', async () => {
    const { git, write } = project('');
    cpSync(run('base'), 'mutants', { recursive: true });
    write({ 'shop/tax.py': TAX, 'mutants/tests/test_tax.py': 'check()\n' });
    expect(await gate('mutants')).toMatchObject({ exit: 0 });
    git('rm tests/test_tax.py');
    expect(await gate('mutants')).toMatchObject({ exit: 2, said: ['stale-run tests/test_tax.py'] });
  });

  test('is judged by function when it is a list with no lines', async () => {
    repository({ 'src/app/__init__.py': PRICE }).write({
      'src/app/__init__.py': PRICE.replace('20', '25'),
    });
    const list = fileWith('app.x_total__mutmut_1: survived\napp.x_shipping__mutmut_1: killed');
    expect(await gate(list)).toMatchObject({ exit: 0, total: { killed: 1, survived: 0 } });
  });
});

describe("a report's path", () => {
  const [old, now] = [fn('a', 'K'), fn('a', 'K') + fn('c', 'S')];
  const twins = { 'p/src/a.ts': old, 'q/src/a.ts': old };

  test('is the file whose code the report holds', async () => {
    repository({ 'src/a.ts': old, 'api/src/a.ts': old }).write({ 'api/src/a.ts': now });
    expect(await gate(fileWith(strykerOf({ 'src/a.ts': now })))).toMatchObject({
      exit: 1,
      places: ['src/a.ts:5'],
    });
  });

  test('is in the working folder when two files have that code', async () => {
    repository(twins, 'p').write({ 'p/src/a.ts': now, 'q/src/a.ts': now });
    expect(await gate(fileWith(strykerOf({ 'src/a.ts': now })))).toMatchObject({
      exit: 1,
      said: [],
    });
  });

  test('withholds the verdict when nothing tells two files apart', async () => {
    repository(twins).write({ 'p/src/a.ts': now, 'q/src/a.ts': now });
    expect(await gate(fileWith(strykerOf({ 'src/a.ts': now })))).toMatchObject({
      exit: 2,
      said: ['ambiguous-path p/src/a.ts, q/src/a.ts'],
    });
  });

  test("is a Kotlin file outside its package's folder, if the report is not older", async () => {
    const file = 'src/main/kotlin/Core.kt';
    const source = (sum: string) =>
      `package toll\nclass Core {\n  fun of(n: Int): Int {\n    return ${sum}\n  }\n}\n`;
    repository({ [file]: source('n') });
    writeFileSync(file, unmarked(source('n + 1')));
    const xml = readFileSync(
      fixturePath('split/pit-cross-module/core/target/pit-reports/mutations.xml'),
      'utf8',
    );
    const run = fileWith(xml.replaceAll('Core.java', 'Core.kt'));
    expect(await gate(run)).toMatchObject({ exit: 0, total: { killed: 2, uncovered: 0 } });
    utimesSync(run, 1, 1);
    expect(await gate(run)).toMatchObject({ exit: 2, said: ['stale-run toll/Core.kt'] });
  });
});

test.each(['--since=nowhere', '--since=-p'])('%s exits 2 and says how to fetch', async (flag) => {
  repository(BASE);
  expect(await answer('escapes', fileWith(strykerOf(BASE)), flag)).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining('fetch-depth: 0'),
  });
});

test.each([
  ['rewritten', 'const rate = 70;\n', 2],
  ['added', 'const rate = 7;\nconst cap = 9;\n', 0],
])('a constant with no mutant, %s beside a tested edit', async (_, constants, exit) => {
  const change = { 'a.ts': constants + fn('a', 'KK') };
  repository({ 'a.ts': `const rate = 7;\n${fn('a', 'K')}` }).write(change);
  expect(await gate(fileWith(strykerOf(change)))).toMatchObject({ exit });
});
