import { expect, test } from 'vitest';
import { factCredits } from '../../src/evidence/credit.ts';
import { resolveFacts } from '../../src/evidence/resolve.ts';
import { datasetSchema } from '../../src/evidence/schema/dataset.ts';
import { both } from '../figures/sample.ts';

const dataset = (origin: string, source: string | undefined, facts: object) =>
  datasetSchema.parse({
    version: 1,
    title: both('Title'),
    origin,
    source,
    project: both('Project'),
    method: both('Method'),
    evidence: 'measured',
    facts: Object.fromEntries(
      Object.entries(facts).map(([key, fact]) => [
        key,
        { kind: 'count', label: both(key), value: 1, ...fact },
      ]),
    ),
  });

const datasets = new Map([
  ['ours', dataset('site', undefined, { own: {}, quoted: { source: 'study' } })],
  [
    'theirs',
    dataset('study', 'study', {
      own: {},
      paper: { source: 'paper', secondHand: true },
      threshold: { origin: 'site' },
      reworked: { origin: 'site', value: { sum: ['own', 'paper'] } },
      borrowed: { value: 'ours.own' },
      'borrowed-again': { value: 'borrowed' },
      counted: { value: { tally: 'steps' } },
    }),
  ],
]);
const { facts } = resolveFacts(datasets, new Map([['steps', 3]]));

test.each([
  ['ours.own', 'site'],
  ['ours.quoted', 'study'],
  ['theirs.own', 'study'],
  ['theirs.paper', 'paper?'],
  ['theirs.threshold', 'site'],
  ['theirs.reworked', 'site study paper?'],
  ['theirs.borrowed', 'study site'],
  ['theirs.borrowed-again', 'study site'],
  ['theirs.counted', 'study site'],
])('%s is owed to: %s', (id, owed) => {
  const names = factCredits(facts.get(id), { datasets, facts }).map(
    ({ origin, source, secondHand }) => origin ?? source + (secondHand ? '?' : ''),
  );
  expect([...new Set(names)].join(' ')).toBe(owed);
});
