import { describe, expect, test } from 'vitest';
import { fixtureText } from '../reports/samples.ts';
import {
  edit,
  fileOf,
  LAYER,
  layerWith,
  loadExample,
  markNth,
  memoryStore,
  pasted,
  picked,
  reopened,
  saved,
  sessionInUse,
  sessionWith,
  STRONG,
  WEAK,
} from './bench.ts';

describe('a layer file', () => {
  const counts = { planted: 12, excluded: 2, caught: 8, controls: 9, falseAlarms: 1 };
  const file = (changes = {}) =>
    JSON.stringify({
      format: 'teste-verde-layer',
      version: 1,
      name: 'Review',
      ...counts,
      exclusions: [{ packet: 'c', reason: 'breaks nothing' }],
      ...changes,
    });

  test.each([
    ['imported', (session) => session.import(fileOf('layer.json', file()))],
    ['dropped as a run', (session) => session.load('before', pasted(file()))],
  ])('%s is added, and replaces nothing', async (_, give) => {
    const session = await sessionWith(WEAK);
    await markNth(session);
    await edit(session, ({ layers }) => layers.push(layerWith({ name: 'Review', planted: '3' })));
    const expected = await saved(session);
    expected.notes.layers.push({
      name: 'Review',
      planted: '12',
      excluded: '2',
      caught: '8',
      controls: '9',
      falseAlarms: '1',
    });
    expect((await give(session)).done).toBe('added-layer');
    expect(await saved(session)).toEqual(expected);
  });

  test('imported twice is listed once', async () => {
    const session = await sessionWith();
    await session.import(fileOf('layer.json', file()));
    const { annotations, done } = await session.import(fileOf('layer.json', file()));
    expect([annotations.layers.length, done]).toEqual([1, 'has-layer']);
  });

  test.each([
    [{ version: 2 }, { code: 'other-version' }],
    [{ controls: undefined }, { code: 'bad-layer', params: { where: 'controls' } }],
    [{ caught: -1 }, { code: 'bad-layer', params: { where: 'caught' } }],
    [{ planted: 1.5 }, { code: 'bad-layer', params: { where: 'planted' } }],
    [{ caught: 11 }, { code: 'impossible-layer', params: { where: 'caught' } }],
  ])('with %j is refused', async (changes, error) => {
    const session = await sessionWith();
    await expect(session.import(fileOf('a', file(changes)))).rejects.toMatchObject(error);
    expect((await saved(session)).notes.layers).toEqual([]);
  });
});

describe('a bad file loses nothing', () => {
  test.each<[string, (text: string) => string, object]>([
    ['cut short', (text) => text.slice(0, -9), { code: 'broken-saved-work' }],
    ['a report', () => fixtureText(WEAK), { code: 'not-saved-work' }],
    [
      'of a later version',
      (text) => text.replace('"version":2', '"version":3'),
      { code: 'other-version', params: { found: '3', known: 2 } },
    ],
    [
      'with an unknown outcome',
      (text) => text.replace('"uncovered"', '"fine"'),
      { code: 'bad-saved-work', params: { where: 'runs.before.run.modules.0.mutants.0.outcome' } },
    ],
    [
      'with one key twice',
      (text) => text.replace(/"key":"[^"]+"/g, '"key":"a"'),
      { code: 'bad-saved-work' },
    ],
  ])('%s', async (_, damage, error) => {
    const session = await sessionWith(WEAK);
    await markNth(session);
    const before = await saved(session);
    await expect(session.import(fileOf('a', damage(JSON.stringify(before))))).rejects.toMatchObject(
      error,
    );
    expect(await saved(session)).toEqual(before);
  });

  test('given as a run', async () => {
    const session = await sessionWith(WEAK);
    const before = await saved(session);
    const load = (text: string) => session.load('before', pasted(text));
    await expect(load('hello')).rejects.toMatchObject({ code: 'unknown-format' });
    await expect(load(JSON.stringify(before))).rejects.toMatchObject({ code: 'is-saved-work' });
    expect(await saved(session)).toEqual(before);
  });
});

describe('saved work loses nothing that was typed on the page', () => {
  const exported = async (session) => fileOf('work.json', JSON.stringify(await saved(session)));

  test('when it is an older export of the same project', async () => {
    const store = memoryStore();
    const session = await sessionInUse(store);
    const older = await exported(session);
    await markNth(session, 1, 'equivalent');
    await edit(session, (notes) => {
      notes.change = 'newer';
      notes.costs.before.tests = '';
      notes.layers.push(layerWith({ name: 'Types' }));
    });
    expect((await session.import(older)).done).toBe('imported-beside');
    const later = await reopened(store);
    expect((await saved(later)).notes).toMatchObject({
      change: 'newer',
      costs: { before: { tests: '12' } },
      layers: [LAYER, { name: 'Types' }],
    });
    expect(later.tally('before')).toMatchObject({ noise: 1, equivalent: 1 });
  });

  test("when it is another project's", async () => {
    const other = await sessionWith(WEAK, STRONG);
    await edit(other, (notes) => (notes.change = 'the other'));
    const store = memoryStore();
    const { annotations } = await (await sessionInUse(store)).import(await exported(other));
    expect(annotations).toMatchObject({ change: 'the other', costs: { before: { tests: '' } } });
    const later = await reopened(store);
    const back = await later.load('before', await picked('mutmut/before'));
    expect(back.annotations).toMatchObject({ change: 'mine', layers: [LAYER] });
    expect(later.tally('before').noise).toBe(1);
  });

  test('when neither has a run', async () => {
    const other = await sessionInUse();
    for (const side of ['before', 'after'] as const) await other.remove(side);
    const session = await sessionWith();
    await edit(session, (notes) => (notes.change = 'typed first'));
    expect((await session.import(await exported(other))).annotations.change).toBe('typed first');
  });

  test('when it is an example', async () => {
    const session = await sessionWith();
    await loadExample(session);
    const older = await exported(session);
    await edit(session, (notes) => (notes.change = 'newer'));
    expect((await session.import(older)).annotations.change).toBe('newer');
  });

  test('and a cost stays with its run, if the sides were swapped since', async () => {
    const session = await sessionInUse();
    const older = await exported(session);
    await session.swap();
    const { costs } = (await session.import(older)).annotations;
    expect([costs.before.tests, costs.after.tests]).toEqual(['12', '']);
  });
});
