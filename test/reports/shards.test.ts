import { expect, test } from 'vitest';
import en from '../../content/i18n/reports/en.json' with { type: 'json' };
import { LIMITS, MEGABYTE } from '../../src/reports/limits.ts';
import { readRun } from '../../src/reports/read.ts';
import { summarize } from '../../src/reports/summary.ts';
import { counts, filesOf, fixtureText, meta, read, refusal, strykerOf } from './samples.ts';

const totalOf = async (files: Record<string, string>) =>
  summarize(await readRun(filesOf(files))).total;
const stryker = (...sources: string[]) =>
  Object.fromEntries(
    sources.map((source, at) => [`${at}/mutation.json`, strykerOf({ 'a.ts': source })]),
  );
const mutmut = (first: number | null, second: number | null) =>
  meta(
    { 'a.x_f__mutmut_1': first, 'a.x_f__mutmut_2': second },
    { hash_by_function_name: { x_f: '1' } },
  );
const PIT = fixtureText('pit/before.xml');

test("Stryker's runs over different lines of one file are one run", async () => {
  expect(await totalOf(stryker('K + x', 'x + S'))).toEqual(counts(1, 1));
});

test("mutmut's shards each fill in what the other left unchecked", async () => {
  expect(await totalOf({ '1/a.py.meta': mutmut(1, null), '2/a.py.meta': mutmut(null, 0) })).toEqual(
    counts(1, 1),
  );
});

test.each([
  ['two results for one mutant', stryker('K + S', 'K + K')],
  ['different code', stryker('K + x', 'x - S')],
  [
    "two of PIT's reports of one module",
    { 'a/target/pit-reports/1/mutations.xml': PIT, 'a/target/pit-reports/2/mutations.xml': PIT },
  ],
])('%s are two runs, and no one is told to delete either', async (_, files) => {
  expect(await refusal(readRun(filesOf(files)))).toMatchObject({ code: 'several-runs' });
  expect(en['several-runs']).not.toMatch(/delete/i);
});

test('two Latin-1 paths are refused, and never merged', async () => {
  const latin1 = Buffer.from(strykerOf({ 'é.ts': 'S', 'á.ts': 'K' }), 'latin1');
  expect(await refusal(read(latin1))).toMatchObject({ code: 'not-utf-8' });
});

test('a page past the size limit is pointed to the JSON reporter', async () => {
  const page = {
    name: 'mutation.html',
    size: LIMITS.megabytes * MEGABYTE + 1,
    read: async () => new Uint8Array(),
  };
  expect(await refusal(readRun([page]))).toMatchObject({ code: 'page-too-large' });
});
