import { expect, test } from 'vitest';
import { addFact, both, DATASET, EN, FLOW, problemsAfter } from './tiny-site.ts';

const unknown = (edit) =>
  problemsAfter(edit)
    .filter((line) => line.includes('unknown-id'))
    .map((line) => line.replace(' unknown-id:', ''));

test.each([
  ['[a](fact:net.cauhgt)', 'There is no fact "net.cauhgt". Did you mean "net.caught"?'],
  [
    '[a](fact:net.caught#x)',
    'The fact net.caught has no part "#x". Use one of: #k, #n, #low, #high, #interval.',
  ],
  ['[a](fact:net.missed#k)', 'The fact net.missed has no part "#k". Remove "#k".'],
  [
    '[a](fact:net.all#low)',
    'The fact net.all has no part "#low". Only a sample has an interval. Use one of: #k, #n.',
  ],
  ['[a](term:scape)', 'There is no term "scape". Did you mean "escape"?'],
  ['[a](note:nett#top)', 'There is no note "nett". Did you mean "net"?'],
  ['[a](step:ran)', 'There is no step "ran". Did you mean "run"?'],
  ['[a](guide:cont)', 'There is no guide "cont". Did you mean "count"?'],
  ['[a](source:stud)', 'There is no source "stud". Did you mean "study"?'],
  ['[a](dataset:nut)', 'There is no dataset "nut". Did you mean "net"?'],
  ['<Chart id="net.outcom" />', 'There is no chart "net.outcom". Did you mean "net.outcome"?'],
  [
    '<Table id="net.outcome" />',
    'There is no table "net.outcome". Add it to data/datasets/net.json.',
  ],
  ['<GuideStep id="chose" />', 'There is no guide "chose". Did you mean "choose"?'],
  ['<Door note="nut" />', 'There is no note "nut". Did you mean "net"?'],
  ['<Demo dataset="nut" />', 'There is no dataset "nut". Did you mean "net"?'],
  [
    '<Bench facts=" net.caught#k  net.mised" />',
    'There is no fact "net.mised". Did you mean "net.missed"?',
  ],
  [
    '[a](fcat:net.caught)',
    '"fcat:net.caught" is neither a citation nor a web address. Write an inline link that starts with one of: fact:, claim:, term:, note:, step:, guide:, source:, dataset:, plain:, name:.',
  ],
  [
    '[a]: fact:net.caught',
    '"fact:net.caught" is neither a citation nor a web address. Write an inline link that starts with one of: fact:, claim:, term:, note:, step:, guide:, source:, dataset:, plain:, name:.',
  ],
])('%s', (text, message) => {
  const lines = unknown((site) => {
    addFact(site, 'all', { kind: 'share', k: 'missed', n: 'caught#n', sampling: 'census' });
    site[EN] += `\n${text}\n`;
  });
  expect(lines).toEqual([`en/net.mdx <${text.split(' ')[0]}> ${message}`]);
});

test('web addresses and anchors are not ids', () => {
  const text =
    '[a](http://a.example) [b](https://b.example) [c](mailto:c@c.example) [d](#a:b) [e](note:net#top)\n\n[f]: https://f.example';
  expect(unknown((site) => (site[EN] += `\n${text}`))).toEqual([]);
});

test('ids in frontmatter', () => {
  const edit = (site) =>
    (site[EN] = site[EN].replace('flow', 'flaw')
      .replace('[net]', '[net, nut]')
      .replace('[run]', '[run, ran]'));
  expect(unknown(edit)).toEqual([
    'en/net.mdx <flaw> There is no group "flaw". Did you mean "flow"?',
    'en/net.mdx <nut]> There is no dataset "nut". Did you mean "net"?',
    'en/net.mdx <ran]> There is no step "ran". Did you mean "run"?',
  ]);
});

test('ids in a dataset', () => {
  const lines = unknown((site) => {
    const dataset = site[DATASET];
    dataset.source = 'stud';
    dataset.method = both('[a](term:scape)', 'a');
    addFact(site, 'a', {
      kind: 'count',
      value: 'mised',
      unit: 'bog',
      source: 'sturdy',
      reproduces: 'misses',
    });
    dataset.charts.outcome.rows[0].cells = ['caugt'];
    dataset.sums = [{ parts: ['missed'], total: 'caught#x' }];
    dataset.tables = {
      t: {
        ...dataset.charts.outcome,
        rows: [{ label: both('a'), cells: [null, both('a'), 'nut.missed'] }],
      },
    };
  });
  expect(lines).toEqual([
    'net.json <"source":> There is no source "stud". Did you mean "study"?',
    'net.json <[a](term:scape)"> There is no term "scape". Did you mean "escape"?',
    'net.json <"a":> There is no fact "net.mised". Did you mean "net.missed"?',
    'net.json <"unit":> There is no unit "bog". Did you mean "bug"?',
    'net.json <"source":> There is no source "sturdy". Did you mean "study"?',
    'net.json <"reproduces":> There is no fact "net.misses". Did you mean "net.missed"?',
    'net.json <"caugt"> There is no fact "net.caugt". Did you mean "net.caught"?',
    'net.json <{> The fact net.caught has no part "#x". Use one of: #k, #n, #low, #high, #interval.',
    'net.json <"nut.missed"> There is no fact "nut.missed". Did you mean "net.missed"?',
  ]);
});

test('ids in the flow', () => {
  const lines = unknown((site) => {
    const flow = site[FLOW];
    flow.sidePaths = [{ ...flow.steps[0], id: 'side', notes: ['nut'], stages: [both('a')] }];
    flow.steps[0].actors = ['fool'];
    flow.loops = [{ from: 'side', to: 'ran', label: both('a') }];
    flow.exits = [{ step: 'rum', when: both('a'), actor: 'toll' }];
  });
  expect(lines).toEqual([
    'data/flow.json <"fool"> There is no actor "fool". Did you mean "tool"?',
    'data/flow.json <"nut"> There is no note "nut". Did you mean "net"?',
    'data/flow.json <{> There is no step "ran". Did you mean "run"?',
    'data/flow.json <"step":> There is no step "rum". Did you mean "run"?',
    'data/flow.json <"actor":> There is no actor "toll". Did you mean "tool"?',
  ]);
});
