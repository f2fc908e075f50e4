import { describe, expect, test } from 'vitest';
import { CHANGE_KINDS, changes } from '../../src/reports/changes.ts';
import type { Outcome, Run } from '../../src/reports/model.ts';
import { readRun } from '../../src/reports/read.ts';
import { at, filesOf, fixtureText, meta, moduleOf, read, report, runOf } from './samples.ts';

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
  ['survived', 'ignored', { warnings: ['error-moves'] }],
  ['killed', 'error', { warnings: ['error-moves'] }],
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
  /** Each `K`, `S` or `I` in the source is a mutant: killed, survived or ignored. */
  function run(files: Record<string, string>) {
    const statuses: Record<string, string> = { K: 'Killed', S: 'Survived', I: 'Ignored' };
    const results = Object.entries(files).map(([path, text]) => {
      const mutants = text.split('\n').flatMap((line, index) =>
        [...line.matchAll(/[KSI]/g)].map((match) => ({
          status: statuses[match[0]],
          replacement: '0',
          location: at(index + 1, match.index + 1, index + 1, match.index + 2),
        })),
      );
      return [path, { source: text.replace(/[KSI]/g, 'x'), mutants }];
    });
    return read(JSON.stringify({ files: Object.fromEntries(results) }));
  }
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
    ['new code is ignored', `${base}const b = I;`, { oldEscapes: 2, warnings: ['unjudged-new'] }],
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
    expect(sorted(before, await run({ 'b.ts': g }))).toEqual({ warnings: ['modules-gone'] });
  });

  test('cannot pass when many caught mutants of unchanged code are missing', async () => {
    const sum = (terms: string) => run({ 'a.ts': `const a = ${terms};` });
    const before = await sum('K + K + K + K + S + S + S');
    expect(sorted(before, await sum('K + x + x + x + S + S + S'))).toEqual({
      oldEscapes: 3,
      warnings: ['mutants-gone', 'too-few-judged'],
    });
    expect(changes(before, await sum('K + x + x + x + S + S + S')).inconclusive).toBe(true);
    expect(changes(before, await sum('K + K + x + x + x + x + x')).inconclusive).toBe(false);
  });

  test('cannot pass when an incremental file lacks a module', async () => {
    const before = await run({ 'a.ts': 'K + K + K', 'b.ts': g });
    const after = await run({ 'b.ts': g });
    const caveats = [{ code: 'incremental' as const, params: {} }];
    expect(changes(before, after).inconclusive).toBe(false);
    expect(changes(before, { ...after, caveats }).inconclusive).toBe(true);
    expect(changes(before, { ...before, caveats }).inconclusive).toBe(false);
  });

  test.each([
    ['RuntimeError', 3, 2, true],
    ['Mystery', 3, 2, true],
    ['RuntimeError', 2, 1, false],
    ['RuntimeError', 3, 3, false],
    ['CompileError', 3, 1, false],
    ['Ignored', 3, 1, false],
  ])('new code with %s %i times and %i kills is inconclusive: %s', async (...row) => {
    const [status, count, kills, inconclusive] = row;
    const mutants = [...Array(count).fill({ status }), ...Array(kills).fill({ status: 'Killed' })];
    const result = changes(await run({ 'b.ts': g }), await read(report(mutants)));
    expect(result).toMatchObject({ usable: true, inconclusive });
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
    ['a segfault', -11, true],
    ["pytest's internal error", 3, true],
    ['the type checker', 37, false],
  ])('new code whose mutants end in %s (%i) is inconclusive: %s', async (_, exit, inconclusive) => {
    const head = await hashed('2', 1, exit, exit, exit);
    expect(changes(await hashed('1', 1), head)).toMatchObject({ usable: true, inconclusive });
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
