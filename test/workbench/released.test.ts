import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fileOf, memoryStore, picked, reopened, saved, sessionWith, WEAK } from './bench.ts';

// Both were exported by the first release, and are never regenerated.
const SAVED = readFileSync('test/workbench/fixtures/saved-work.json', 'utf8');
const CSV = readFileSync('test/workbench/fixtures/saved-work.csv');

async function imported() {
  const session = await sessionWith();
  await session.import(fileOf('saved-work.json', SAVED));
  return session;
}

// That release stored each of the file's four fields under its own key.
const stored = () => reopened(memoryStore(JSON.parse(SAVED)));

describe.each([
  ['a file', imported],
  ["the browser's storage", stored],
])("the first release's work, from %s", (_, open) => {
  test('is whole', async () => {
    expect(await saved(await open())).toEqual(JSON.parse(SAVED));
  });

  test('exports the same CSV', async () => {
    const csv = await (await open()).export('csv', 'en').blob.arrayBuffer();
    expect(Buffer.from(csv).toString()).toBe(CSV.toString());
  });

  test("gives way to the reader's own run, which keeps the marks and not the example's costs", async () => {
    const session = await open();
    await session.load('before', await picked(WEAK));
    const { runs, notes } = await saved(session);
    expect(Object.keys(runs)).toEqual(['before']);
    expect([notes.change, notes.costs.after.tests]).toEqual(['', '']);
    expect(notes.marks).toEqual(JSON.parse(SAVED).notes.marks);
  });
});
