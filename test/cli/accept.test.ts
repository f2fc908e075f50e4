import { expect, test } from 'vitest';
import { entryFor, writeAccepted } from '../../src/reports/accept.ts';
import { escapesOf } from '../../src/reports/escapes.ts';
import { readRun } from '../../src/reports/read.ts';
import { fixture, fixturePath, strykerOf } from '../reports/samples.ts';
import { answer, fn, repository, type Files } from './repository.ts';
import { fileWith } from './samples.ts';

const accept = (...entries: object[]) =>
  `--accept=${fileWith(JSON.stringify({ version: 1, accept: entries }))}`;
const run = (files: Files) => fileWith(strykerOf(files));
const gate = (source: string, flag: string) =>
  answer('escapes', run({ 'a.ts': source }), '--max-escapes=0', flag);

const SOURCE = 'function f() {\n  go(K);\n  log(S);\n}\n';
const ENTRY = {
  path: 'a.ts',
  function: 'f',
  diff: { original: 'log(x);', mutated: 'log(0);' },
  reason: 'A log line',
};

test.each([
  ['as it was', SOURCE],
  ['lower in the file', `// A comment\n${fn('g', 'K')}${SOURCE}`],
  ['in an edited function', SOURCE.replace('go(K)', 'stop(K);\n  wait(K)')],
  ['reformatted, with a comment', SOURCE.replace('  log(S);', '\tlog(S) // why')],
])('an accepted escape is counted apart, %s', async (_, source) => {
  expect(await gate(source, accept(ENTRY))).toMatchObject({
    exit: 0,
    said: [],
    total: { survived: 1 },
    accepted: { escapes: 1 },
  });
});

test.each([
  ['a second one like it', SOURCE.replace('go(K)', 'go(K);\n  log(S)'), []],
  ['one in another function', SOURCE.replace('f()', 'g()'), ['accept-stale a.ts (f) “A log line”']],
  ['one on an edited line', SOURCE.replace('log', 'pay'), ['accept-stale a.ts (f) “A log line”']],
])('an entry does not accept %s', async (_, source, said) => {
  expect(await gate(source, accept(ENTRY))).toMatchObject({ exit: 1, said });
});

test('an entry whose escape is now caught is reported, and fails nothing', async () => {
  expect(await gate(SOURCE.replace('S', 'K'), accept(ENTRY))).toMatchObject({
    exit: 0,
    said: ['accept-stale a.ts (f) “A log line”'],
  });
});

test('an entry for unmeasured code accepts a crash there, and no escape', async () => {
  const entry = accept({ path: 'a.ts', function: 'f', reason: 'It ends the process' });
  expect(await gate(SOURCE.replace('S', 'R'), entry)).toMatchObject({
    exit: 0,
    accepted: { unmeasured: 1 },
  });
  expect(await gate(SOURCE, entry)).toMatchObject({ exit: 1 });
});

test('a file of types or a folder passes once accepted, and its entry is stale only when it is gone', async () => {
  const files = { 'src/a.ts': fn('a', 'K') };
  const { git, write } = repository(files);
  const flags = [
    '--since=main',
    accept({ path: 'src/types.ts', reason: 'Types' }, { path: './scripts/', reason: 'Tools' }),
  ];
  write({ 'src/types.ts': 'type Id = string;', 'scripts/a/b.ts': 'go();' });
  expect(await answer('escapes', run(files), ...flags)).toMatchObject({
    exit: 0,
    said: [],
    accepted: { unmeasured: 2 },
  });
  ['add -A', 'commit -m types', 'branch -f main'].forEach(git);
  expect(await answer('escapes', run(files), ...flags)).toMatchObject({ exit: 0, said: [] });
  git('rm src/types.ts');
  expect((await answer('escapes', run(files), ...flags)).said).toEqual([
    'accept-stale src/types.ts “Types”',
  ]);
});

test("on a change, an old escape's entry does not pass to its new twin", async () => {
  const twin = SOURCE.replace('go(K)', 'log(S);\n  go(K)');
  repository({ 'a.ts': SOURCE }).write({ 'a.ts': twin });
  expect(
    await answer(
      'escapes',
      run({ 'a.ts': twin }),
      '--since=main',
      '--max-escapes=0',
      accept(ENTRY),
    ),
  ).toMatchObject({ exit: 1, places: ['a.ts:2'] });
});

test.each(['changes', 'compare'])('%s takes the file too', async (command) => {
  const runs = [run({ 'a.ts': SOURCE.replace('S', 'K') }), run({ 'a.ts': SOURCE })];
  expect(await answer(command, ...runs)).toMatchObject({ exit: 1 });
  expect(await answer(command, ...runs, accept(ENTRY))).toMatchObject({
    exit: 0,
    accepted: { escapes: 1 },
  });
});

test('nothing accepts a run that is unfinished', async () => {
  const everything = accept({ path: '.', reason: 'All' });
  for (const name of ['mutmut/aborted', 'stryker/stryker-incremental.json']) {
    expect(await answer('escapes', fixturePath(name), everything)).toMatchObject({ exit: 2 });
  }
});

test('a skipped baseline can be vouched for', async () => {
  const flag = accept({ warning: 'baseline-skipped', reason: 'An earlier job runs the tests' });
  expect(await answer('escapes', fixturePath('cargo-mutants/baseline-skip'), flag)).toMatchObject({
    exit: 0,
  });
});

test.each([
  'stryker/weak.json',
  'mutmut/3.10.0',
  'mutmut/changes/library-head',
  'pit/before.xml',
  'gremlins/before.json',
  'cargo-mutants/before',
])('every escape of %s can be accepted, by an export or by pasting the list', async (name) => {
  const escapes = escapesOf(await readRun(fixture(name)));
  expect(escapes.length).toBeGreaterThan(0);
  const exported = `--accept=${fileWith(writeAccepted(escapes.map((found) => entryFor(found, 'Why')!)))}`;
  const { list } = await answer('escapes', fixturePath(name));
  for (const flag of [exported, accept(...list.map((item) => ({ ...item, reason: 'Why' })))]) {
    expect(await answer('escapes', fixturePath(name), '--max-escapes=0', flag)).toMatchObject({
      exit: 0,
      said: [],
      accepted: { escapes: escapes.length },
    });
  }
});

test.each([
  [{ path: 'a.ts' }, 'reason'],
  [{ path: 'a.ts', reason: ' ' }, 'reason'],
  [{ path: 'a.ts', reason: '…' }, 'reason'],
  [{ reason: 'Why' }, 'path'],
  [{ path: 'a.ts', fuction: 'f', reason: 'Why' }, 'fuction'],
  [{ path: 'a.ts', diff: 'x', reason: 'Why' }, 'diff'],
  [{ warning: 'unfinished', reason: 'Why' }, 'warning'],
])('the entry %j is refused for its %s', async (entry, field) => {
  expect((await gate(SOURCE, accept(ENTRY, entry))).stderr).toContain(`entry 2: "${field}"`);
});

test.each(['', '[]', '{"version": 2, "accept": []}', '{"version": 1,'])(
  'the file %j is refused',
  async (text) => {
    expect(await gate(SOURCE, `--accept=${fileWith(text)}`)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('not an accept file'),
    });
  },
);
