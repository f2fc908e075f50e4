import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import type { Nodes } from 'mdast';
import { readFileSync } from 'node:fs';
import { markdownToMdast } from 'satteri';
import { describe, expect, test } from 'vitest';
import { checkProject } from '../../src/check/check.ts';
import { parseEntry } from '../../src/project/entry.ts';
import { loadProject } from '../../src/project/load.ts';
import { readFiles } from '../../src/project/read.ts';
import type { Session } from '../../src/workbench/session.ts';
import { at, fixtureText } from '../reports/samples.ts';
import {
  edit,
  fileOf,
  saved,
  layerWith,
  pasted,
  sessionOfTexts,
  sessionWith,
  silenced,
  WEAK,
} from './bench.ts';
import { BASE, HEAD } from './changed-code.ts';

const AWKWARD = [
  '113 escapes',
  'três de quatro, half',
  '[7](fact:test-net.caught) ![x](https://example.com/x.png) www.example.com a@example.com',
  '<script>alert(1)</script> {1 + 1} &amp; $x$',
  '` 5 `` | **b** ```\n```\n# 9',
  '=1+1";,\\',
  '\ud800\u202e\x1b[31m',
];

/** `text` in every place that a report or a reader can put it. */
async function sessionHolding(text: string) {
  const session = await sessionWith();
  for (const [side, status] of [
    ['before', 'Survived'],
    ['after', 'Killed'],
  ] as const) {
    const mutant = { status, mutatorName: text, replacement: text, location: at(1, 1, 1, 999) };
    const files = { [text]: { source: text, mutants: [mutant, { status: 'Killed' }] } };
    const report = JSON.stringify({ files, framework: { name: text } });
    await session.load(side, { ...pasted(report), name: text });
  }
  const costs = { tests: '6', seconds: '', tokens: '65.000' };
  const annotations = {
    change: text,
    costs: { before: costs, after: { ...costs, tests: '31', seconds: '9' } },
    marks: { [session.escapes('before', {}, 0).items[0]!.id]: 'spec-gap' },
    layers: [
      layerWith({
        name: text,
        planted: '12',
        excluded: '2',
        caught: '8',
        controls: '5',
        falseAlarms: '1',
      }),
    ],
  };
  await edit(session, (current) => Object.assign(current, annotations));
  return session;
}

describe('the dataset and its note pass the rules when added to the site', () => {
  const site = readFiles('.');
  const entries = new Map([...site].map(([path, text]) => [path, parseEntry(path, text)]));

  async function added(session: Session) {
    const zip = new Uint8Array(await session.export('dataset', 'en').blob.arrayBuffer());
    const files = new Map(
      Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]),
    );
    const project = loadProject(
      new Map([...site, ...files]),
      (path, text) => entries.get(path) ?? parseEntry(path, text),
    );
    expect(project.datasets.get('my-measurement')?.origin).toBe('reader');
    expect(checkProject(project).filter(({ place }) => files.has(place.path))).toEqual([]);
    return files;
  }

  test.each([
    ['mutmut/before', 'mutmut/after', '[from 126 to 19]', '[de 126 para 19]'],
    ['stryker/strong.json', 'stryker/strong.json', '[from 1 to 1]', '[de 1 para 1]'],
    [undefined, 'mutmut/after-results.txt', '[19]', '[19]'],
    ['pit/before.xml', 'pit/after.xml', '[from 8 to 0]', '[de 8 para 0]'],
    ['cargo-mutants/before', 'cargo-mutants/head', 'measurement.changes', 'measurement.changes'],
    ['mutmut/before', 'stryker/weak.json', 'No verdict', 'Sem veredito'],
    ['mutmut/before', 'mutmut/aborted', 'is left out', 'ficou de fora'],
  ])('%s and %s', async (before, after, en, pt) => {
    const files = await added(await sessionWith(before, after));
    expect(files.get('content/docs/en/my-measurement.mdx')).toContain(en);
    expect(files.get('content/docs/pt/my-measurement.mdx')).toContain(pt);
  });

  test('over changed code, with the three kinds of escape', async () => {
    const files = await added((await sessionOfTexts(BASE, HEAD)).session);
    expect(JSON.parse(files.get('data/datasets/my-measurement.json')).facts).toMatchObject({
      regressions: { value: 1 },
      'new-escapes': { value: 2 },
      'old-escapes': { value: 3 },
    });
  });

  test('with silenced escapes, which stay a warning and never a finding', async () => {
    const files = await added((await sessionOfTexts(fixtureText(WEAK), silenced())).session);
    const note = files.get('content/docs/en/my-measurement.mdx');
    expect(note).toContain('no test judged: `46`');
    expect(note).not.toContain('from 47');
  });

  test('with every message that a report can raise as a caveat', async () => {
    const strings = JSON.parse(readFileSync('content/i18n/reports/en.json', 'utf8'));
    const codes = /WarningCode =([^;]+)/.exec(readFileSync('src/reports/problem.ts', 'utf8'))![1];
    const caveats = [...codes.matchAll(/'(.+?)'/g)].map(([, code]) => {
      const names = [...strings[code].matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
      return {
        code,
        params: Object.fromEntries(
          names.map((name) => [name, /file|path/.test(name) ? '<a_2>' : 7]),
        ),
      };
    });
    expect(caveats.length).toBeGreaterThan(20);
    const session = await sessionWith(WEAK);
    const work = await saved(session);
    work.runs.before.run.caveats = caveats;
    await session.import(fileOf('work.json', JSON.stringify(work)));
    await added(session);
  });

  test('with a layer alone, and never with nothing', async () => {
    const session = await sessionWith('mutmut/aborted');
    expect(() => session.export('dataset', 'en')).toThrow('nothing-to-export');
    await edit(session, ({ layers }) => layers.push(layerWith({ planted: '3', caught: '0' })));
    await added(session);
  });

  test('with a time in decimals, a refused cost and an incomplete layer', async () => {
    const session = await sessionWith('mutmut/before');
    await edit(session, ({ costs, layers }) => {
      costs.before = { tests: 'many', seconds: '1.5', tokens: '65k' };
      layers.push(layerWith({ name: 'Review', planted: '3' }));
    });
    const { facts, caveats } = JSON.parse(
      (await added(session)).get('data/datasets/my-measurement.json'),
    );
    expect([facts['before-tests'], facts['before-seconds'].value]).toEqual([undefined, 1.5]);
    expect(JSON.stringify(caveats)).toMatch(/could not read.*counts were missing/);
    expect(await session.export('markdown', 'en').blob.text()).toMatch(
      /“many” \(not understood\).*Review: The count of caught bugs is missing/s,
    );
  });

  test.each(AWKWARD)('with %j for every name', async (text) => {
    await added(await sessionHolding(text));
  });

  test('with any text', () =>
    fc.assert(
      fc.asyncProperty(fc.string({ minLength: 1 }), async (text) => {
        await added(await sessionHolding(text));
      }),
      { seed: 7, numRuns: 8 },
    ));
});

