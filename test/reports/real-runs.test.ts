import { calculateMetrics } from 'mutation-testing-metrics';
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/reports/compare.ts';
import { judgeRun } from '../../src/reports/escapes.ts';
import { compareJson, escapesJson } from '../../src/reports/json-output.ts';
import { readRun } from '../../src/reports/read.ts';
import { summarize } from '../../src/reports/summary.ts';
import { counts, fixture, fixtureText, mutantsOf } from './samples.ts';

// The fixtures are real output, trimmed. The expected counts are the ones that the tools printed.
const load = (name: string) => readRun(fixture(name));
const word = ({ code }: { code: string }) => `worded ${code}`;

test.each([
  ['mutmut/before', 'mutmut', counts(251, 126), []],
  ['mutmut/after', 'mutmut', counts(358, 19), []],
  ['mutmut/after-results-all.txt', 'mutmut', counts(358, 19), []],
  ['mutmut/after-results.txt', 'mutmut', counts(0, 19), ['survivors-only']],
  ['mutmut/aborted', 'mutmut', counts(0, 0, 0, 0, 377), ['aborted']],
  ['mutmut/3.3.1', 'mutmut', counts(5, 5, 2), []],
  ['mutmut/3.6.0', 'mutmut', counts(5, 5, 4), []],
  ['mutmut/3.10.0', 'mutmut', counts(5, 5, 4), []],
  ['mutmut/run-output.txt', 'mutmut', counts(25, 2), []],
  ['mutmut/top-package', 'mutmut', counts(0, 2, 2), []],
  ['mutmut/top-package-results.txt', 'mutmut', counts(0, 2, 2), ['survivors-only']],
  ['stryker-net/2021.html', 'Stryker.NET', counts(1, 1), []],
  ['split/cargo-shards', 'cargo-mutants', counts(2, 2), []],
  ['split/pit-cross-module', 'PIT', counts(6, 0, 2), []],
  ['stryker/weak.json', 'StrykerJS', counts(37, 30, 17, 1, 1), []],
  ['stryker/strong.json', 'StrykerJS', counts(82, 1, 0, 2, 1), []],
])('counts %s', async (name, tool, total, warnings) => {
  const summary = summarize(await load(name));
  expect(summary).toMatchObject({ tool, total });
  expect(summary.warnings.map(({ code }) => code)).toEqual(warnings);
});

test.each(['weak', 'strong'])('scores %s.json as mutation-testing-metrics does', async (name) => {
  const { metrics } = calculateMetrics(JSON.parse(fixtureText(`stryker/${name}.json`)).files);
  const { score } = summarize(await load(`stryker/${name}.json`));
  expect(score! * 100).toBeCloseTo(metrics.mutationScore, 10);
});

test('gives the JSON of `escapes`, worst module first', async () => {
  expect(escapesJson(judgeRun(await load('mutmut/before')), false, word)).toMatchObject({
    score: 251 / 377,
    tool: 'mutmut',
    total: counts(251, 126),
    modules: [
      { path: 'app/ingestao/leitor_csv.py', ...counts(149, 112) },
      { path: 'app/processamento/calculo_metricas.py', ...counts(77, 12) },
      { path: 'app/processamento/comparacao.py', ...counts(25, 2) },
    ],
    warnings: [],
  });
});

test.each(['mutmut/after', 'mutmut/after-results-all.txt'])('compares with %s', async (after) => {
  const comparison = compare(await load('mutmut/before'), await load(after));
  expect(compareJson(comparison, word)).toMatchObject({
    before: counts(251, 126),
    after: counts(358, 19),
    newlyCaught: 107,
    newlyEscaped: 0,
    verdict: 'better',
    warnings: [],
  });
});

test('sets the one escape that became a timeout apart', async () => {
  const comparison = compare(await load('stryker/weak.json'), await load('stryker/strong.json'));
  expect([comparison.codeConfirmed, comparison.timeoutFlips.length]).toEqual([true, 1]);
  expect(compareJson(comparison, word)).toMatchObject({
    newlyCaught: 47 - 1 - 1,
    verdict: 'better',
    warnings: [],
  });
});

describe.each(['3.3.1', '3.6.0', '3.10.0'])('the folder of mutmut %s', (version) => {
  test('gives the paths of the source files', async () => {
    const { modules } = await load(`mutmut/${version}`);
    expect(modules.map(({ path }) => path)).toEqual(['src/loja/__init__.py', 'src/loja/preço.py']);
  });

  test('gives a diff for each escape, and for nothing else', async () => {
    const diffs = mutantsOf(await load(`mutmut/${version}`))
      .filter(({ key, diff }) => diff && !key.startsWith('Cesta.half'))
      .map(
        ({ key, diff }) => `${key} ${diff!.lead}[${diff!.removed}→${diff!.added}]${diff!.trail}`,
      );
    expect(diffs).toEqual([
      'desconto#2     text = ["""\nnot indented\n"""→None]',
      'desconto#3     if total [>→>=] LIMIT:',
      'Cesta.size#1         return len(self.items) [+→-] 1',
      'Cesta.size#2         return len(self.items) + [1→2]',
      'Cesta.add#1         self.items.append([item→None])',
      'Cesta.add#2         return len(self.items) [>→>=] 1',
      'Cesta.add#3         return len(self.items) > [1→2]',
    ]);
  });
});

test('runs of two versions of mutmut compare when they plant the same bugs', async () => {
  const newest = await load('mutmut/3.10.0');
  expect(compare(await load('mutmut/3.6.0'), newest)).toMatchObject({
    verdict: 'same',
    codeConfirmed: true,
  });
  expect(compare(await load('mutmut/3.3.1'), newest).verdict).toBe('not-comparable');
});
