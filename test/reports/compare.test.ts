import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare, MOVES } from '../../src/reports/compare.ts';
import { escapesIn } from '../../src/reports/counts.ts';
import { OUTCOMES, type Module, type Outcome } from '../../src/reports/model.ts';
import { counts, moduleOf, runOf } from './samples.ts';

type Change = `${Outcome}>${Outcome}`;

/** One mutant is killed in both runs, so that both are usable. */
function afterChanges(...changes: Change[]) {
  const side = (index: number) => changes.map((change) => change.split('>')[index] as Outcome);
  return compare(runOf('killed', ...side(0)), runOf('killed', ...side(1)));
}

test.each<[Change, string | undefined, string]>([
  ['survived>killed', 'newlyCaught', 'better'],
  ['uncovered>killed', 'newlyCaught', 'better'],
  ['killed>survived', 'newlyEscaped', 'worse'],
  ['killed>uncovered', 'newlyEscaped', 'worse'],
  ['error>survived', 'newlyEscaped', 'worse'],
  ['ignored>uncovered', 'newlyEscaped', 'worse'],
  ['survived>timeout', 'timeoutFlips', 'same'],
  ['uncovered>timeout', 'timeoutFlips', 'same'],
  ['timeout>survived', 'timeoutFlips', 'same'],
  ['timeout>killed', 'timeoutFlips', 'same'],
  ['killed>timeout', 'timeoutFlips', 'same'],
  ['survived>error', 'errorMoves', 'not-comparable'],
  ['survived>ignored', 'errorMoves', 'not-comparable'],
  ['killed>error', 'errorMoves', 'not-comparable'],
  ['timeout>error', 'errorMoves', 'not-comparable'],
  ['error>killed', 'errorMoves', 'same'],
  ['uncovered>survived', undefined, 'same'],
  ['survived>uncovered', undefined, 'same'],
  ['error>ignored', undefined, 'same'],
  ['timeout>timeout', undefined, 'same'],
])('%s is %s, and alone makes the verdict %s', (change, move, verdict) => {
  const comparison = afterChanges(change);
  expect(MOVES.filter((name) => comparison[name].length > 0)).toEqual(move ? [move] : []);
  expect(comparison.verdict).toBe(verdict);
});

test.each<[Change[], string]>([
  [['survived>killed', 'killed>survived'], 'same'],
  [['survived>killed', 'survived>killed', 'killed>survived'], 'better'],
  [['survived>killed', 'timeout>survived'], 'same'],
  [['survived>killed', 'killed>error'], 'not-comparable'],
  [['survived>killed', 'killed>timeout', 'survived>timeout'], 'better'],
  [['survived>killed', 'survived>killed', 'timeout>survived'], 'better'],
  [['killed>survived', 'survived>timeout', 'survived>timeout'], 'worse'],
  [['killed>survived', 'survived>ignored', 'survived>ignored'], 'worse'],
])('%j is %s', (changes, verdict) => {
  expect(afterChanges(...changes).verdict).toBe(verdict);
});

test('names each moved mutant in both runs', () => {
  expect(afterChanges('survived>killed').newlyCaught).toEqual([
    {
      path: 'a.py',
      before: { key: 'm1', outcome: 'survived', label: '' },
      after: { key: 'm1', outcome: 'killed', label: '' },
    },
  ]);
});

test.each<[Change[], Record<string, number>]>([
  [['survived>timeout', 'killed>timeout'], {}],
  [['uncovered>survived', 'survived>survived', 'uncovered>killed'], { 'survivors-rose': 1 }],
  [['killed>survived', 'uncovered>uncovered'], {}],
  [['uncovered>killed'], {}],
])('remarks on %j', (changes, remarks) => {
  expect(afterChanges(...changes).warnings).toEqual(
    Object.entries(remarks).map(([code, count]) => ({ code, params: { count } })),
  );
});

test('is never better unless survived plus uncovered fell', () => {
  const outcome = fc.constantFrom(...OUTCOMES.filter((name) => name !== 'pending'));
  const change = fc.tuple(outcome, outcome).map((pair) => pair.join('>') as Change);
  fc.assert(
    fc.property(fc.array(change, { maxLength: 8 }), (changes) => {
      const { verdict, before, after } = afterChanges(...changes);
      return verdict !== 'better' || escapesIn(after) < escapesIn(before);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describe('no verdict', () => {
  const weak = runOf('killed', 'survived');
  const withModules = (...modules: Module[]) => ({ tool: 'tool', modules });
  const strong = (fingerprints = {}) => moduleOf('a.py', ['killed', 'killed'], fingerprints);
  const other = moduleOf('b.py', ['killed']);
  const about = { count: 1, path: 'a.py' };

  test('for a flawed run, on either side', () => {
    expect(compare(weak, runOf('pending', 'pending'))).toStrictEqual({
      before: counts(1, 1),
      after: counts(0, 0, 0, 0, 2),
      newlyCaught: [],
      newlyEscaped: [],
      timeoutFlips: [],
      errorMoves: [],
      decision: expect.objectContaining({ status: 'not-measured' }),
      verdict: 'not-comparable',
      paired: false,
      codeChanged: false,
      codeConfirmed: false,
      warnings: [{ code: 'aborted', params: { total: 2 }, run: 'after' }],
    });
    expect(compare({ ...weak, survivorsOnly: true }, weak)).toMatchObject({
      verdict: 'not-comparable',
      warnings: [{ code: 'survivors-only', run: 'before' }],
    });
  });

  test.each([
    [weak, { ...weak, tool: 'new' }, 'different-tools', { before: 'tool', after: 'new' }],
    [weak, withModules(strong(), other), 'different-modules', { count: 1, path: 'b.py' }],
    [withModules(strong(), other), weak, 'different-modules', { count: 1, path: 'b.py' }],
    [weak, runOf('killed'), 'different-mutants', about],
    [weak, runOf('killed', 'killed', 'killed'), 'different-mutants', about],
    [
      withModules(other, strong({ text: 'x', syntax: 'y' })),
      withModules(other, strong({ text: 'x', syntax: 'z' })),
      'different-code',
      about,
    ],
  ])('for runs that measured different things (%#)', (before, after, code, params) => {
    const { verdict, warnings, newlyCaught } = compare(before, after);
    expect([verdict, warnings, newlyCaught]).toEqual(['not-comparable', [{ code, params }], []]);
  });

  test('confirms the code only when every module has a hash of one kind in both runs', () => {
    const hashed = withModules(strong({ text: 'x' }));
    expect(compare(hashed, hashed).codeConfirmed).toBe(true);
    const partly = withModules(strong({ text: 'x' }), other);
    expect(compare(partly, partly).codeConfirmed).toBe(false);
    expect(compare(hashed, withModules(strong({ syntax: 'y' })))).toMatchObject({
      verdict: 'same',
      codeConfirmed: false,
    });
  });
});
