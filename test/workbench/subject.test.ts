import { expect, test } from 'vitest';
import { typeCost } from '../../src/workbench/costs.ts';
import { edit, memoryStore, picked, reopened, sessionInUse, STRONG, WEAK } from './bench.ts';

const MINE = { change: 'mine', costs: { before: { tests: '12' } } };
const BLANK = { change: '', costs: { before: { tests: '' } } };

test("the note and costs leave with their project's last run, and come back with it", async () => {
  const store = memoryStore();
  const session = await sessionInUse(store);
  expect((await session.load('before', await picked(WEAK))).annotations).toMatchObject(MINE);
  expect(await session.load('after', await picked(STRONG))).toMatchObject({
    annotations: BLANK,
    done: 'loaded-other-project',
  });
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
