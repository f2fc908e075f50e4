import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { typeCost } from '../../src/workbench/costs.ts';
import {
  edit,
  fileOf,
  loadExample,
  markNth,
  memoryStore,
  picked,
  reopened,
  saved,
  sessionInUse,
  sessionWith,
  STRONG,
  WEAK,
} from './bench.ts';

async function scribble(session) {
  await edit(session, (notes) => {
    notes.change = 'typed in the example';
    typeCost(notes, 'before', 'tests', '99', 'en');
  });
  await markNth(session, 0, 'equivalent');
}

test.each(
  Object.entries({
    'typed in': scribble,
    swapped: (session) => session.swap(),
    'opened twice': loadExample,
    'left with one run': (session) => session.remove('after'),
    cleared: (session) => session.clear(),
  }),
)("an example that is %s leaves the reader's own work as it was", async (_, act) => {
  const store = memoryStore();
  const session = await sessionInUse(store);
  const own = await saved(session);
  expect((await loadExample(session)).annotations).toMatchObject({ change: 'example', layers: [] });
  await act(session);
  await session.closeExample();
  expect(await saved(session)).toEqual(own);
  expect(await saved(await reopened(store))).toEqual(own);
});

test.each([
  ['by this release', (session) => loadExample(session).then(() => saved(session))],
  [
    'by the first',
    () => JSON.parse(readFileSync('test/workbench/fixtures/saved-work.json', 'utf8')),
  ],
])("importing an example saved %s leaves the reader's own work", async (_, save) => {
  const file = fileOf('work.json', JSON.stringify(await save(await sessionWith())));
  const session = await sessionInUse();
  const own = await saved(session);
  expect((await session.import(file)).piece).toBe('example');
  await session.closeExample();
  expect(await saved(session)).toEqual(own);
});

test("an example's export holds nothing of the reader's own", async () => {
  const session = await sessionInUse();
  await loadExample(session);
  expect(JSON.stringify(await saved(session))).not.toMatch(/mutmut|mine|noise|Review/);
});

test('what was typed in an example is there when it is opened again', async () => {
  const store = memoryStore();
  const session = await reopened(store);
  await loadExample(session);
  await scribble(session);
  await session.closeExample();
  const later = await reopened(store);
  expect((await loadExample(later)).annotations).toMatchObject({
    change: 'typed in the example',
    costs: { before: { tests: '99' } },
  });
  expect(later.tally('before').equivalent).toBe(1);
});

test('a keystroke that arrives after the example opened goes where it was typed', async () => {
  const session = await sessionInUse();
  const { notes } = await saved(session);
  await loadExample(session);
  const view = await session.annotate('own', notes, { ...notes, change: 'mine!' });
  expect(view.annotations.change).toBe('example');
  expect((await session.closeExample()).annotations.change).toBe('mine!');
});

test.each(['before', 'after'] as const)('a run loaded as %s closes the example', async (side) => {
  const session = await sessionWith();
  await edit(session, (notes) => (notes.change = 'typed earlier'));
  await loadExample(session);
  await scribble(session);
  const { analysis, annotations } = await session.load(side, await picked('mutmut/before'));
  expect(analysis).toMatchObject({ runs: [{ side, name: 'mutmut/before' }] });
  expect(annotations).toMatchObject({ change: 'typed earlier', costs: { before: { tests: '' } } });
});

test("the lab's runs open apart from the reader's work and from the example's costs", async () => {
  const session = await sessionInUse();
  const own = await saved(session);
  await loadExample(session);
  const view = await session.openLab({ before: await picked(WEAK), after: await picked(STRONG) });
  expect(view.analysis).toMatchObject({ isLab: true, judgement: { verdict: 'better' } });
  expect(view.annotations).toMatchObject({ change: '', costs: { after: { tests: '' } } });
  expect((await session.openLab({ before: await picked(WEAK) })).analysis?.runs).toHaveLength(1);
  await session.closeExample();
  expect(await saved(session)).toEqual(own);
});

test("an example is never exported as the reader's project, nor is half of it", async () => {
  const session = await sessionWith();
  await loadExample(session);
  await session.remove('before');
  expect(() => session.export('dataset', 'en')).toThrow('example-not-exported');
  expect(await session.export('markdown', 'en').blob.text()).toContain("the site's example");
});
