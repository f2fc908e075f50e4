import { expect, test } from 'vitest';
import { addFact, both, DATASET, filesAfter, problemsAfter } from './tiny-site.ts';

const sum = (parts, total, size?) => (dataset) =>
  (dataset.sums = [
    { parts, total, discrepancy: size === undefined ? undefined : { size, why: both('Why') } },
  ]);
const fact = (spec) => (_, site) => addFact(site, 'it', spec);
const row = (dataset) => dataset.charts.outcome.rows[0];
const problems = (edit) => problemsAfter((site) => edit(site[DATASET], site));

test.each([
  [
    'a value in quotes',
    (d) => (d.facts.caught.k = '56'),
    '<"k":>',
    '"facts.caught.k" cannot be "56". Name a fact, as in "caught", "test-net.caught" or "caught#k"; a number takes no quotes.',
  ],
  [
    'a literal in a derivation',
    (d) => (d.facts.missed.value = { sum: ['caught#k', 'caught#n', 'caught#k', 9] }),
    '<"value":>',
    '"facts.missed.value" cannot be {"sum":["caught#k","caught#n","caught#k"…. Give a number (zero or more, without quotes), the name of a fact, or a derivation such as {"sum": ["a", "b"]} (sum, difference, product, quotient or tally, over facts alone).',
  ],
  [
    'a missing field',
    (d) => delete d.facts.caught.label,
    '<"caught":>',
    '"facts.caught.label" is missing. Expected object.',
  ],
  [
    'an unknown field',
    (d) => (d.facts.caught.nn = 1),
    '<"nn":>',
    '"facts.caught" has no field called "nn". Correct or remove it; docs/writing.md lists the fields.',
  ],
  [
    'a bad key',
    (d) => (d.facts.Caught = d.facts.caught),
    '<"Caught":>',
    '"facts.Caught" is not a valid key. Use lower-case letters, digits and hyphens, as in "test-net".',
  ],
  [
    'an empty text',
    (d) => (d.title.en = ' '),
    '<"en":>',
    '"title.en" cannot be " ". Write some text here.',
  ],
  [
    'a later version',
    (d) => (d.version = 2),
    '<"version":>',
    '"version" cannot be 2. This release reads datasets with "version": 1.',
  ],
  [
    'a number as a cell',
    (d) => (d.tables = { t: { ...d.charts.outcome, rows: [{ ...row(d), cells: [5] }] } }),
    '<5>',
    '"tables.t.rows.0.cells.0" cannot be 5. Give the name of a fact, a text as {"en": …, "pt": …}, or null.',
  ],
  [
    'k above n',
    (d) => (d.facts.caught.k = 66),
    '<"caught":>',
    'net.caught has k (66) above n (65). k is the part and n the whole.',
  ],
  [
    'a cycle',
    (d) => (d.facts.caught.n = 'missed'),
    '<"missed":>',
    'net.missed is derived from itself: net.caught -> net.missed -> net.caught. Store a measured value in one of them.',
  ],
  [
    'division by zero',
    fact({ kind: 'count', value: { quotient: ['missed', { difference: ['missed', 'missed'] }] } }),
    '<"it":>',
    'net.it divides by zero. Correct the divisor or drop the fact.',
  ],
  [
    'no source',
    (d) => delete d.source,
    '<"origin":>',
    'A dataset of origin "study" must credit its source. Add "source", the name of a file in data/sources/.',
  ],
  [
    'no outside source',
    (d) => Object.assign(d, { source: undefined, origin: 'outside' }),
    '<"origin":>',
    'A dataset of origin "outside" must credit its source. Add "source", the name of a file in data/sources/.',
  ],
  [
    'a sum that does not hold',
    sum(['missed', 'missed'], 'caught#n'),
    '<{>',
    'missed + missed is 18, and caught#n is 65. Correct the values. If the source itself has them, declare a "discrepancy" of size 47.',
  ],
  [
    'a sum of shares',
    sum(['caught'], 'missed'),
    '<{>',
    'A sum takes single numbers. Name one part of each share or range, as in "caught#k".',
  ],
  [
    'a discrepancy of another size',
    sum(['caught#k'], 'caught#n', 8),
    '<{>',
    'caught#k is 56, and caught#n is 65. Correct the values. If the source itself has them, declare a "discrepancy" of size 9.',
  ],
  [
    'a stale discrepancy',
    sum(['caught#k', 'missed'], 'caught#n', 0),
    '<{>',
    'caught#k + missed is 65, and caught#n is 65. Correct the values. If the source itself has them, remove "discrepancy".',
  ],
  [
    'a rerun that differs',
    fact({ kind: 'count', value: 'caught#k', reproduces: 'missed' }),
    '<"reproduces":>',
    '"it" is 56, so it does not reproduce missed, which is 9. Correct the values. If the rerun did give another result, say why in "differs".',
  ],
  [
    'a short row',
    (d) => (row(d).cells = []),
    '<{>',
    'This row has 0 cell(s) for 1 column(s). Give one cell per column; null where there is no value.',
  ],
  [
    'a long table row',
    (d) => (d.tables = { t: { ...d.charts.outcome, rows: [{ ...row(d), cells: [null, null] }] } }),
    '<{>',
    'This row has 2 cell(s) for 1 column(s). Give one cell per column; null where there is no value.',
  ],
  [
    'an undeclared panel',
    (d) => (row(d).panel = 'a'),
    '<{>',
    'This row is in no declared panel. Declare it in "panels".',
  ],
  [
    'a row outside the panels',
    (d) => (d.charts.outcome.panels = { a: both('A'), b: both('B') }),
    '<{>',
    'This row is in no declared panel. Set "panel" to one of: a, b.',
  ],
  [
    'a mixed chart',
    (d) => d.charts.outcome.rows.push({ ...row(d), cells: ['missed'] }, row(d)),
    '<"outcome":>',
    'This chart cannot draw on one axis: share, count. Use only counts, or only shares and percentages; or make it a table.',
  ],
])('%s', (_, edit, where, message) => {
  expect(problems(edit)).toEqual([`net.json ${where} bad-dataset: ${message}`]);
});

