import fs from 'node:fs';
import { expect, test } from 'vitest';
import { repository } from './sandbox.ts';

/** A project with the files that the first release's recipes stored in it. */
function released() {
  const box = repository();
  fs.cpSync(`${import.meta.dirname}/fixtures/released`, box.dir, { recursive: true });
  return box;
}

test('the lock verifies, with its options, and still fires', () => {
  const box = released();
  const verify = () => box.run('test-lock', ['verify', 'tests', 'tests.lock.json']);
  box.write({ 'tests/run.log': '', 'tests/notes.md': '' });
  expect(verify()).toMatchObject({ status: 0, out: 'Intact: 1 file(s) match the lock.\n' });
  box.write({ 'tests/check.js': '' });
  expect(verify()).toMatchObject({ status: 1, out: expect.stringMatching(/^changed +check.js/) });
});

test("the planter's result and the seed give the same key", () => {
  const box = released();
  const seen = ['--include=spec.md', '--include=src', '--out=../review'];
  box.run('blind-review', ['prepare', 'planted.json', ...seen, '--seed=one', '--key=new.json']);
  expect(box.read('new.json')).toBe(box.read('review-key.json'));
});

test('the key gives the same layer, which may replace the stored one', () => {
  const box = released();
  const stored = box.read('layer.json');
  const run = box.run('blind-review', [
    'score',
    'review-key.json',
    'replies',
    '--layer=layer.json',
  ]);
  expect(run).toMatchObject({ status: 1, err: '', out: expect.stringContaining('Caught 1 of 2') });
  expect(box.read('layer.json')).toBe(stored);
});
