import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { fixturePath, meta } from '../reports/samples.ts';
import { fileWith, folderOf, strykerJson } from './samples.ts';

async function escapes(run: string, ...flags: string[]) {
  const { exit, stdout, stderr } = await runCli(['escapes', run, '--json', '--list', ...flags]);
  const { list = [], warnings = [], total } = JSON.parse(stdout ?? '{}');
  // Without --list, a report is read in a quicker way.
  const brief = await runCli(['escapes', run, '--json', ...flags]);
  expect(JSON.parse(brief.stdout ?? '{}').total).toEqual(total);
  return {
    exit,
    stderr,
    total,
    places: list.map(({ path, line }: { path: string; line?: number }) => `${path}:${line ?? ''}`),
    codes: warnings.map(({ code }: { code: string }) => code),
  };
}

describe('--only', () => {
  const files = { 'src/a.ts': ['Survived'], 'src/ui/b.ts': ['NoCoverage'], 'lib/c.ts': ['Killed'] };

  test.each([
    [['src/*.ts'], ['src/a.ts:1']],
    [['b.ts'], ['src/ui/b.ts:1']],
    [['./src/ui/'], ['src/ui/b.ts:1']],
    [['src\\ui\\*'], ['src/ui/b.ts:1']],
    [
      ['**/{a,c}.ts', 'ui'],
      ['src/a.ts:1', 'src/ui/b.ts:1'],
    ],
  ])('%j', async (globs, places) => {
    const flags = globs.flatMap((glob) => ['--only', glob]);
    expect(await escapes(fileWith(strykerJson(files)), ...flags)).toMatchObject({
      exit: 0,
      places,
    });
  });

  test('refuses a pattern that matches nothing, even beside one that does', async () => {
    const result = await escapes(fileWith(strykerJson(files)), '--only=src', '--only=scr/**');
    expect(result).toMatchObject({ exit: 2, stderr: expect.stringMatching(/scr.*src\/a\.ts/) });
  });

  test('does not make an empty run usable', async () => {
    expect(await escapes(fileWith(strykerJson({})), '--only=a')).toMatchObject({ exit: 2 });
  });

  test('makes a run of one module whole, and no other', async () => {
    const run = fixturePath('mutmut/changes/library-head-scoped');
    expect(await escapes(run, '--only', '**/lists.py')).toMatchObject({
      exit: 0,
      total: { killed: 20, survived: 4, other: 0 },
      codes: [],
    });
    expect(await escapes(run, '--only', '*.py')).toMatchObject({ exit: 2, codes: ['unfinished'] });
  });
});

