// What the first release promised. The lists only ever grow: a failure is fixed in the site.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deadAddresses } from '../../src/site/integration/broken-links.ts';

const promised = (name: string) =>
  readFileSync(`test/system/fixtures/first-release/${name}.txt`, 'utf8').trim().split('\n');

test('every released address and anchor is still in dist/', () => {
  const addresses = promised('addresses');
  expect(addresses).toHaveLength(2256);
  const dead = deadAddresses('dist', addresses);
  const advice = 'Keep the file, or put <Formerly id="ANCHOR" /> before the section that took over';
  expect(dead.length, `${advice}:\n${dead.join('\n')}\n`).toBe(0);
});

test('every released npm script is still there', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(promised('scripts')).toContain('test');
  expect(promised('scripts').filter((name) => !scripts[name])).toEqual([]);
});
