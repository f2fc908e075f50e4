import { expect, test } from 'vitest';
import { typeCost } from '../../src/workbench/costs.ts';
import { edit, memoryStore, picked, reopened, saved, sessionInUse, STRONG, WEAK } from './bench.ts';

const MINE = { change: 'mine', costs: { before: { tests: '12' } } };
const BLANK = { change: '', costs: { before: { tests: '' } } };

test("the note and costs leave when another project's run comes, and come back with their own", async () => {
  const store = memoryStore();
  const session = await sessionInUse(store);
  expect(await session.load('before', await picked(WEAK))).toMatchObject({
    annotations: BLANK,
    done: 'loaded-other-project',
  });
  expect((await session.load('after', await picked(STRONG))).annotations).toMatchObject(BLANK);
  expect(await session.export('markdown', 'en').blob.text()).not.toContain('mine');

  const later = await reopened(store);
  await later.load('before', await picked('mutmut/before'));
  expect((await later.load('after', await picked('mutmut/after'))).annotations).toMatchObject(MINE);
});

test('they leave too when the runs were removed on an earlier visit', async () => {
  const store = memoryStore();
  const session = await sessionInUse(store);
  await session.remove('before');
  expect((await session.remove('after')).annotations).toMatchObject(MINE);
  const later = await reopened(store);
  expect((await later.load('before', await picked(WEAK))).annotations).toMatchObject(BLANK);
});

test('they stay for later runs of the same project', async () => {
  const session = await sessionInUse();
  await session.load('before', await picked('mutmut/after'));
  const { annotations } = await session.load('after', await picked('mutmut/after-results.txt'));
  expect(annotations).toMatchObject(MINE);
});

test("what is typed between the other project's two runs stays", async () => {
  const session = await sessionInUse();
  await session.load('before', await picked(WEAK));
  await edit(session, (notes) => typeCost(notes, 'before', 'tests', '7', 'en'));
  const { annotations } = await session.load('after', await picked(STRONG));
  expect(annotations.costs.before.tests).toBe('7');
});

test("undoing the other project's runs loses neither project's note", async () => {
  const session = await sessionInUse();
  await session.load('before', await picked(WEAK));
  await session.load('after', await picked(STRONG));
  await edit(session, (notes) => (notes.change = 'the other'));
  await session.undo();
  expect((await session.undo()).annotations).toMatchObject(MINE);
  await session.load('before', await picked(WEAK));
  expect((await session.load('after', await picked(STRONG))).annotations.change).toBe('the other');
});

test.each([
  ['before', 'after'],
  ['after', 'before'],
] as const)("typing after another project's run came as %s is about that one", async (a, b) => {
  const store = memoryStore();
  await (await sessionInUse(store)).load(a, await picked(WEAK));
  const session = await reopened(store);
  await edit(session, (notes) => (notes.change = 'the other'));
  const other = { ...BLANK, change: 'the other' };
  expect((await session.load(b, await picked(STRONG))).annotations).toMatchObject(other);
  expect((await session.load(a, await picked('mutmut/before'))).annotations).toMatchObject(MINE);
  expect((await session.remove(a)).annotations).toMatchObject(other);
});

test("a keystroke that waited for another project's run goes where it was typed", async () => {
  const session = await sessionInUse();
  const { notes } = await saved(session);
  await session.load('before', await picked(WEAK));
  const view = await session.annotate('own', notes, { ...notes, change: 'mine!' });
  expect(view.annotations).toMatchObject(BLANK);
  expect((await session.remove('before')).annotations).toMatchObject({ ...MINE, change: 'mine!' });
});
