import { zipSync } from 'fflate';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fileOf } from '../../src/reports/input/file.ts';
import { readRun } from '../../src/reports/read.ts';
import { summarize } from '../../src/reports/summary.ts';
import { counts, filesOf, fixture, fixtureText, meta, read, refusal, report } from './samples.ts';

const WEAK = fixtureText('stryker/weak.json');
const STRONG = fixtureText('stryker/strong.json');
const WEAK_COUNTS = counts(37, 30, 17, 1, 1);
const META = meta({ 'a.x_f__mutmut_1': 1 });
const page = (json: string) => `<mutation-test-report-app><script>app.report = ${json};`;
const summaryOf = async (contents: Parameters<typeof filesOf>[0]) =>
  summarize(await readRun(filesOf(contents)));

describe('two formats', () => {
  test('of one run count once', async () => {
    expect(await summaryOf({ 'm.json': WEAK, 'm.html': page(WEAK) })).toMatchObject({
      total: WEAK_COUNTS,
      warnings: [],
    });
  });

  const otherFile = report([{ status: 'Killed' }], 'a', { framework: { name: 'StrykerJS' } });
  test.each([
    ['m.json', STRONG],
    ['old/m.json', STRONG],
    ['m.json', otherFile],
  ])('that disagree are refused (%#)', async (name, stale) => {
    expect(await refusal(summaryOf({ [name]: stale, 'm.html': page(WEAK) }))).toEqual({
      code: 'several-runs',
      files: `${name}, m.html`,
    });
  });
});

test("two tools' runs are refused, and both are named", async () => {
  expect(await refusal(summaryOf({ 'm.json': WEAK, 'mutants/a.py.meta': META }))).toEqual({
    code: 'several-tools',
    files: 'mutmut: mutants/a.py.meta; StrykerJS: m.json',
  });
});

describe('a monorepo', () => {
  test('is one run', async () => {
    const whole = JSON.parse(WEAK);
    const packages = Object.entries(whole.files).map(([path, file], index) => [
      `p${index}/mutation.json`,
      JSON.stringify({ ...whole, files: { [path]: file } }),
    ]);
    expect(await summaryOf(Object.fromEntries(packages))).toMatchObject({
      total: WEAK_COUNTS,
      warnings: [],
    });
  });

  const under = (projectRoot: string, source: string) =>
    report([{ status: 'Killed' }], source, { projectRoot });

  test('may have one path in two packages', async () => {
    const { modules } = await summaryOf({
      'a.json': under('/r/api', 'a'),
      'b.json': under('/r/app', 'b'),
    });
    expect(modules.map(({ path }) => path)).toEqual(['api/a.ts', 'app/a.ts']);
  });

  test('is not two checkouts of the same code', async () => {
    const checkouts = { 'a.json': under('/base', 'a'), 'b.json': under('/head', 'a') };
    expect(await refusal(summaryOf(checkouts))).toMatchObject({ code: 'several-runs' });
  });
});

describe("a project's root", () => {
  test.each([
    ['reports/stryker-incremental.json', STRONG],
    ['results.txt', 'a.x_f__mutmut_1: killed'],
    ['infection.json', '{"stats": {"totalMutantsCount": 3}}'],
  ])('gives its report, and names %s', async (files, text) => {
    expect(await summaryOf({ 'reports/m.json.gz': gzipSync(WEAK), [files]: text })).toMatchObject({
      total: WEAK_COUNTS,
      warnings: [{ code: 'passed-over', params: { files } }],
    });
  });

  test('gives the incremental file when there is nothing else', async () => {
    const { warnings } = await summaryOf({
      'package.json': '{}',
      'stryker-incremental.json': WEAK,
    });
    expect(warnings).toMatchObject([{ code: 'incremental' }]);
  });

  test.each([
    ['p/mutation.json', ''],
    ['p/mutation.json', '{"schemaVersion":"1.0","thres'],
    ['p/mutation-report.html', '<!DOCTYPE html><html>'],
    ['p/mutations.xml', '<?xml version="1.0"?>'],
    ['p.zip', zipSync({ 'm.json': new TextEncoder().encode(STRONG) })],
    ['p.tar.gz', gzipSync('')],
  ])('names %s, which may hold a report that was not read (%#)', async (name, content) => {
    expect(await summaryOf({ 'm.json': WEAK, [name]: content })).toMatchObject({
      total: WEAK_COUNTS,
      warnings: [{ code: 'not-opened', params: { files: name } }],
    });
  });

  test('names a file that is too large to open', async () => {
    const large = { ...fileOf('data.json', ''), size: 300_000_000 };
    expect(summarize(await readRun([large, fileOf('m.json', WEAK)]))).toMatchObject({
      total: WEAK_COUNTS,
      warnings: [{ code: 'not-opened', params: { files: 'data.json' } }],
    });
    expect(await refusal(readRun([large, fileOf('a.json', '{}')]))).toMatchObject({
      code: 'too-large',
    });
  });
});

describe('archives', () => {
  test('a gzip that is cut short is refused', async () => {
    expect(await refusal(read(gzipSync(WEAK).subarray(0, 900)))).toMatchObject({
      code: 'bad-gzip',
    });
  });

  test('a gzip inside a zip is read', async () => {
    const zip = zipSync({ 'm.json.gz': gzipSync(WEAK) });
    expect(summarize(await read(zip)).total).toEqual(WEAK_COUNTS);
  });

  test('a tar is refused, not read in part', async () => {
    const tar = `${'a.py.meta'.padEnd(257, '\0')}${'ustar'.padEnd(255, '\0')}\n${META}`;
    expect(await refusal(read(gzipSync(tar)))).toMatchObject({ code: 'tar' });
  });
});

// Real output of mutmut 2.5.1 and Cosmic Ray.
test.each(fixture('unsupported').map((file) => [file.name, file] as const))(
  '%s is recognized and refused',
  async (name, file) => {
    const code = name.includes('mutmut-2') ? 'mutmut-2' : 'cosmic-ray';
    expect(await refusal(readRun([file]))).toMatchObject({ code });
    const inFolder = { ...file, name: name.replace('mutmut-2-cache', '.mutmut-cache') };
    expect(await refusal(readRun([inFolder, fileOf('a.json', '{}')]))).toMatchObject({ code });
  },
);
