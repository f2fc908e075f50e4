import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDrafts } from '../../src/lab/drafts.ts';

const stored = readFileSync('test/lab/fixtures/drafts-v1.json', 'utf8');

test('drafts of version 1 open whole', () => {
  expect(readDrafts(stored)).toEqual(JSON.parse(stored));
});

test('a field that a later release added to version 1 is kept', () => {
  expect(readDrafts(stored.replace('{', '{"later":true,'))).toMatchObject({ later: true });
});

test.each([stored.replace('"version": 1', '"version": 2'), stored.slice(0, 50), '{"version":1}'])(
  'drafts that are newer or damaged are refused, not read as empty: %#',
  (text) => expect(() => readDrafts(text)).toThrow(),
);
