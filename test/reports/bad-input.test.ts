import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import en from '../../content/i18n/reports/en.json' with { type: 'json' };
import { compare } from '../../src/reports/compare.ts';
import { COUNT_NAMES, totalOf, type Counts } from '../../src/reports/counts.ts';
import { ReportError } from '../../src/reports/problem.ts';
import { readRun } from '../../src/reports/read.ts';
import { summarize } from '../../src/reports/summary.ts';
import { wordProblem } from '../../src/reports/phrases.ts';
import { at, filesOf, fixtureText, mutantsOf, report } from './samples.ts';

const SEEDED = { seed: 4, numRuns: 150 };
const META = fixtureText('mutmut/3.10.0/src/loja/preço.py.meta');
const SOURCE = fixtureText('mutmut/3.10.0/src/loja/preço.py');
const REPORT = report(
  ['Killed', 'Survived', 'NoCoverage'].map((status) => ({
    status,
    mutatorName: 'Arithmetic',
    replacement: 'a - 1',
    location: at(2, 10, 2, 15),
  })),
  'function f(a) {\n  return a + 1;\n}',
  { projectRoot: '/shop', framework: { name: 'StrykerJS' } },
);

function sum(rows: { counts: Counts }[]) {
  const totals = COUNT_NAMES.map((name) => [
    name,
    rows.reduce((n, row) => n + row.counts[name], 0),
  ]);
  return Object.fromEntries(totals);
}

async function expectResultOrClearError(contents: Parameters<typeof filesOf>[0]) {
  const run = await readRun(filesOf(contents)).catch((error) => {
    if (!(error instanceof ReportError)) throw error;
    const blanked = Object.fromEntries(Object.keys(error.params).map((name) => [name, '']));
    expect(wordProblem({ code: error.code, params: blanked }, en, 'en')).toMatch(/^[^{]{40,}$/);
  });
  if (!run) return;
  const { total, modules, score } = summarize(run);
  expect(totalOf(total)).toBe(mutantsOf(run).length);
  expect(sum(modules)).toEqual(total);
  for (const module of modules) expect(sum(module.functions)).toEqual(module.counts);
  expect(compare(run, run).verdict).toBe(score === undefined ? 'not-comparable' : 'same');
  expect(score ?? 0).toBeLessThanOrEqual(1);
}

/** The bytes with a few stretches cut, repeated or replaced. */
function damaged(original: Uint8Array) {
  const edit = fc.tuple(
    fc.nat(),
    fc.integer({ min: -20, max: 40 }),
    fc.uint8Array({ maxLength: 3 }),
  );
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce<Uint8Array>((bytes, [place, length, insert]) => {
      const start = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + length)]);
    }, original),
  );
}

/** The JSON with one value, at any depth, replaced by any other. */
function misshapen(json: string) {
  let values = 0;
  JSON.parse(json, (_, value) => (values++, value));
  return fc.tuple(fc.nat(values - 1), fc.jsonValue({ maxDepth: 2 })).map(([target, other]) => {
    let index = 0;
    return JSON.stringify(JSON.parse(json, (_, value) => (index++ === target ? other : value)));
  });
}

describe('any input gives counts that add up, or a clear error', () => {
  const samples = {
    'a .meta file': strToU8(META),
    'results text': strToU8(fixtureText('mutmut/after-results.txt')),
    'a JSON report': strToU8(REPORT),
    'an HTML report': strToU8(`<mutation-test-report-app><script>app.report = ${REPORT};`),
    'a zip': zipSync(
      { 'a.py.meta': strToU8(META), 'a.py': strToU8(SOURCE) },
      { mtime: '2026-01-01' },
    ),
  };
  const holds = (inputs: fc.Arbitrary<string | Uint8Array>) =>
    fc.assert(
      fc.asyncProperty(inputs, (input) => expectResultOrClearError({ input })),
      SEEDED,
    );

  test.each(Object.entries(samples))('%s, damaged', (_, bytes) => holds(damaged(bytes)));
  test.each(Object.entries(samples))('%s, cut short', (_, bytes) =>
    holds(fc.nat(bytes.length).map((length) => bytes.subarray(0, length))),
  );
  test.each([META, REPORT])('JSON of the wrong shape (%#)', (json) => holds(misshapen(json)));
  test('random bytes, text and JSON', () =>
    holds(fc.oneof(fc.uint8Array(), fc.string(), fc.json())));
  test('a damaged source beside its .meta file', () =>
    fc.assert(
      fc.asyncProperty(damaged(strToU8(SOURCE)), (source) =>
        expectResultOrClearError({ 'a.py.meta': META, 'a.py': source }),
      ),
      SEEDED,
    ));
});

// A pattern that backtracks would take hours on these, and so fail by the test's time limit.
describe.each([
  ' ',
  '\n',
  '\r',
  'a',
  'a ',
  '(',
  '\\',
  '\x1b[',
  '\x1b]',
  'a.x?',
  'a__mutmut_1',
  '.report = {',
])('a long stretch of %j', (unit) => {
  const stretch = unit.repeat(400_000 / unit.length);
  test('is no trouble anywhere (full size)', async () => {
    await expectResultOrClearError({ input: stretch });
    await expectResultOrClearError({ input: `a.x_f__mutmut_1: killed\n${stretch}` });
    await expectResultOrClearError({ input: `{"files"${stretch}` });
    await expectResultOrClearError({ input: report([{ status: 'Survived' }], stretch) });
    await expectResultOrClearError({
      'a.py.meta': META,
      'a.py': `def x${stretch}\n${SOURCE}${stretch}`,
    });
  });
});
