import { describe, expect, test } from 'vitest';
import { fixtureText } from '../reports/samples.ts';
import { edit, fileOf, layerWith, markNth, pasted, saved, sessionWith, WEAK } from './bench.ts';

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
