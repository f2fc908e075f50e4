import { describe, expect, test } from 'vitest';
import { checkMutantCount, isClutter, type InputFile } from '../../src/reports/input/file.ts';
import { readRun } from '../../src/reports/read.ts';
import { filesOf, fixtureText, meta, read, refusal, report } from './samples.ts';

const META = meta({ 'a.x_f__mutmut_1': 1 });
const REPORT = report([{ status: 'Killed' }]);
const PAGE = `<mutation-test-report-app><script>app.report = ${report([{ status: 'Survived' }])};`;
const RESULTS = 'text.x_f__mutmut_1: killed';

function unopened(name: string, size = 0): InputFile {
  return { name, size, read: () => Promise.reject(new Error('denied')) };
}

test.each([
  ['', 'empty-input'],
  [' \r\n', 'empty-input'],
  ['hello {', 'unknown-format'],
  ['[1, 2]', 'unknown-format'],
  ['{"name": "package", "files": ["lib"]}', 'unknown-format'],
  ['{"files": {"a.py": {"executed_lines": []}}}', 'unknown-format'],
  ['{"mutants": []}', 'unknown-format'],
  [' {"config": {"a": ', 'truncated'],
  [fixtureText('mutmut/mutmut-cicd-stats.json'), 'totals-only'],
  ['{"duration_by_test": {}}', 'totals-only'],
  ['{"stats": {"totalMutantsCount": 3}}', 'infection-log'],
])('says why it cannot read %j', async (text, code) => {
  expect(await refusal(read(text, 'C:\\x'))).toEqual({ code, file: 'C:/x' });
});

describe('a folder', () => {
  test.each([
    [{ 'a.py.meta': META, 'mutmut-stats.json': '{"duration_by_test": {}}' }, 'a.py', 'killed'],
    [{ 'package.json': '{}', 'r.JSON': REPORT }, 'a.ts', 'killed'],
    [{ 'r.HTM': PAGE, 'pom.xml': '<project/>' }, 'a.ts', 'survived'],
    [{ 'index.html': '<mutation-test-report-app>', 'x/report.js': PAGE }, 'a.ts', 'survived'],
    [{ 'notes.txt': 'hello', 'r.LOG': RESULTS }, 'text.py', 'killed'],
  ])('gives the report among its files (%#)', async (contents, path, outcome) => {
    expect((await readRun(filesOf(contents))).modules).toMatchObject([
      { path, mutants: [{ outcome }] },
    ]);
  });

  test('opens only the files that may be reports', async () => {
    const names = ['a.py.meta.bak', 'r.csv.gz', 'r.html~', 'myreport.js', 'r.txt.1', 'data.csv'];
    expect(await refusal(readRun(names.map((name) => unopened(name))))).toEqual({
      code: 'no-report',
    });
  });

  test.each([
    [{ 'b.json': REPORT, 'a.json': REPORT }, 'a.json, b.json'],
    [{ 'old\\a.py.meta': META, 'new\\a.py.meta': META }, 'new/a.py.meta, old/a.py.meta'],
    [{ both: META + META }, 'both'],
    [{ both: `${REPORT}\n${REPORT}` }, 'both'],
  ])('is refused when it mixes runs (%#)', async (contents, files) => {
    expect(await refusal(readRun(filesOf(contents)))).toEqual({ code: 'several-runs', files });
  });

  test('is refused when one .meta file is torn', async () => {
    const files = filesOf({ 'a.py.meta': META, 'b.py.meta': '' });
    expect(await refusal(readRun(files))).toEqual({ code: 'truncated', file: 'b.py.meta' });
  });

  test('reports progress file by file, and within a report', async () => {
    const shares: number[] = [];
    const two = JSON.stringify({ files: { a: { mutants: [] }, b: { mutants: [] } } });
    await readRun(filesOf({ 'a.json': '{}', 'b.json': two }), (share) => shares.push(share));
    expect(shares).toEqual([0, 0.5, 0.75, 0.875]);
  });

  test.each([
    ...[
      '.git',
      '.venv',
      '._a.py.meta',
      'node_modules',
      '__MACOSX',
      '__pycache__',
      'site-packages',
    ].map((name) => [name, true] as const),
    ...['.', '..', 'a.b', 'node_modules2', 'my_node_modules'].map((name) => [name, false] as const),
  ])('takes %s for clutter: %s', (name, expected) => {
    expect(isClutter(name)).toBe(expected);
  });
});

describe('limits', () => {
  test('needs a file', async () => {
    expect(await refusal(readRun([]))).toEqual({ code: 'no-input' });
  });

  test('refuses a file above 200 MB without opening it', async () => {
    expect(await refusal(readRun([unopened('a', 200_000_001)]))).toEqual({
      code: 'too-large',
      file: 'a',
      limit: 200,
    });
    expect(await refusal(readRun([unopened('a', 200_000_000)]))).toEqual({
      code: 'unreadable',
      file: 'a',
      reason: 'Error: denied',
    });
  });

  test('counts all that it opens in a folder', async () => {
    const files = [...filesOf({ 'a.py.meta': META }), unopened('a.py', 200_000_000)];
    expect(await refusal(readRun(files))).toMatchObject({ code: 'too-large', file: 'a.py' });
  });

  test('takes 2 million mutants and no more', () => {
    expect(() => checkMutantCount(2_000_000)).not.toThrow();
    expect(() => checkMutantCount(2_000_001)).toThrow('too-many-mutants');
  });

  test('takes 50,000 files and no more', async () => {
    const files = (count: number) => Array<InputFile>(count).fill(unopened('a'));
    expect(await refusal(readRun(files(50_000)))).toEqual({ code: 'no-report' });
    expect(await refusal(readRun(files(50_001)))).toEqual({
      code: 'too-many-files',
      limit: 50_000,
    });
  });
});