describe('Markdown', () => {
  const typesIn = (node: Nodes): string[] => [
    ...(['text', 'inlineCode'].includes(node.type) ? [] : [node.type]),
    ...('children' in node ? node.children.flatMap(typesIn) : []),
  ];
  const markdownOf = (session: Session, language: 'en' | 'pt' = 'en') =>
    session.export('markdown', language).blob.text();

  test.each(AWKWARD)('has the same structure whatever the names: %j', async (text) => {
    const [awkward, plain] = await Promise.all(
      [text, 'a'].map(async (name) =>
        typesIn(markdownToMdast(await markdownOf(await sessionHolding(name)))),
      ),
    );
    expect(awkward).toEqual(plain);
  });

  test('holds the verdict, the cost, the layers and the marked diff', async () => {
    const markdown = await markdownOf(await sessionHolding('a'), 'pt');
    for (const text of [
      '**Melhor: ',
      '| Testes | 6 | 31 | +25 |',
      '| Tokens | 65.000 | 65.000 | 0 |',
      '| a | 8 de 10, 80% (49% a 94%) | 2 |',
      'Pontuação: 50,0%',
      'Buraco na spec\n\n```diff\n- a\n+ a\n```',
    ]) {
      expect(markdown).toContain(text);
    }
  });

  test('gives a survivors-only list neither a score nor a count of kills', async () => {
    const markdown = await markdownOf(await sessionWith('mutmut/after-results.txt'));
    expect(markdown).toContain('| Total | 19 | – | 19 | 0 | 0 | 0 |');
    expect(markdown).not.toContain('Score:');
  });
});

test.each([
  ['en', '=1+1";,', `"before","'=1+1"";,",,1,"survived"`],
  ['pt', ' @a', `"before";"' @a";;1;"survived"`],
] as const)('CSV in %s keeps %j as text', async (language, text, start) => {
  const { blob } = (await sessionHolding(text)).export('csv', language);
  const csv = Buffer.from(await blob.arrayBuffer()).toString();
  const [header, row, end] = csv.split('\r\n');
  expect(header).toMatch(/^\uFEFF"run"/);
  expect([row!.slice(0, start.length), row!.slice(-10), end]).toEqual([start, '"spec-gap"', '']);
});

test('an unusable run is exported as one, and never as a run with no escapes', async () => {
  const session = await sessionWith('mutmut/aborted');
  const markdown = await session.export('markdown', 'en').blob.text();
  expect(markdown).toContain('aborted before');
  expect(markdown).not.toMatch(/\b0\b/);
  const [, row] = (await session.export('csv', 'en').blob.text()).split('\r\n');
  expect(row).toMatch(/^"before",,,,"unusable-run",".*aborted before/);
});
