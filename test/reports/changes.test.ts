import { describe, expect, test } from 'vitest';
import { CHANGE_KINDS, changes } from '../../src/reports/changes.ts';
import type { Outcome, Run } from '../../src/reports/model.ts';
import { readRun } from '../../src/reports/read.ts';
import {
  filesOf,
  fixture,
  fixtureText,
  meta,
  moduleOf,
  read,
  runOf,
  strykerOf,
  unmarked,
} from './samples.ts';

/** The counts that are not zero, and the warnings' codes. */
function sorted(base: Run, head: Run) {
  const result = changes(base, head);
  const counts = CHANGE_KINDS.map((kind) => [kind, result[kind].length]).filter(([, n]) => n);
  const warnings = result.warnings.map(({ code }) => code);
  return { ...Object.fromEntries(counts), ...(warnings.length > 0 && { warnings }) };
}

test.each<[Outcome, Outcome, object]>([
  ['killed', 'survived', { regressions: 1 }],
  ['killed', 'uncovered', { regressions: 1 }],
  ['timeout', 'survived', { regressions: 1 }],
  ['uncovered', 'survived', { oldEscapes: 1 }],
  ['ignored', 'survived', { newEscapes: 1 }],
  ['survived', 'killed', { newlyCaught: 1 }],
  ['survived', 'timeout', {}],
  ['survived', 'ignored', { warnings: ['unjudged'] }],
  ['killed', 'error', { warnings: ['unjudged'] }],
])('in unchanged code, %s and then %s is %j', (before, after, expected) => {
  const run = (outcome: Outcome) => ({
    tool: 'tool',
    modules: [moduleOf('a.py', ['killed', outcome], { text: 'same' })],
  });
  expect(sorted(run(before), run(after))).toEqual(expected);
});

test.each([
  runOf('pending'),
  { ...runOf('killed'), tool: 'other' },
  { ...runOf('survived'), survivorsOnly: true },
])('is unusable, on either side, with %j', (run) => {
  expect(changes(run, runOf('killed')).usable).toBe(false);
  expect(changes(runOf('killed'), run).usable).toBe(false);
});

describe('a report that holds the source', () => {
  const run = (files: Record<string, string>) => read(strykerOf(files));
  const f = 'function f() {\n  return K + S;\n}\n';
  const g = 'function g() {\n  return K;\n}\n';
  const top = 'const limit = [\n  S,\n];\n';
  const base = top + f + g;

  test.each([
    ['lines moved', `import a from 'a';\n\n${g}${f}${top}`, { oldEscapes: 2 }],
    [
      'comments came',
      top + f.replace('{\n', '{\n  // why\n\n  /*\n   * how\n   */\n') + g,
      { oldEscapes: 2 },
    ],
    ['a comment came after the code', base.replace('S;', 'S; // kg'), { oldEscapes: 2 }],
    [
      'a formatter ran',
      base.replace('K + S;', 'K +\n    S').replace('[\n  S,\n]', '[S]'),
      { oldEscapes: 2 },
    ],
    ['a function was exported', base.replace('function f', 'export function f'), { oldEscapes: 2 }],
    [
      'a function with no mutant came',
      `${base}const h = () => y as Y;`,
      { oldEscapes: 2, warnings: ['function-not-measured'] },
    ],
    [
      'a function lost all its mutants',
      top + unmarked(f) + g,
      { oldEscapes: 1, warnings: ['mutants-gone'] },
    ],
    ['a function was deleted', top + g, { oldEscapes: 1 }],
    ['the indentation changed', base.replaceAll('  ', '\t'), { oldEscapes: 2 }],
    ['a function was edited', top + f.replace('+', '-') + g, { oldEscapes: 1, newEscapes: 1 }],
    [
      'a line that starts with * came',
      top + f.replace(';', '\n  * 2;') + g,
      { oldEscapes: 1, newEscapes: 1 },
    ],
    ['a statement was edited', base.replace('S,', 'S, 1'), { oldEscapes: 1, newEscapes: 1 }],
    ['a copy of a function came', base + f.replace('f(', 'h('), { oldEscapes: 2, newEscapes: 1 }],
    [
      'a moved function lost its test',
      g.replace('K', 'S') + top + f,
      { oldEscapes: 2, regressions: 1 },
    ],
    ['new code is ignored', `${base}const b = I;`, { oldEscapes: 2, warnings: ['unjudged'] }],
    [
      'a mutant was left out',
      base.replace('K + S', 'x + S'),
      { oldEscapes: 2, warnings: ['mutants-gone'] },
    ],
  ])('%s', async (_, head, expected) => {
    expect(sorted(await run({ 'a.ts': base }), await run({ 'a.ts': head }))).toEqual(expected);
  });

  test('a file was renamed, or is gone', async () => {
    const before = await run({ 'a.ts': f, 'b.ts': g });
    expect(sorted(before, await run({ 'c.ts': f, 'b.ts': g }))).toEqual({ oldEscapes: 1 });
    expect(sorted(before, await run({ 'b.ts': g }))).toEqual({ warnings: ['may-be-gone'] });
  });

  test('a function moved to a file that was there', async () => {
    const before = await run({ 'a.ts': top + f, 'b.ts': g });
    expect(sorted(before, await run({ 'a.ts': top, 'b.ts': g + f }))).toEqual({ oldEscapes: 2 });
  });

  const sum = (terms: string) => `function h() {\n  return ${[...terms].join(' + ')};\n}\n`;
  test.each([
    ['a crash in new code', '', 'KKKR', 'not-measured'],
    ['an ignored mutant in new code', '', 'KKKI', 'not-measured'],
    ['new code that mostly times out', '', 'KTTT', 'not-measured'],
    ['new code that only times out', '', 'T', 'not-measured'],
    ['new code whose mutants do not compile', '', 'CC', 'not-measured'],
    ['escapes that became timeouts', 'KKKKKKSSS', 'KKKKKKTTT', 'not-measured'],
    ['kills that became timeouts', 'KKKKKKKKK', 'KKKKKKTTT', 'not-measured'],
    ['one missing mutant', 'KKK', 'KKx', 'not-measured'],
    ['a regression beside a doubt', 'KKK', 'KSR', 'fail'],
    ['new code with some mutants that do not compile', '', 'KCCC', 'pass'],
    ['new code with an endless loop', '', 'KKT', 'pass'],
    ['one flip to a timeout', 'KKK', 'KKT', 'pass'],
    ['a crash that was there before', 'KR', 'KR', 'pass'],
    ['an edit beside a mutant that was ignored before', 'KI', 'KKI', 'pass'],
  ])('%s: %s to %s is %s', async (_, before, after, status) => {
    const side = (terms: string) => run({ 'a.ts': g + (terms && sum(terms)) });
    expect(changes(await side(before), await side(after)).decision.status).toBe(status);
  });

  test('a real one, a line lower', async () => {
    const text = fixtureText('stryker/strong.json');
    const lower = JSON.stringify(
      JSON.parse(text, (key, value) =>
        key === 'line' ? value + 1 : key === 'source' ? `// A comment\n${value}` : value,
      ),
    );
    expect(sorted(await read(text), await read(lower))).toEqual({ oldEscapes: 1 });
    expect(sorted(await read(fixtureText('stryker/weak.json')), await read(lower))).toEqual({
      oldEscapes: 1,
      newlyCaught: 45,
    });
  });
});

