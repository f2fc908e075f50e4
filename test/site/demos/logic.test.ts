import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/text/language.ts';
import { oracle } from '../../../src/site/demos/oracle.ts';
import { passes } from '../../../src/site/demos/run.ts';
import { weakTest } from '../../../src/site/demos/weak-test.ts';

test('a check that cannot run is an error, not a failed test', () => {
  expect(passes('const a = 1', 'assert(a === 1)')).toBe(true);
  expect(passes('const a = 1', 'assert(a === 2)')).toBe(false);
  expect(() => passes('const a = 1', 'assert(b)')).toThrow(/does not run.*b is not defined/);
});

describe.each(LANGUAGES)('in %s', (language) => {
  test('the weak test stays green on the bug until the missing check is added', () => {
    expect(weakTest(language).runs).toEqual([
      { state: [false, false], results: [true, true], lesson: 'start' },
      { state: [true, false], results: [true, true], lesson: 'escaped' },
      { state: [false, true], results: [true, true, true], lesson: 'guarded' },
      { state: [true, true], results: [true, true, false], lesson: 'caught' },
    ]);
  });

  const facts = { threshold: 5000, fee: 500, below: 4999, above: 5001 };
  const demo = oracle(language, (fact) => facts[fact]);

  // Versions: correct, rewrite, always charges, never charges, charges at the threshold.
  test.each([
    ['', 'accepted accepted escaped escaped escaped', 0, 'empty'],
    ['below', 'accepted accepted escaped caught escaped', 1, 'gap'],
    ['below above', 'accepted accepted caught caught escaped', 2, 'gap'],
    ['below above boundary', 'accepted accepted caught caught caught', 3, 'sound'],
    ['below above wrong', 'blamed blamed caught caught escaped', 2, 'misleading'],
    ['boundary wrong', 'blamed blamed caught caught caught', 3, 'impossible'],
  ])('the assertions "%s" give: %s', (on, verdicts, caught, lesson) => {
    const state = demo.assertions.map(({ id }) => on.split(' ').includes(id));
    expect(demo.runs).toContainEqual({ state, verdicts: verdicts.split(' '), caught, lesson });
  });

  test('a version is marked faulty exactly when it breaks the rule for some order', () => {
    expect(demo.versions).toHaveLength(5);
    for (const { code, faulty } of demo.versions) {
      const rule = `for (let total = 0; total < 10000; total++)
        assert((() => { ${code} })() === (total <= 4999 ? 500 : 0))`;
      expect(passes('', rule), code).toBe(!faulty);
    }
  });

  test('the results follow the values of the dataset', () => {
    const moved = oracle(language, (fact) => ({ ...facts, above: 5000 })[fact]);
    expect(moved.versions.at(-1)!.results).toEqual([true, false, false, true]);
  });
});
