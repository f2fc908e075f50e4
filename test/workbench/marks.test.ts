import { describe, expect, test } from 'vitest';
import { at, fixtureText } from '../reports/samples.ts';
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
    ['as many mutants, and fewer escapes', list('kss'), list('ksk')],
    ['as many mutants, and more escapes', list('ksk'), list('kss')],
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

test("in mutmut's text, a mark stays in a function whose results are the same", async () => {
  const session = await markedOn(list('kss'));
  const text = await list('kss').files[0].blob.text();
  await session.load('after', pasted(`${text}\nshop.x_tax__mutmut_1: survived`));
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

describe('among copies of one piece of code', () => {
  /** A Stryker report with the same callback, and the same escape, after each opening. */
  function callbacks(...openings: string[]) {
    const source = openings.map((opening) => `${opening}(x) => {\n  return x > 1;\n});\n`).join('');
    const mutants = openings.map((_, index) => ({
      mutatorName: 'EqualityOperator',
      replacement: 'x >= 1',
      status: 'Survived',
      location: at(3 * index + 2, 10, 3 * index + 2, 15),
    }));
    return pasted(JSON.stringify({ files: { 'src/a.js': { source, mutants } } }));
  }
  const [A, B, C] = ['a', 'b', 'c'].map((route) => `app.get('/${route}', `);

  test.each([
    ['one is added above', [A, B], [C, A, B], [5]],
    ['they change places', [A, B], [B, A], [5]],
    ['the marked one is deleted', [A, B], [B], []],
    ['the only one gains a copy', [A], [C, A], [5]],
    ['the only one gives way to another', [A], [C], []],
    ['nothing tells them apart', [A, A], [A, A, A], []],
    ['the file is the same', [A, A], [A, A], [2]],
  ])('a mark lands on its own or on none when %s', async (_, earlier, later, lines) => {
    const session = await markedOn(callbacks(...earlier));
    await session.load('after', callbacks(...later));
    expect(marked(session, 'after').map(({ line }) => line)).toEqual(lines);
  });

  test.each([
    ['was there all along', ['a.js', 'b.js'], ['b.js'], false],
    ['was there all along, in a run that was removed', ['a.js', 'b.js'], ['b.js'], true],
    ['is one of two new ones', ['a.js'], ['b.js', 'c.js'], false],
  ])('a mark does not pass to a file that %s', async (_, earlier, later, isRemoved) => {
    const copies = (paths: string[]) => {
      const files = paths.map((path) => JSON.parse(sums(['sum'], {}, path)).files);
      return pasted(JSON.stringify({ files: Object.assign({}, ...files) }));
    };
    const session = await markedOn(copies(earlier));
    if (isRemoved) await session.remove('before');
    await session.load('after', copies(later));
    expect(marked(session, 'after')).toEqual([]);
  });
});

describe('in a report with lines and no code', () => {
  const gremlins = (...lines: number[]) => {
    const mutations = lines.map((line) => ({
      type: 'ARITHMETIC_BASE',
      status: 'LIVED',
      line,
      column: 9,
    }));
    return pasted(JSON.stringify({ go_module: 'shop', files: [{ file_name: 'a.go', mutations }] }));
  };
  const pitOf = (methodAt: (index: number) => string, lines: number[]) => {
    const entries = lines.map(
      (line, index) =>
        `<mutation status="SURVIVED"><sourceFile>A.java</sourceFile><mutatedClass>A</mutatedClass>
        <mutatedMethod>${methodAt(index)}</mutatedMethod><methodDescription>()I</methodDescription>
        <lineNumber>${line}</lineNumber><mutator>Math</mutator><index>${index}</index></mutation>`,
    );
    return pasted(`<mutations>${entries.join('')}</mutations>`);
  };
  const pit = (...lines: number[]) => pitOf(() => 'fee', lines);

  test.each(Object.entries({ gremlins, pit }))(
    '%s: a mark follows code that moved whole, and no other',
    async (_, form) => {
      const session = await markedOn(form(3, 4));
      await session.load('after', form(13, 14));
      expect(marked(session, 'after')).toMatchObject([{ line: 13 }]);
      await session.load('after', form(3, 6));
      expect(marked(session, 'after')).toEqual([]);
    },
  );

  test('a mark does not pass to a lambda that took the number of another', async () => {
    const lambdas = (...lines: number[]) => pitOf((index) => `lambda$fee$${index}`, lines);
    const session = await markedOn(lambdas(3));
    await session.load('after', lambdas(3, 4));
    expect(marked(session, 'after')).toEqual([]);
  });
});
