import { expect, test } from 'vitest';
import { addFact, both, DATASET, problemsAfter, say } from './tiny-site.ts';

const problems = (edit) =>
  problemsAfter((site) => {
    for (const key of ['spec-03-time', 'spec-04', 'spec-033', 'respec-03'])
      addFact(site, key, { kind: 'count', value: 'missed' });
    edit(site);
  });
const message = (fact, label) =>
  `wrong-number: This names another spec than that of the fact ${fact}. Write "${label}", or cite that fact in a sentence of its own.`;

test.each([
  ['Fine. In spec 04 it took [9](fact:net.spec-03-time).', 'net.spec-03-time', 'spec 03'],
  ['[9](fact:net.spec-04) in spec 03, v.s. spec 03', 'net.spec-04', 'spec 04'],
  [
    'In spec 03, [9](fact:net.spec-03-time); in spec 03, [9](fact:net.spec-04).',
    'net.spec-04',
    'spec 04',
  ],
])('%s', (text, fact, label) => {
  expect(problems(say(text))).toEqual(
    ['en', 'pt'].map((language) => `${language}/net.mdx <spec> ${message(fact, label)}`),
  );
});

test.each([
  'Unlike spec 04, spec 03 took [9](fact:net.spec-03-time).',
  'Specs 03, 04 took [9](fact:net.spec-03-time) and [9](fact:net.spec-04).',
  'Spec 03 took [9](fact:net.spec-03-time), and the next [9](fact:net.spec-04).',
  'Specs 03–04 took [9](fact:net.spec-03-time).',
  'It took [9](fact:net.spec-03-time). See spec 04. [9](fact:net.spec-03-time) again.',
  'Spec 04 took [9](fact:net.spec-033) or [9](fact:net.respec-03).',
])('%s passes', (text) => expect(problems(say(text))).toEqual([]));

test("a fact's label is held to its key", () => {
  expect(problems((site) => (site[DATASET].facts['spec-04'].label.pt = 'Spec 03'))).toEqual([
    `net.json <Spec> ${message('spec-04', 'spec 04')}`,
  ]);
});

test.each(['charts', 'tables'])(
  'a row of %s is held to its cells, and the title is not',
  (list) => {
    const edit = ({ [DATASET]: dataset }) => {
      const { outcome } = dataset.charts;
      const columns = [{ label: both('Spec 03') }, { label: both('B') }];
      const rows = [{ label: both('Spec 03', 'Spec 04'), cells: [null, 'spec-04'] }];
      dataset[list] = { outcome, other: { ...outcome, title: both('Spec 03'), columns, rows } };
    };
    expect(problems(edit)).toEqual([`net.json <Spec> ${message('spec-04', 'spec 04')}`]);
  },
);
