import { describe, expect, test } from 'vitest';
import {
  edit,
  fileOf,
  LAYER,
  loadExample,
  markNth,
  memoryStore,
  reopened,
  saved,
  sessionInUse,
  sessionWith,
  STRONG,
  WEAK,
} from './bench.ts';

test('work survives a reload, and an export and import', async () => {
  const store = memoryStore();
  const work = await saved(await sessionInUse(store, WEAK, STRONG));
  expect(work).toMatchObject({ format: 'teste-verde-workbench', version: 2 });

  const imported = await sessionWith();
  const { analysis } = await imported.import(fileOf('work.json', JSON.stringify(work)));
  expect(analysis?.judgement?.verdict).toBe('better');
  for (const other of [imported, await reopened(store)]) {
    expect(await saved(other)).toEqual(work);
    expect(other.tally('before')).toMatchObject({ noise: 1, unmarked: 46 });
  }
});

// The counts are those of the tools' own statuses in each file.
test.each([
  ['pit/before.xml', 'pit/head.xml', 8],
  ['cargo-mutants/before', 'cargo-mutants/head', 14],
  ['gremlins/before.json', 'gremlins/head.json', 8],
])('%s is saved and reopened whole', async (before, head, escapes) => {
  const store = memoryStore();
  const session = await sessionInUse(store, before, head);
  const imported = await sessionWith();
  await imported.import(fileOf('work.json', JSON.stringify(await saved(session))));
  const markdown = await session.export('markdown', 'en').blob.text();
  expect(markdown).toContain('### New escapes');
  for (const other of [imported, await reopened(store)]) {
    expect(await saved(other)).toEqual(await saved(session));
    expect(await other.export('markdown', 'en').blob.text()).toBe(markdown);
    expect(other.tally('before')).toMatchObject({ noise: 1, unmarked: escapes - 1 });
  }
});

test('clearing leaves none of the work in the store', async () => {
  const store = memoryStore();
  const session = await sessionInUse(store);
  await loadExample(session);
  await session.closeExample();
  await session.clear();
  expect(JSON.stringify(store.data)).not.toMatch(/mutmut|Stryker|mine|noise|Review/);
});

describe('Undo', () => {
  const actions = Object.entries({
    clearing: (session) => session.clear(),
    'removing a run': (session) => session.remove('after'),
    'removing a layer': (session) => session.removeLayer(LAYER),
    'loading the example': loadExample,
  });

  test.each(actions)('takes back %s done twice, in the store too', async (_, act) => {
    const store = memoryStore();
    const session = await sessionInUse(store);
    const work = await saved(session);
    await act(session);
    await act(session);
    expect(await saved(session)).not.toEqual(work);
    await session.undo();
    expect(await saved(await reopened(store))).toEqual(work);
  });

  test('goes back through several steps, and keeps what was typed since', async () => {
    const session = await sessionInUse();
    const work = await saved(session);
    const steps = actions.slice(0, -1);
    for (const [, act] of steps.toReversed()) await act(session);
    await edit(session, ({ costs }) => (costs.after.tokens = '65k'));
    for (let step = 0; step < steps.length; step++) await session.undo();
    work.notes.costs.after.tokens = '65k';
    expect(await saved(session)).toEqual(work);
  });
});

test('swapping turns the verdict, and takes each cost with its run', async () => {
  const { analysis, annotations } = await (await sessionInUse()).swap();
  expect(analysis?.judgement?.verdict).toBe('worse');
  expect(annotations.costs).toMatchObject({ before: { tests: '' }, after: { tests: '12' } });
});

test('pages do not skip an escape when the ones before it get marked', async () => {
  const session = await sessionWith(WEAK);
  const first = session.escapes('before', { mark: 'unmarked' }, 0);
  const second = session.escapes('before', { mark: 'unmarked' }, first.next);
  expect([first.items.length, first.remaining]).toEqual([10, 37]);
  for (const index of first.items.keys()) await markNth(session, index);
  expect(session.escapes('before', { mark: 'unmarked' }, first.next)).toEqual(second);
  expect(session.escapes('before', { path: 'src/frete.ts' }, 0).remaining).toBe(23 - 10);
});
