import { describe, expect, test } from 'vitest';
import { typeCost } from '../../src/workbench/costs.ts';
import { fixtureText } from '../reports/samples.ts';
import {
  edit,
  fileOf,
  layerWith,
  loadExample,
  markNth,
  memoryStore,
  pasted,
  picked,
  reopened,
  saved,
  sessionWith,
  STRONG,
  WEAK,
} from './bench.ts';

const LAYER = layerWith({ name: 'Review', planted: '3' });

async function sessionInUse(
  store = memoryStore(),
  before = 'mutmut/before',
  after = 'mutmut/after',
) {
  const session = await sessionWith(before, after, store);
  await markNth(session);
  await edit(session, (annotations) => {
    annotations.change = 'mine';
    annotations.layers.push(LAYER);
    typeCost(annotations, 'before', 'tests', '12', 'en');
  });
  return session;
}

test('work survives a reload, and an export and import', async () => {
  const store = memoryStore();
  const work = await saved(await sessionInUse(store, WEAK, STRONG));
  expect(work).toMatchObject({ format: 'teste-verde-workbench', version: 1 });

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
  await session.clear();
  expect(JSON.stringify(store.data)).not.toMatch(/mutmut|mine|noise|Review/);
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
    for (const [, act] of actions.toReversed()) await act(session);
    await edit(session, ({ costs }) => (costs.after.tokens = '65k'));
    for (let step = 0; step < actions.length; step++) await session.undo();
    work.notes.costs.after.tokens = '65k';
    expect(await saved(session)).toEqual(work);
  });
});

describe('an example', () => {
  test("gives the reader's work back when it is closed, on a later visit too", async () => {
    const store = memoryStore();
    const session = await sessionInUse(store);
    const work = await saved(session);
    expect((await loadExample(session)).annotations.change).toBe('example');
    await session.swap();
    const later = await reopened(store);
    await later.closeExample();
    expect(await saved(later)).toEqual(work);
  });

  test.each(['before', 'after'] as const)('goes whole when a run is loaded as %s', async (side) => {
    const session = await sessionWith();
    await edit(session, (annotations) => (annotations.change = 'typed earlier'));
    await loadExample(session);
    await edit(session, (annotations) => typeCost(annotations, 'after', 'seconds', '2 min', 'en'));
    const { analysis, annotations } = await session.load(side, await picked('mutmut/before'));
    expect(analysis).toMatchObject({ isExample: false, runs: [{ side, name: 'mutmut/before' }] });
    expect(annotations).toMatchObject({
      change: 'typed earlier',
      costs: { before: { tests: '' }, after: { tests: '', seconds: '2 min' } },
    });
  });

  test("is never exported as the reader's project, nor is half of it", async () => {
    const session = await sessionWith();
    await loadExample(session);
    await session.remove('before');
    expect(() => session.export('dataset', 'en')).toThrow('example-not-exported');
    expect(await session.export('markdown', 'en').blob.text()).toContain("the site's example");
  });
});

test('swapping turns the verdict, and takes each cost with its run', async () => {
  const { analysis, annotations } = await (await sessionInUse()).swap();
  expect(analysis?.judgement?.verdict).toBe('worse');
  expect(annotations.costs).toMatchObject({ before: { tests: '' }, after: { tests: '12' } });
});

describe('a mark', () => {
  // The folder has hashes of the code. The text, as `mutmut results` lists that run, has none.
  const FOLDER = 'mutmut/3.10.0';
  const lines = ['__init__', 'preço'].flatMap((module) =>
    Object.entries(JSON.parse(fixtureText(`${FOLDER}/src/loja/${module}.py.meta`)).exit_code_by_key)
      .filter(([, code]) => code !== 1)
      .map(([name, code]) => `    ${name}: ${code === 0 ? 'survived' : 'no tests'}`),
  );
  const forms = { text: async () => pasted(lines.join('\n')), folder: () => picked(FOLDER) };

  async function markedOn(form) {
    const session = await sessionWith();
    await session.load('before', form);
    await markNth(session);
    return session;
  }

  test('follows its mutant, but not into edited code', async () => {
    const session = await sessionWith(WEAK, WEAK);
    await markNth(session);
    expect(session.tally('after').noise).toBe(1);
    await session.load('after', pasted(fixtureText(WEAK).replaceAll('const ', 'let   ')));
    expect(session.tally('after').noise).toBe(0);
  });

  test.each([
    ['text', 'folder'],
    ['folder', 'text'],
  ])('made on the %s of a run survives loading its %s', async (first, second) => {
    for (const removeFirst of [false, true]) {
      const session = await markedOn(await forms[first]());
      const marked = () => session.escapes('before', { mark: 'noise' }, 0).items;
      const [{ id, mutant }] = marked();
      if (removeFirst) await session.remove('before');
      await session.load('before', await forms[second]());
      expect(marked()).toMatchObject([{ mutant: { label: mutant.label } }]);
      expect(marked()[0].id).not.toBe(id);
    }
  });

  test('does not pass to edited Rust code either', async () => {
    const files = ['mutants.json', 'outcomes.json'].map((name) =>
      fileOf(name, fixtureText(`cargo-mutants/before/${name}`).replaceAll('/ 60', '/ 30')),
    );
    const session = await sessionWith('cargo-mutants/before');
    const [{ id }] = session.escapes('before', { path: 'src/fees.rs' }, 0).items;
    await edit(session, ({ marks }) => (marks[id] = 'noise'));
    await session.load('before', { name: 'edited', files });
    expect(session.tally('before')).toMatchObject({ noise: 0, unmarked: 14 });
  });

  test('made on text does not pass to a run with other escapes', async () => {
    const session = await markedOn(pasted(lines.slice(0, -1).join('\n')));
    await session.load('before', await forms.folder());
    expect(session.tally('before').noise).toBe(0);
  });

  test('that was taken off does not come back from an earlier form', async () => {
    const session = await markedOn(await forms.text());
    await session.load('before', await forms.folder());
    const [{ id }] = session.escapes('before', { mark: 'noise' }, 0).items;
    await edit(session, ({ marks }) => delete marks[id]);
    await session.load('before', await forms.folder());
    expect(session.tally('before').noise).toBe(0);
  });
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
