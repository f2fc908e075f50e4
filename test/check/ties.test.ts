import { describe, expect, test } from 'vitest';
import {
  addFact,
  both,
  DATASET,
  EN,
  FLOW,
  linesAfter,
  problemsAfter,
  PT,
  say,
} from './tiny-site.ts';

const replace = (from, to) => (site) =>
  [EN, PT].forEach((path) => (site[path] = site[path].replace(from, to)));
const inOrder =
  (...edits) =>
  (site) =>
    edits.forEach((edit) => edit(site));
const inBoth = (rest) => [`en/net.mdx ${rest}`, `pt/net.mdx ${rest}`];
const addNote =
  (id, body = '', more = '') =>
  (site) => {
    for (const language of ['en', 'pt']) {
      site[`content/docs/${language}/${id}.mdx`] =
        `---\ntitle: A\nkind: reference\n${more}---\n\n${body}`;
    }
  };
const otherDataset = (site) => {
  site['data/datasets/ne.json'] = {
    ...site[DATASET],
    facts: { caught: site[DATASET].facts.caught },
  };
};

describe('untied-claim', () => {
  test.each([
    [
      replace('datasets: [net]\n', ''),
      '<finding> untied-claim: This finding names no dataset. List what it rests on under "datasets".',
    ],
    [
      replace(/<Chart.*/, ''),
      '<finding> untied-claim: This finding shows neither a chart nor a table. Add a <Chart> or a <Table>, or say why not in "noFigure".',
    ],
    [
      inOrder(
        otherDataset,
        addNote('index', '<Chart id="ne.outcome" />'),
        replace('[net]', '[net, ne]'),
      ),
      '<ne]> untied-claim: This finding cites nothing from the dataset "ne". Cite one of its facts, or take it off the list.',
    ],
  ])('%#', (edit, message) => expect(problemsAfter(edit)).toEqual(inBoth(message)));

  test.each([
    ['a reason', inOrder(replace(/<Chart.*/, ''), replace('kind:', 'noFigure: Too small.\nkind:'))],
    ['a guide', inOrder(replace(/<Chart.*/, ''), replace('finding', 'guide'))],
    [
      'a table',
      inOrder(replace('<Chart', '<Table'), (site) => (site[DATASET].tables = site[DATASET].charts)),
    ],
  ])('%s passes', (_, edit) => expect(problemsAfter(edit)).toEqual([]));
});

describe('unused', () => {
  const outcome = (site) => site[DATASET].charts.outcome;

  test.each([
    [
      'a dataset',
      otherDataset,
      'ne.json <{> unused: No note shows anything of the dataset "ne". Cite it in a note, or delete the file.',
    ],
    [
      'a term',
      replace('[escapes](term:escape)', 'bugs'),
      'content/glossary/escape.json <{> unused: No note uses the term "escape". Link it, as in [word](term:escape), or delete the file.',
    ],
  ])('%s', (_, edit, message) => expect(problemsAfter(edit)).toEqual([message]));

  test('a stored fact need not be in a note', () =>
    expect(problemsAfter((site) => addFact(site, 'extra', { kind: 'count', value: 4 }))).toEqual(
      [],
    ));

  test('a link to a note of the same name does not use a term', () => {
    const edit = inOrder(addNote('escape'), replace('term:escape', 'note:escape'));
    expect(problemsAfter(edit)).toEqual([expect.stringContaining('No note uses the term')]);
  });

  test.each(['Chart', 'Table'])('a dataset with only a %s is used', (component) => {
    const edit = (site) => {
      const figures = {
        outcome: { ...outcome(site), rows: [{ label: both('A'), cells: ['net.caught'] }] },
      };
      site['data/datasets/view.json'] = {
        ...site[DATASET],
        facts: {},
        charts: figures,
        tables: figures,
      };
      say(`<${component} id="view.outcome" />`)(site);
      replace('[net]', '[net, view]')(site);
    };
    expect(problemsAfter(edit)).toEqual([]);
  });
});

