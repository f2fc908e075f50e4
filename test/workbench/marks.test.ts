import { describe, expect, test } from 'vitest';
import { fixtureText } from '../reports/samples.ts';
import {
  edit,
  fileOf,
  markNth,
  memoryStore,
  pasted,
  picked,
  reopened,
  sessionWith,
  WEAK,
} from './bench.ts';
import { metaOf, sums } from './changed-code.ts';

const marked = (session, side = 'before', mark = 'noise') =>
  session.escapes(side, { mark }, 0).items.map(({ mutant }) => mutant);
const markedKeys = (session, side) => marked(session, side).map(({ key }) => key);

async function markedOn(form, store = memoryStore()) {
  const session = await reopened(store);
  await session.load('before', form);
  await markNth(session);
  return session;
}

const report = (names: string[], path?: string) => pasted(sums(names, {}, path));

/** `mutmut results --all true`, from a letter for each mutant of `fee`: killed or survived. */
function list(outcomes: string, all = true) {
  const lines = [...outcomes].map(
    (letter, index) => `shop.x_fee__mutmut_${index + 1}: ${letter === 's' ? 'survived' : 'killed'}`,
  );
  return pasted(lines.filter((line) => all || line.endsWith('survived')).join('\n'));
}

describe('in a file that gained a function', () => {
  const later = report(['added', 'sum']);

  test.each(['before', 'after'])(
    'a mark follows its escape to a run loaded as %s',
    async (side) => {
      const session = await markedOn(report(['sum']));
      await session.load(side, later);
      expect(marked(session, side)).toMatchObject([{ function: 'sum', line: 5 }]);
    },
  );

  test('a mark made or taken off with both runs on the page shows in both', async () => {
    const session = await sessionWith();
    await session.load('before', report(['sum']));
    await session.load('after', later);
    await markNth(session);
    expect(marked(session, 'after')).toMatchObject([{ function: 'sum' }]);
    const [{ id }] = session.escapes('after', { mark: 'noise' }, 0).items;
    await edit(session, ({ marks }) => delete marks[id]);
    expect(marked(session, 'before')).toEqual([]);
  });
});

test('a mark follows its function to a renamed file', async () => {
  const session = await markedOn(report(['sum']));
  await session.load('after', report(['sum'], 'src/add.js'));
  expect(marked(session, 'after')).toHaveLength(1);
});

describe('a mark does not pass', () => {
  test('to edited code', async () => {
    const session = await markedOn(report(['sum']));
    const text = await report(['sum']).files[0].blob.text();
    await session.load('after', pasted(text.replace('(a, b)', '(b, a)')));
    expect(marked(session, 'after')).toEqual([]);
  });

  test('to edited Rust code', async () => {
    const files = ['mutants.json', 'outcomes.json'].map((name) =>
      fileOf(name, fixtureText(`cargo-mutants/before/${name}`).replaceAll('/ 60', '/ 30')),
    );
    const session = await sessionWith('cargo-mutants/before');
    const { items } = session.escapes('before', { path: 'src/fees.rs' }, 0);
    const { id } = items.find(({ mutant }) => JSON.stringify(mutant.diff).includes(' 60'))!;
    await edit(session, ({ marks }) => (marks[id] = 'noise'));
    await session.load('before', { name: 'edited', files });
    expect(session.tally('before')).toMatchObject({ noise: 0, unmarked: 14 });
  });

  test.each([
    ['more mutants', list('kss'), list('kssks')],
    ['fewer mutants', list('kssk'), list('kss')],
    ['as many mutants, and escapes elsewhere', list('kssk'), list('ksks')],
    ['other escapes, in a list of escapes alone', list('kss', false), list('ksks', false)],
    ['fewer escapes, in a list of escapes alone', list('kss', false), list('ksk', false)],
  ])("to a function of mutmut's text that now has %s", async (_, earlier, later) => {
    for (const side of ['before', 'after']) {
      const session = await markedOn(earlier);
      await session.load(side, later);
      expect(marked(session, side)).toEqual([]);
    }
  });

  test('to mutants that a "no mutate" comment renumbered under the same hash', async () => {
    const session = await markedOn(pasted(metaOf({ fee: [0, 0, 1] })));
    await session.load('after', pasted(metaOf({ fee: [0, 1] })));
    expect(marked(session, 'after')).toEqual([]);
  });

  test('from text to a folder that a later folder shows to be edited', async () => {
    const folder = metaOf({ fee: [1, 0, 0] });
    const session = await markedOn(list('kss'));
    await session.load('before', pasted(folder));
    expect(markedKeys(session, 'before')).toEqual(['fee#2']);
    await session.load('before', pasted(folder.replace('hash of fee', 'edited')));
    expect(marked(session)).toEqual([]);
  });
});

test("in mutmut's text, a mark stays on an escape that stronger tests left", async () => {
  const session = await markedOn(list('kss'));
  await session.load('after', list('ksk'));
  expect(markedKeys(session, 'after')).toEqual(['fee#2']);
});

test('a mark is back when its own run is, whatever was loaded between', async () => {
  const session = await markedOn(list('kss'));
  for (const other of [list('kssks'), await picked(WEAK), list('kss')]) {
    await session.load('before', other);
  }
  expect(markedKeys(session, 'before')).toEqual(['fee#2']);
});

describe('between the forms of one run', () => {
  // The folder has hashes of the code. The text, as `mutmut results` lists that run, has none.
  const FOLDER = 'mutmut/3.10.0';
  const lines = ['__init__', 'preço'].flatMap((module) =>
    Object.entries(JSON.parse(fixtureText(`${FOLDER}/src/loja/${module}.py.meta`)).exit_code_by_key)
      .filter(([, code]) => code !== 1)
      .map(([name, code]) => `    ${name}: ${code === 0 ? 'survived' : 'no tests'}`),
  );
  const forms = { text: async () => pasted(lines.join('\n')), folder: () => picked(FOLDER) };

  describe.each([
    ['text', 'folder'],
    ['folder', 'text'],
  ])('a mark made on the %s passes to the %s', (first, second) => {
    test.each([false, true])('after a reload (the first was removed: %s)', async (isRemoved) => {
      const store = memoryStore();
      const session = await markedOn(await forms[first](), store);
      const [{ label }] = marked(session);
      if (isRemoved) await session.remove('before');
      const later = await reopened(store);
      await later.load('before', await forms[second]());
      expect(marked(later)).toMatchObject([{ label }]);
    });
  });

  test('a mark that was taken off does not come back from the earlier form', async () => {
    const session = await markedOn(await forms.text());
    await session.load('before', await forms.folder());
    const [{ id }] = session.escapes('before', { mark: 'noise' }, 0).items;
    await edit(session, ({ marks }) => delete marks[id]);
    await session.load('before', await forms.folder());
    expect(marked(session)).toEqual([]);
  });
});
