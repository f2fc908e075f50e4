import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { inPracticeCopy, run } from '../../scripts/trial/workspace.ts';

const { facts } = JSON.parse(readFileSync('data/datasets/trial.json', 'utf8'));
let suites, review;

beforeAll(() => {
  const printed = execFileSync('npm', ['run', '-s', 'trial'], { encoding: 'utf8' });
  ({ suites, review } = JSON.parse(printed));
});

test("the dataset holds each stored suite's counts, and no other suite", () => {
  const keys = Object.keys(facts).flatMap((key) => /^(\w+-[a-z])-tests$/.exec(key)?.[1] ?? []);
  expect(keys).toHaveLength(6);
  expect(Object.keys(suites)).toEqual(keys);
  for (const key of keys) {
    expect(suites[key].tests, key).toBe(facts[`${key}-tests`].value);
    expect(suites[key].escaped, key).toHaveLength(facts[`${key}-escapes`].value);
    expect(suites[key].mutants, key).toBe(facts.mutants.value);
  }
  const failing = keys.reduce((sum, key) => sum + suites[key].failing, 0);
  expect(failing).toBe(facts.failing.value);
  const common = suites[keys[0]].escaped.filter((mutant) =>
    keys.every((key) => suites[key].escaped.includes(mutant)),
  );
  expect(common).toHaveLength(facts.common.value);
});

test('the dataset holds what the suites missed of the invented bugs', () => {
  const missed = (group) =>
    Object.keys(suites).flatMap((key) => (key.startsWith(group) ? suites[key].patchesMissed : []));
  expect(missed('plain')).toHaveLength(facts['plain-patches-missed'].value);
  expect(missed('rule')).toHaveLength(facts['rule-patches-missed'].value);
  expect(review.invented - new Set(missed('')).size).toBe(facts['patches-all-caught'].k);
  const counts = Object.keys(suites).map((key) => missed(key).length);
  expect(facts['patches-missed']).toMatchObject({
    low: Math.min(...counts),
    high: Math.max(...counts),
  });
});

test("the dataset holds the score of the reviewers' stored replies", () => {
  expect(review).toEqual({
    invented: facts['passed-tests'].n,
    planted: facts['passed-tests'].k,
    excluded: facts['passed-tests'].k - facts.caught.n,
    caught: facts.caught.k,
    controls: facts['false-alarms'].n,
    falseAlarms: facts['false-alarms'].k,
  });
});

test.each(['en', 'pt'])(
  "the story's bug escapes, and its new test catches it, in %s",
  (language) => {
    const story = readFileSync(`content/docs/${language}/story.mdx`, 'utf8');
    const [code, weakTest, diff, newTest] = [...story.matchAll(/```.+\n([^`]+)```/g)].map(
      (m) => m[1],
    );
    const [before, after] = diff.split('\n').map((line) => line.slice(2));
    inPracticeCopy((project) => {
      const fees = join(project, 'parking/fees.py');
      const correct = readFileSync(fees, 'utf8');
      expect(correct).toContain(code.trimEnd().replaceAll('\n', '\n    '));
      expect(readFileSync(join(project, 'tests/test_basics.py'), 'utf8')).toContain(weakTest);
      writeFileSync(join(project, 'new_test.py'), `from parking.fees import fee\n${newTest}`);
      const pytest = (path) => run(project, ['python', '-B', '-m', 'pytest', '-q', path], [0, 1]);
      expect(pytest('new_test.py')).toContain('1 passed');

      writeFileSync(fees, correct.replace(before, after));
      expect(pytest('tests')).toMatch(/^\d+ passed/m);
      expect(pytest('new_test.py')).toContain('assert 800 == 0');
    });
  },
);