test.each([
  ['a sum that holds', sum(['caught#k', 'missed'], 'caught#n')],
  ['a declared discrepancy', sum(['caught#k'], 'caught#n', 9)],
  ['an example with no source', (d) => Object.assign(d, { source: undefined, origin: 'example' })],
  ['an equal rerun', fact({ kind: 'count', value: 'missed', reproduces: 'missed' })],
  [
    'a rerun that adds a total',
    fact({ kind: 'share', k: 'missed', n: 'caught#n', sampling: 'census', reproduces: 'missed' }),
  ],
  [
    'a rerun of a share',
    fact({ kind: 'share', k: 'caught#k', n: 'caught#n', sampling: 'census', reproduces: 'caught' }),
  ],
  ['a chart of counts', (d) => (row(d).cells = ['missed'])],
  [
    'a chart of shares, percentages and gaps',
    (d) =>
      d.charts.outcome.rows.push(
        { ...row(d), cells: ['caught#low'] },
        { ...row(d), cells: [null] },
      ),
  ],
  [
    'a row in its panel',
    (d) => ((d.charts.outcome.panels = { a: both('A') }), (row(d).panel = 'a')),
  ],
])('%s passes', (_, edit) => expect(problems(edit)).toEqual([]));

test('a key given twice', () => {
  const text = filesAfter(() => {})
    .get(DATASET)
    .replace('"n": 65,', '"n": 60, "n":65,');
  expect(problemsAfter((site) => (site[DATASET] = text))).toEqual([
    'net.json <"n":65> bad-dataset: The key "n" is given twice. Rename or remove one of them.',
  ]);
});

test('a fault is reported in its own dataset alone', () => {
  const lines = problems((dataset, site) => {
    site['data/datasets/ne.json'] = {
      ...dataset,
      facts: { a: { ...dataset.facts.caught, k: 70 } },
      charts: {},
    };
  });
  expect(lines).toEqual([
    'ne.json <"a":> bad-dataset: ne.a has k (70) above n (65). k is the part and n the whole.',
  ]);
});

test.each([
  ['http://a.example', 0],
  ['https://a.example', 0],
  ['javascript:alert(1)', 1],
  ['xhttps://a.example', 1],
  ['httpsx://a.example', 1],
])('a source at %s gives %d problems', (url, count) => {
  expect(problems((_, site) => (site['data/sources/study.json'].url = url))).toHaveLength(count);
});

test.each([
  ['a derivation', fact({ kind: 'count', value: 'nothing' })],
  ['a sum', sum(['nothing'], 'missed')],
])('an unknown fact in %s is reported once', (_, edit) => {
  expect(problems(edit)).toEqual([expect.stringContaining('unknown-id')]);
});
