// `changes`, where the project's files show what the two reports cannot.
import { expect, test } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { meta, strykerOf } from '../reports/samples.ts';
import { answer, fn, repository, type Files } from './repository.ts';
import { fileWith } from './samples.ts';

const [A, B] = [
  { 'a.ts': fn('a', 'K') },
  { 'b.ts': fn('b', 'KS') + fn('c', 'KK') + fn('d', 'KKK') },
];
const runs = (...sides: Files[]) => sides.map((files) => fileWith(strykerOf(files)));
const changes = (head: Files, ...flags: string[]) =>
  answer('changes', ...runs({ ...A, ...B }, head), ...flags);

test('a module that the head run lacks is a gap while it exists, under any name', async () => {
  const { git } = repository({ ...A, ...B });
  const gap = { exit: 2, said: ['modules-gone b.ts (b), b.ts (c), b.ts (d)'] };
  expect(await changes(A)).toMatchObject(gap);
  git('mv b.ts moved.ts');
  expect(await changes(A)).toMatchObject(gap);
  git('rm -f moved.ts');
  expect(await changes(A)).toMatchObject({ exit: 0, said: [] });
});

test('a file that was renamed and edited keeps its old escapes', async () => {
  const { git, write } = repository({ ...A, ...B });
  const moved = { 'moved.ts': B['b.ts'].replace('K + K;', 'K - K;') };
  git('mv b.ts moved.ts');
  write(moved);
  expect(await changes({ ...A, ...moved })).toMatchObject({ exit: 0, oldEscapes: 1, said: [] });
});

test.each(['on a branch', 'on main'])(
  'sees a new file that neither run holds, %s',
  async (where) => {
    const { git, write } = repository({ ...A, ...B });
    if (where === 'on main') git('switch main');
    const edited = { 'a.ts': fn('a', 'KK') };
    write({ ...edited, 'new.ts': fn('n', 'y') });
    ['add -A', 'commit -m change'].forEach(git);
    expect(await changes({ ...edited, ...B })).toMatchObject({
      exit: 2,
      said: ['not-mutated new.ts (n)'],
    });
    expect(await changes({ ...edited, ...B }, '--since=HEAD')).toMatchObject({ exit: 0 });
  },
);

test('a head run of older code gets no verdict', async () => {
  repository({ ...A, ...B }).write({ 'a.ts': fn('a', 'Ky') });
  expect(await changes({ ...A, ...B })).toMatchObject({
    exit: 2,
    regressions: null,
    said: ['stale-run a.ts'],
  });
});

test("mutmut's cached results pass for a change to the docs, and not for one to a test's helper", async () => {
  const { write } = repository({
    'a.py': 'def f():\n    return 1\n',
    'tests/helpers.py': 'check()\n',
  });
  const name = 'a.x_f__mutmut_1';
  const run = (seconds: number) =>
    fileWith(meta({ [name]: 1 }, { durations_by_key: { [name]: seconds } }));
  write({ 'README.md': 'Hello' });
  expect(await answer('changes', run(0.344078), run(0.344078))).toMatchObject({
    exit: 0,
    said: [],
  });
  write({ 'tests/helpers.py': 'pass\n' });
  expect(await answer('changes', run(0.344078), run(0.344078))).toMatchObject({
    exit: 2,
    said: ['stale-cache a.py'],
  });
  expect(await answer('changes', run(0.344078), run(0.227244))).toMatchObject({ exit: 0 });
});

test("another project's namesakes are not taken for the run's files", async () => {
  repository({ 'deep/down/a.ts': 'other();' });
  const { exit, stdout } = await runCli(['changes', ...runs(A, A)]);
  expect([exit, stdout]).toEqual([0, expect.stringContaining('from the reports alone')]);
});