describe('--since', () => {
  const FOUR = 'one\ntwo\nthree\nfour\n';
  const SURVIVORS = Array(4).fill('Survived');

  /** A repository on a branch off `main`, entered at `folder`. */
  function repository(files: Record<string, string>, folder = '.') {
    const root = folderOf(files);
    const identity = [
      '-c',
      'user.name=t',
      '-c',
      'user.email=t@example.org',
      '-c',
      'commit.gpgsign=false',
    ];
    const git = (line: string) =>
      execFileSync('git', [...identity, ...line.split(' ')], { cwd: root, stdio: 'pipe' });
    ['init -b main', 'add -A', 'commit -m base', 'switch -c work'].forEach(git);
    const origin = process.cwd();
    process.chdir(join(root, folder));
    onTestFinished(() => process.chdir(origin));
    return { git, write: (path: string, text: string) => writeFileSync(join(root, path), text) };
  }
  /** Without the sample's source, which is not that of these files. */
  const since = (report: string, ...flags: string[]) =>
    escapes(fileWith(report.replaceAll('"source"', '"unused"')), '--since', 'main', ...flags);

  test('takes committed, uncommitted and new code, and not what main gained since', async () => {
    const { git, write } = repository({ 'a.ts': FOUR, 'preço b.ts': FOUR, 'c.ts': FOUR });
    git('switch main');
    write('c.ts', 'other\n');
    git('commit -am ahead');
    git('switch work');
    git('config diff.interHunkContext 5');
    write('a.ts', 'ONE\ntwo\nthree\nFOUR\n');
    git('commit -am edit');
    write('preço b.ts', 'one\nTWO\nthree\nfour\n');
    write('new.ts', 'one\n');
    const report = strykerJson({
      'a.ts': SURVIVORS,
      'preço b.ts': SURVIVORS,
      'c.ts': ['Pending'],
      'new.ts': ['NoCoverage'],
    });
    expect(await since(report, '--max-escapes', '0')).toMatchObject({
      exit: 1,
      places: ['a.ts:1', 'a.ts:4', 'preço b.ts:2', 'new.ts:1'],
      codes: [],
    });
  });

  test('takes a mutant whose later line changed or was deleted, and follows a rename', async () => {
    const { git, write } = repository({ 'old.ts': `${FOUR}five\nsix\nseven\n` });
    git('mv old.ts a.ts');
    write('a.ts', 'one\ntwo\nTHREE\nfour\nfive\nseven\n');
    const mutants = [
      [1, 1],
      [2, 3],
      [5, 5],
      [5, 6],
    ].map(([first, last]) => ({
      status: 'Survived',
      location: { start: { line: first }, end: { line: last } },
    }));
    const { places } = await since(JSON.stringify({ files: { 'a.ts': { mutants } } }));
    expect(places).toEqual(['a.ts:2', 'a.ts:5']);
  });

  test("prefers the working folder's file to its namesake in another package", async () => {
    const { write } = repository({ 'p/src/a.ts': FOUR, 'q/src/a.ts': FOUR }, 'p');
    write('p/src/a.ts', FOUR.replace('one', '1'));
    write('q/src/a.ts', FOUR.replace('two', '2'));
    expect((await since(strykerJson({ 'src/a.ts': SURVIVORS }))).places).toEqual(['src/a.ts:1']);
  });

  test('takes whole files when the report has no lines, and paths that start lower', async () => {
    const { write } = repository({ 'src/app/__init__.py': FOUR, 'src/app/b.py': FOUR });
    write('src/app/__init__.py', 'one\n');
    const text =
      'app.x_f__mutmut_1: survived\napp.x_f__mutmut_2: killed\napp.b.x_f__mutmut_1: survived';
    expect(await since(text)).toMatchObject({ exit: 0, places: ['app.py:'] });
  });

  test.each([{ 'a.ts': ['Pending'] }, {}])(
    'passes, and says so, with no mutant in the change: %j',
    async (files) => {
      repository({ 'a.ts': FOUR }).write('README.md', 'Hello');
      expect(await since(strykerJson(files), '--max-escapes', '0')).toMatchObject({
        exit: 0,
        codes: ['empty-scope'],
      });
    },
  );

  test('never takes a file that git does not know for unchanged', async () => {
    repository({ 'a.ts': FOUR });
    expect(await since(strykerJson({ 'a.ts': ['Killed'], 'b.ts': ['Survived'] }))).toMatchObject({
      places: ['b.ts:1'],
      codes: ['not-in-git'],
    });
    expect(await since(strykerJson({ 'b.ts': ['Killed'] }))).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('is a file of this repository'),
    });
  });

  test('names changed source files that the run lacks, but no test or deleted file', async () => {
    const { git, write } = repository({ 'a.ts': FOUR, '[id].ts': FOUR, 'b.ts': FOUR, 'c.ts': 'c' });
    for (const path of ['a.ts', '[id].ts', 'a.test.ts', 'a.d.ts', 'a.md']) write(path, 'new\n');
    git('rm c.ts');
    mkdirSync('node_modules');
    write('node_modules/d.ts', 'not ignored');
    const run = fileWith(strykerJson({ 'a.ts': ['Killed'] }).replace('"source"', '"unused"'));
    const { stdout } = await runCli(['escapes', run, '--since=main', '--json']);
    expect(JSON.parse(stdout!).warnings).toMatchObject([
      { code: 'not-mutated', params: { count: 1, files: '[id].ts' } },
    ]);
    expect((await escapes(run, '--since=main', '--only=a.ts')).codes).toEqual([]);
  });

  const STALE = { exit: 2, stderr: expect.stringMatching(/a\.(ts|py) was edited after the run/) };

  test('refuses a report whose source is not that of a changed file', async () => {
    const { write } = repository({ 'a.ts': FOUR, 'b.ts': FOUR });
    const run = fileWith(strykerJson({ 'a.ts': ['Survived'], 'b.ts': ['Killed'] }));
    write('a.ts', '\uFEFFif (a < b) go();\r\n');
    expect(await escapes(run, '--since=main')).toMatchObject({ exit: 0, places: ['a.ts:1'] });
    write('a.ts', 'if (a < b) go();\nstop();\n');
    expect(await escapes(run, '--since=main')).toMatchObject(STALE);
  });

  test('refuses a report with no source when an escape is no longer on its line', async () => {
    const { write } = repository({ 'a.py': FOUR });
    const name = 'a.x_f__mutmut_1';
    const run = folderOf({
      'a.py.meta': meta({ [name]: 0 }, { source_span_by_key: { [name]: [2, 11, 2, 12] } }),
      'a.py': 'def x_f__mutmut_orig():\n    return 1\ndef x_f__mutmut_1():\n    return 2\n',
    });
    write('a.py', 'def f():\n    return 1\n');
    expect(await escapes(run, '--since=main')).toMatchObject({ exit: 0, places: ['a.py:2'] });
    write('a.py', '# A comment\ndef f():\n    return 1\n');
    expect(await escapes(run, '--since=main')).toMatchObject(STALE);
  });

  test.each(['--since=nowhere', '--since=-p'])('%s exits 2 and says how to fetch', async (flag) => {
    repository({ 'a.ts': FOUR });
    expect(await escapes(fileWith(strykerJson({ 'a.ts': ['Killed'] })), flag)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('fetch-depth: 0'),
    });
  });
});
