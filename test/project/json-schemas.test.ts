import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonSchemas } from '../../src/project/schema/json-schemas.ts';

test('data/schemas/ is current; "npm run schemas" writes it', () => {
  const stored = readdirSync('data/schemas').map((name) => [
    name,
    readFileSync(`data/schemas/${name}`, 'utf8'),
  ]);
  expect(jsonSchemas()).toEqual(stored);
});
