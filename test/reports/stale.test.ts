import { expect, test } from 'vitest';
import type { Diff } from '../../src/reports/model.ts';
import { isStale } from '../../src/reports/stale.ts';

const SOURCE = 'def f(a):\n    return (a\n            is None)\n';

test.each<[string, number, Partial<Diff>, boolean]>([
  ['on its line', 2, { lead: '    return (', removed: 'a' }, false],
  ['on another line', 1, { lead: '    return (', removed: 'a' }, true],
  ['past the end', 9, { removed: 'a' }, true],
  ['clipped', 2, { lead: '…turn (', removed: 'a' }, false],
  [
    'that starts a line early',
    3,
    { lead: '    return (a', removed: '\n  is', trail: ' None)' },
    false,
  ],
  ['that only adds', 2, { added: 'pass' }, false],
])('a diff %s', (_, line, parts, stale) => {
  const diff = { lead: '', removed: '', added: '', trail: '', ...parts };
  const mutants = [{ key: 'k', label: '', outcome: 'survived' as const, line, diff }];
  const module = { id: 'a', path: 'a.py', fingerprints: { text: 'of the copies' }, mutants };
  expect(isStale('mutmut', module, SOURCE, () => undefined)).toBe(stale);
});
