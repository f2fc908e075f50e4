import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { costsOf } from '../../src/workbench/costs.ts';
import {
  fileOf,
  memoryStore,
  openedOn,
  pasted,
  reopened,
  saved,
  sessionInUse,
  sessionWith,
} from './bench.ts';
import { metaOf } from './changed-code.ts';

// Earlier releases wrote these files, and they are never regenerated.
const released = (name: string) => readFileSync(`test/workbench/fixtures/${name}`, 'utf8');

async function imported(text: string) {
  const session = await sessionWith();
  await session.import(fileOf('saved-work.json', text));
  return session;
}

// They stored each of a file's fields under its own key.
const stored = (text: string) => reopened(memoryStore(JSON.parse(text)));

describe.each([
  ['a file', imported],
  ["the browser's storage", stored],
])('from %s', (_, open) => {
  describe.each(['saved-work', 'second-release'])('%s', (name) => {
    const text = released(`${name}.json`);

    test('is whole', async () => {
      const { runs, notes } = JSON.parse(text);
      const work = await saved(await open(text));
      expect(work.runs).toEqual(runs);
      // A mark's key is converted. The CSV shows that each is on its escape.
      expect(work.notes).toMatchObject({ ...notes, marks: {} });
    });

    test('exports the same CSV, and so does its new export', async () => {
      const session = await open(text);
      for (const one of [session, await imported(JSON.stringify(await saved(session)))]) {
        const csv = await one.export('csv', 'en').blob.arrayBuffer();
        expect(Buffer.from(csv).toString()).toBe(released(`${name}.csv`));
      }
    });
  });

  test("the first release's example leaves no note or cost in the reader's own work", async () => {
    const session = await open(released('saved-work.json'));
    await session.closeExample();
    const { runs, notes } = await saved(session);
    expect([runs, notes.change, notes.costs.after.tests, notes.marks]).toEqual([{}, '', '', {}]);
  });

  test("work stored under an open example becomes the example and the reader's own", async () => {
    const session = await open(released('example-open.json'));
    expect(await saved(session)).toMatchObject({
      runs: { before: { example: true }, after: { example: true } },
      notes: { change: 'typed in the example', costs: { before: { tests: '7' } } },
    });
    expect(session.tally('after').equivalent).toBe(1);

    const { annotations, analysis } = await session.closeExample();
    expect(analysis?.runs).toMatchObject([{ name: 'mine' }]);
    expect(annotations).toMatchObject({ change: 'my note', layers: [{ name: 'Review' }] });
    expect(costsOf(annotations, 'pt')).toMatchObject([
      { before: { value: 12 } },
      { before: { value: 1178 } },
      { after: { value: 65_000 } },
    ]);
    expect(session.escapes('before', { mark: 'noise' }, 0).items).toMatchObject([
      { mutant: { key: 'fee#3' } },
    ]);
    // This run had left the page, and its mark was still stored.
    await session.load('before', pasted(metaOf({ gone: [0, 1] })));
    expect(session.tally('before')['spec-gap']).toBe(1);
  });

  test('a cost of the first release is still a whole number', async () => {
    const work = JSON.parse(released('saved-work.json'));
    work.notes.costs.after.seconds = '1.178';
    const { notes } = await saved(await open(JSON.stringify(work)));
    expect(costsOf(notes, 'en')[1].after.value).toBe(1178);
  });
});

test('the store is converted once', async () => {
  const store = memoryStore(JSON.parse(released('example-open.json')));
  const example = await saved(await reopened(store));
  expect(store.data).toMatchObject({ version: 2, aside: undefined });
  const converted = structuredClone(store.data);
  expect((await saved(await reopened(store))).notes.change).toBe('my note');
  expect(await saved(await openedOn(store, 'example'))).toEqual(example);
  expect(store.data).toEqual(converted);
});

test('a store too full to convert is left as it is, and the work still opens', async () => {
  const store = memoryStore(JSON.parse(released('example-open.json')));
  store.write = (entries) => {
    if (entries.runs) throw new DOMException('', 'QuotaExceededError');
  };
  expect((await saved(await reopened(store))).notes.change).toBe('my note');
  expect(store.data).toEqual(JSON.parse(released('example-open.json')));
});

test("a file with an example and older work never replaces the reader's work", async () => {
  const session = await sessionInUse();
  const own = await saved(session);
  const { done } = await session.import(fileOf('work.json', released('example-open.json')));
  expect(done).toBe('imported-example-only');
  await session.closeExample();
  expect(await saved(session)).toEqual(own);
});

test("a released review kit's layer is imported", async () => {
  const { name, planted, caught } = JSON.parse(released('layer.json'));
  const { notes } = await saved(await imported(released('layer.json')));
  expect(notes.layers).toMatchObject([{ name, planted: `${planted}`, caught: `${caught}` }]);
});
