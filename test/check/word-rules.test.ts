import { describe, expect, test } from 'vitest';
import { WORD_RULES } from '../../src/statements/verify.ts';
import { addFact, both, DATASET, EN, FLOW, linesAfter } from './tiny-site.ts';

function problems(sentence) {
  return linesAfter((site) => {
    Object.assign(site[FLOW].actors, { ana: both('Ana'), bia: both('Bia') });
    Object.assign(site[DATASET].facts.caught, {
      outcome: 'caught',
      label: both('Bugs that Ana caught'),
    });
    addFact(site, 'drop', { kind: 'change', from: 'caught#n', to: 'caught#k' });
    addFact(site, 'lines', { kind: 'percent', value: 95 });
    addFact(site, 'aim', { kind: 'percent', value: 90, target: true });
    site[EN] += sentence.replaceAll('](', '](fact:net.');
  }).filter((line) => line.includes('wrong-number'));
}

/** For each rule, in the order of WORD_RULES: a sentence that it stops, and one that it passes. */
const CASES = [
  ['It has [56](caught#k) tests', 'It has [56](caught#k) bugs'],
  ['They rose [from 65 to 56](drop)', 'They fell [from 65 to 56](drop)'],
  ['Coverage was not [95%](lines)', 'That does not explain the [95%](lines)'],
  ['It missed [56 of 65](caught)', 'It did not miss [56 of 65](caught)'],
  ['Every bug was caught ([86%](caught))', 'Most bugs were caught ([86%](caught))'],
  ['It reached [90%](aim)', 'It aimed to reach [90%](aim)'],
  ['[56](caught#k) is more than [65](drop#from)', '[56](caught#k) is less than [65](drop#from)'],
  ['Bia caught [56 of 65](caught)', 'Unlike Bia, Ana caught [56 of 65](caught)'],
];

test('every word rule has its cases', () => expect(CASES).toHaveLength(WORD_RULES.length));

describe.each(WORD_RULES.map(({ problem }, at) => [problem, ...CASES[at]]))(
  '%s',
  (problem, wrong, right) => {
    test(`stops ${wrong}`, () =>
      expect(problems(wrong)).toEqual([expect.stringContaining(problem)]));
    test(`passes ${right}`, () => expect(problems(right)).toEqual([]));
  },
);
