import { expect, test } from 'vitest';
import { checkProject } from '../../src/check/check.ts';
import { fixNumbers } from '../../src/check/fix.ts';
import { loadProject } from '../../src/project/load.ts';
import { addFact, DATASET, EN, filesAfter, PT, say } from './tiny-site.ts';

function fix(edit) {
  const files = filesAfter(edit);
  const fixed = fixNumbers(loadProject(files), files);
  return { ...fixed, all: new Map([...files, ...fixed.files]) };
}

const count = (value, more = {}) => ({ kind: 'count', value, ...more });
const share = (k, n) => ({ kind: 'share', k, n, sampling: 'census' });

test.each([
  [count(1200), EN, '1,178', '1,200'],
  [count(1200), PT, '1.178', '1.200'],
  [count(1200), EN, '1178', '1200'],
  [count(8), EN, 'Seven', 'Eight'],
  [count(2), PT, 'sete', '2'],
  [count(70000), PT, '65 mil', '70 mil'],
  [count(1460), EN, 'about 1,200', 'about 1,500'],
  [count(400, { unit: 'second' }), EN, 'under 5 minutes', 'under 7 minutes'],
  [share(50, 70), EN, '56 out of 65', '50 out of 70'],
  [share(50, 70), PT, '86,2%', '71,4%'],
  [share(50, 70), EN, 'over 80%', 'over 70%'],
  [share(1999, 2000), EN, '86%', '99.95%'],
  [{ kind: 'range', low: 3, high: 9 }, EN, '2–8', '3–9'],
  // Wordings are the author's to choose anew.
  [share(10, 49), PT, 'cerca de 1 em cada 7', 'cerca de 1 em cada 7'],
  [share(1, 10), EN, 'half', 'half'],
  [share(19, 20), EN, 'all 20', 'all 20'],
  [count(3), EN, 'no bug', 'no bug'],
])('with %j, %s retypes "%s" as "%s"', (spec, path, old, retyped) => {
  const { all } = fix((site) => {
    addFact(site, 'it', spec);
    site[path] += `So: [${old}](fact:net.it).`;
  });
  expect(all.get(path).split('\n').at(-1)).toBe(`So: [${retyped}](fact:net.it).`);
});

test('it reaches titles and data, prints each sentence, and keeps how a file was saved', () => {
  const { all, sentences } = fix((site) => {
    site[DATASET].charts.outcome.title = {
      en: 'A "rate" of [86%](fact:net.caught)',
      pt: 'É [86%](fact:net.caught)',
    };
    say('Same. *[9](fact:net.missed)* and [step 4](step:run).')(site);
    site[EN] = `\uFEFF${site[EN].replaceAll('\n', '\r\n')}`;
    site[DATASET].facts.caught.k = 55;
  });
  expect(checkProject(loadProject(all))).toEqual([]);
  expect(all.get(EN)).toMatch(/^\uFEFF---\r\ntitle: Tests caught \[55 of 65\].*\r\n/);
  expect(sentences.filter((line) => line.startsWith(EN))).toEqual([
    `${EN}:2: Tests caught «56 → 55» of 65`,
    `${EN}:12: «9 → 10» and step 4.`,
    `${EN}:12: 9 and step «4 → 1».`,
  ]);
});

test('words and claims that turned false still fail afterwards', () => {
  const { all } = fix((site) => {
    addFact(site, 'before', count(9));
    addFact(site, 'change', { kind: 'change', from: 'before', to: 'missed' });
    site[DATASET].claims = { most: { most: 'caught' } };
    site[EN] += 'It [held](claim:net.most). It fell [from 9 to 3](fact:net.change).';
    site[DATASET].facts.caught.k = 5;
  });
  expect(all.get(EN)).toContain('It fell [from 9 to 60]');
  const errors = checkProject(loadProject(all)).filter(({ rule }) => rule !== 'parity');
  expect(errors.map(({ rule }) => rule)).toEqual(['wrong-number', 'false-claim']);
});

test('a sound site is left alone', () => expect(fix(() => {}).files.size).toBe(0));
