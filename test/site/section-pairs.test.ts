import { expect, test } from 'vitest';
import { pairSections } from '../../src/site/layout/section-pairs.ts';

/** A word is a section, and one that starts with a hyphen a part of the last. */
const headings = (outline: string) =>
  outline.split(' ').map((slug) => ({ slug, depth: slug.startsWith('-') ? 3 : 2 }));

test.each([
  ['a -b c', 'x -y z', { a: 'x', '-b': '-y', c: 'z' }],
  ['a -b -c d', 'x -y z', { a: 'x', '-b': 'x', '-c': 'x', d: 'z' }],
  ['a b', 'x', { a: '', b: '' }],
])('pairs "%s" with "%s"', (own, translated, pairs) => {
  expect(pairSections(headings(own), headings(translated))).toEqual(pairs);
});
