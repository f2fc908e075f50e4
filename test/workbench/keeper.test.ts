import { describe, expect, test } from 'vitest';
import {
  edit,
  layerWith,
  markNth,
  memoryStore,
  picked,
  reopened,
  saved,
  sessionWith,
  STRONG,
  WEAK,
} from './bench.ts';

describe('two tabs that have not heard from each other', () => {
  async function tabs() {
    const store = memoryStore();
    const first = await sessionWith(WEAK, undefined, store);
    await markNth(first, 0);
    await edit(first, ({ layers }) =>
      layers.push(layerWith({ name: 'a' }), layerWith({ name: 'b' })),
    );
    return { store, first, second: await reopened(store) };
  }

  test('keep the edits of both', async () => {
    const { store, first, second } = await tabs();
    await edit(first, (annotations) => {
      annotations.marks = {};
      annotations.costs.before.tests = '6';
      annotations.layers[1].planted = '2';
    });
    await markNth(first, 1, 'spec-gap');
    await edit(second, (annotations) => {
      annotations.change = 'a rule';
      annotations.layers[0].planted = '1';
    });
    await markNth(second, 2, 'equivalent');
    await first.sync();
    for (const session of [first, second, await reopened(store)]) {
      expect(session.tally('before')).toMatchObject({ noise: 0, 'spec-gap': 1, equivalent: 1 });
      expect((await saved(session)).notes).toMatchObject({
        change: 'a rule',
        costs: { before: { tests: '6' } },
        layers: [
          { name: 'a', planted: '1' },
          { name: 'b', planted: '2' },
        ],
      });
    }
  });

  test('keep the runs of both', async () => {
    const { store, first, second } = await tabs();
    await first.load('after', await picked(STRONG));
    await second.load('before', await picked('mutmut/before'));
    expect((await saved(await reopened(store))).runs).toMatchObject({
      before: { name: 'mutmut/before' },
      after: { name: STRONG },
    });
  });

  test('do not read the runs again for a mark', async () => {
    const { store, first, second } = await tabs();
    Object.defineProperty(store.data, 'runs', { value: 'would be refused if read' });
    await markNth(first, 1);
    expect(await second.sync()).toMatchObject({ analysis: undefined, storage: 'kept' });
    expect(second.tally('before').noise).toBe(2);
  });

  test('can each undo a clearing', async () => {
    const { first, second } = await tabs();
    const work = await saved(first);
    await first.clear();
    expect((await second.sync()).analysis?.runs).toEqual([]);
    await second.undo();
    await first.sync();
    expect(await saved(first)).toEqual(work);
  });
});

test.each([
  ['QuotaExceededError', 'storage-full'],
  ['SecurityError', 'storage-blocked'],
])('on %s the work stays in memory, and is stored once that is possible', async (name, storage) => {
  const store = memoryStore();
  const { write } = store;
  store.write = (entries) => {
    if (entries.runs) throw new DOMException('', name);
    write(entries);
  };
  const session = await reopened(store);
  expect(await session.load('before', await picked(WEAK))).toMatchObject({
    storage,
    analysis: { runs: [{ name: WEAK }] },
  });
  expect((await edit(session, (notes) => (notes.change = 'a'))).storage).toBe(storage);
  expect(store.data).toHaveProperty('notes.change', 'a');
  store.write = write;
  expect((await edit(session, (notes) => (notes.change = 'b'))).storage).toBe('kept');
  expect(store.data).toHaveProperty('runs.before.name', WEAK);
});

test("a later release's stored work is not written over until it is cleared", async () => {
  const store = memoryStore({ version: 3 });
  const session = await sessionWith(WEAK, undefined, store);
  expect((await markNth(session)).storage).toBe('storage-unreadable');
  expect(store.data).toEqual({ version: 3 });
  expect((await session.clear()).storage).toBe('kept');
  expect(store.data).toMatchObject({ version: 2, runs: {} });
});
