import { describe, expect, test } from 'vitest';
import { WORD_RULES } from '../../src/statements/verify.ts';
import { comparison } from '../../src/statements/word-rules/comparison.ts';
import { direction } from '../../src/statements/word-rules/direction.ts';
import { negation } from '../../src/statements/word-rules/negation.ts';
import { outcome } from '../../src/statements/word-rules/outcome.ts';
import { quantifier } from '../../src/statements/word-rules/quantifier.ts';
import { target } from '../../src/statements/word-rules/target.ts';
import { unit } from '../../src/statements/word-rules/unit.ts';
import { addFact, DATASET, EN, linesAfter } from './tiny-site.ts';

function problems(sentence) {
  return linesAfter((site) => {
    site[DATASET].facts.caught.outcome = 'caught';
    addFact(site, 'drop', { kind: 'change', from: 'caught#n', to: 'caught#k' });
    addFact(site, 'lines', { kind: 'percent', value: 95 });
    addFact(site, 'aim', { kind: 'percent', value: 90, target: true });
    site[EN] += sentence.replaceAll('](', '](fact:net.');
  }).filter((line) => line.includes('wrong-number'));
}

/** A rule, a sentence that it stops, and one that it passes. */
const CASES = [
  [unit, 'It has [56](caught#k) tests', 'It has [56](caught#k) bugs'],
  [direction, 'They rose [from 65 to 56](drop)', 'They fell [from 65 to 56](drop)'],
  [negation, 'Coverage was not [95%](lines)', 'That does not explain the [95%](lines)'],
  [outcome, 'It missed [56 of 65](caught)', 'It did not miss [56 of 65](caught)'],
  [quantifier, 'Every bug was caught ([86%](caught))', 'Most bugs were caught ([86%](caught))'],
  [target, 'It reached [90%](aim)', 'It aimed to reach [90%](aim)'],
  [
    comparison,
    '[56](caught#k) is more than [65](drop#from)',
    '[56](caught#k) is less than [65](drop#from)',
  ],
];

test('every word rule has its cases', () => {
  expect(new Set(CASES.map(([rule]) => rule))).toEqual(new Set(WORD_RULES));
});

describe.each(CASES)('case %#', ({ problem }, wrong, right) => {
  test(`stops ${wrong}`, () => expect(problems(wrong)).toEqual([expect.stringContaining(problem)]));
  test(`passes ${right}`, () => expect(problems(right)).toEqual([]));
});