describe('mutmut', () => {
  const codes = (...exits: number[]) =>
    Object.fromEntries(exits.map((exit, index) => [`a.x_f__mutmut_${index + 1}`, exit]));
  const hashed = (hash: string, ...exits: number[]) =>
    read(meta(codes(...exits), { hash_by_function_name: { x_f: hash } }));
  const withSource = (body: string, ...exits: number[]) =>
    readRun(
      filesOf({
        'a.py.meta': meta(codes(...exits)),
        'a.py': `def x_f__mutmut_orig():\n  ${body}\n`,
      }),
    );
  const bare = (...exits: number[]) => read(meta(codes(...exits)));
  const warnings = ['unconfirmed-functions'];

  test('tells an edit that keeps the names, by its hash or by its copy of the source', async () => {
    expect(sorted(await hashed('1', 1, 0), await hashed('2', 1, 0))).toEqual({ newEscapes: 1 });
    expect(sorted(await withSource('a', 1, 0), await withSource('b', 1, 0))).toEqual({
      newEscapes: 1,
    });
    expect(sorted(await withSource('a', 1, 0), await withSource('a', 1, 0))).toEqual({
      oldEscapes: 1,
    });
  });

  // mutmut's hash leaves comments out, and a "no mutate" comment renumbers the mutants after it.
  test('does not pair by number in a function that lost or gained a mutant', async () => {
    const [whole, fewer] = [await hashed('1', 0, 1, 0, 1), await hashed('1', 1, 0, 1)];
    expect(sorted(whole, fewer)).toEqual({ newEscapes: 1, warnings: ['mutants-gone'] });
    expect(sorted(fewer, whole)).toEqual({ newEscapes: 2 });
  });

  test.each([
    ['a segfault', -11, 'not-measured'],
    ["pytest's internal error", 3, 'not-measured'],
    ['the type checker', 37, 'pass'],
  ])('new code with a mutant that ends in %s (%i) is %s', async (_, exit, status) => {
    expect(changes(await hashed('1', 1), await hashed('2', 1, exit)).decision.status).toBe(status);
  });

  test('takes a function that only gained type hints for the same one', async () => {
    const run = (hash: string, signature: string) =>
      readRun(
        filesOf({
          'a.py.meta': meta(codes(1, 0), { hash_by_function_name: { x_f: hash } }),
          'a.py': `def x_f__mutmut_orig${signature}:\n  return a\n`,
        }),
      );
    expect(sorted(await run('1', '(a)'), await run('2', '(a: int) -> int'))).toEqual({
      oldEscapes: 1,
    });
    expect(sorted(await run('1', '(a)'), await run('2', '(a=1)'))).toEqual({ newEscapes: 1 });
  });

  test('names a new decorated function, which only its copy of the file shows', async () => {
    const side = (name: string) => readRun(fixture(`mutmut/decorated/${name}`));
    expect(changes(await side('base'), await side('head')).warnings).toEqual([
      { code: 'decorated-function', params: { count: 1, files: 'shop/tax.py (discount)' } },
    ]);
  });

  test('says so when it can go only by the names', async () => {
    expect(sorted(await bare(1, 0), await bare(1, 0))).toEqual({ oldEscapes: 1, warnings });
    expect(sorted(await bare(1, 0), await bare(1, 0, 1))).toEqual({ newEscapes: 1, warnings });
    expect(sorted(await withSource('a', 1, 0), await hashed('1', 1, 0))).toEqual({
      oldEscapes: 1,
      warnings,
    });
  });
});