describe('parity', () => {
  const STRINGS = 'content/i18n/site';
  test.each([
    [
      (site) => delete site[PT],
      'en/net.mdx <---> parity: This note has no Portuguese version. Write content/docs/pt/net.mdx.',
    ],
    [
      (site) => delete site[EN],
      'pt/net.mdx <---> parity: This note has no English version. Write content/docs/en/net.mdx.',
    ],
    [
      (site) => (site[PT] += '[9](fact:net.missed) [nove](fact:net.missed)'),
      'pt/net.mdx <[9](fact:net.missed)> parity: The English version does not cite fact:net.missed. Cite it in both languages, or in neither.',
    ],
    [
      (site) => (site[EN] += '[a](note:net)'),
      'en/net.mdx <[a](note:net)> parity: The Portuguese version does not cite note:net. Cite it in both languages, or in neither.',
    ],
    [
      (site) => (site[EN] = site[EN].replace('finding', 'guide')),
      `pt/net.mdx <finding> parity: "kind" differs from ${EN}. Give both versions the same value.`,
    ],
    [
      (site) => (site[PT] = site[PT].replace('[run]', '[]')),
      `pt/net.mdx <[]> parity: "steps" differs from ${EN}. Give both versions the same value.`,
    ],
    [
      (site) => delete site['content/glossary/escape.json'].definition.pt,
      'content/glossary/escape.json <"definition":> parity: "definition" has no Portuguese text. Add "pt".',
    ],
    [
      (site) => (site[DATASET].method.en = '[9](fact:net.missed)'),
      'net.json <[9](fact:net.missed)"> parity: The Portuguese version does not cite fact:net.missed. Cite it in both languages, or in neither.',
    ],
    [
      (site) => (site[`${STRINGS}/pt.json`].close = 'Fechar'),
      `${STRINGS}/pt.json <"close":> parity: The interface string "close" is missing in English. Add it to ${STRINGS}/en.json.`,
    ],
    [
      (site) => delete site[`${STRINGS}/pt.json`],
      `${STRINGS}/en.json <"open":> parity: The interface string "open" is missing in Portuguese. Add it to ${STRINGS}/pt.json.`,
    ],
    [
      (site) => (site[`${STRINGS}/pt.json`].open = 'Abrir'),
      `${STRINGS}/en.json <"open":> parity: The Portuguese version has no {name}. Use the same placeholders in both.`,
    ],
    [
      (site) => (site[`${STRINGS}/pt.json`].open = '[{name}](note:net)'),
      `${STRINGS}/pt.json <[{name}](note:net)"> parity: The English version does not cite note:net. Cite it in both languages, or in neither.`,
    ],
  ])('%#', (edit, message) => expect(problemsAfter(edit)).toEqual([message]));
});

describe('flow', () => {
  test.each([
    [
      (site) => (site[FLOW].steps[0].notes = []),
      '<"notes":> flow: The step "run" has no note. List the note that holds its evidence.',
    ],
    [
      replace('steps: [run]\n', ''),
      `<"notes":> flow: The step "run" lists the note "net", which does not name that step. Add "run" to the note's "steps", or take the note off this list.`,
    ],
    [
      (site) => (site[FLOW].sidePaths = [{ ...site[FLOW].steps[0], stages: [both('A')] }]),
      '<"id":> flow: Two steps have the id "run". Rename one of them.',
    ],
  ])('%#', (edit, message) => expect(problemsAfter(edit)).toEqual([`data/flow.json ${message}`]));

  test('notes that link only to each other cannot be reached', () => {
    const edit = inOrder(addNote('escape', '[b](note:b)'), addNote('b', '[a](note:escape)'));
    expect(problemsAfter(edit)).toEqual(
      ['en', 'pt'].flatMap((language) =>
        ['b', 'escape'].map(
          (id) =>
            `${language}/${id}.mdx <---> flow: No reader can reach this note from the home page or the sidebar. Give it a "group", or link to it, as in [text](note:${id}).`,
        ),
      ),
    );
  });

  test('the home page, a chain of links and the map all reach a note', () => {
    const edit = inOrder(
      addNote('index', '[a](note:a)'),
      addNote('a', '<FlowMap />'),
      replace('group: flow\n', ''),
    );
    expect(problemsAfter(edit)).toEqual([]);
  });
});

describe('nothing-checked', () => {
  const empty = (site) => Object.keys(site).forEach((path) => Reflect.deleteProperty(site, path));
  test('no notes', () => {
    expect(linesAfter(empty)).toEqual([
      'content/docs:1:1 nothing-checked: No note that cites a fact was read, so no number was checked. Run this on a project with notes in content/docs/, and cite one: [3 of 4](fact:dataset.key).',
    ]);
  });
  test('no citations', () => {
    expect(linesAfter(inOrder(empty, addNote('index', '[Home](note:index)')))).toEqual([
      'content/docs:1:1 nothing-checked: No note that cites a fact was read, so no number was checked. Run this on a project with notes in content/docs/, and cite one: [3 of 4](fact:dataset.key).',
    ]);
  });
});
