import { describe, expect, test } from 'vitest';
import { addFact, both, DATASET, EN, linesAfter, PT } from './tiny-site.ts';

const count = (value, label, more) => ({ kind: 'count', value, label: both(label), ...more });
const share = (k, n, label, more) => ({
  kind: 'share',
  k,
  n,
  sampling: 'census',
  label: both(label),
  ...more,
});
const escapes = { unit: 'escape', outcome: 'escaped' };

const FACTS = {
  rule: count(85, 'Escapes with the boundary rule', escapes),
  old: count(113, 'Escapes of the old suite', escapes),
  close: count(110, 'Escapes of the pair', escapes),
  again: count(85, 'Escapes in the rerun', escapes),
  slow: count(278, 'Time with the rule', { unit: 'second' }),
  quick: count(92, 'Time of the old suite', { unit: 'second' }),
  cap: count(100, 'Most escapes allowed', { ...escapes, target: true }),
  found: share(8, 9, "Bugs that Ana's review caught", { unit: 'bug', outcome: 'caught' }),
  runs: share(10, 10, 'Runs that succeeded'),
  alarms: share(0, 5, 'False alarms', { unit: 'false-alarm' }),
};

function problems(claim, sentence, path = EN) {
  return linesAfter((site) => {
    for (const [key, spec] of Object.entries(FACTS)) addFact(site, key, spec);
    site[DATASET].claims = { it: claim };
    site[path] += sentence.replace(']', '](claim:net.it)');
  }).filter((line) => line.includes('false-claim'));
}

/** Sentences, parted by ";", that pass, that say something else, and that say nothing known. */
// prettier-ignore
const CASES = [
  { claim: { less: ['rule', 'old'] },
    right: '[beat the old suite]; [caught more]; [left far fewer escapes]; [cut the escapes]; [did no worse]; The old suite [did worse than the boundary rule]',
    wrong: '[lost to the old suite]; [was beaten by the old suite]; [was outclassed by it]; did not [beat it]; [did not beat it]; [did worse than it]; [missed more]; [caught fewer]; [barely helped]; [did as well]; [was faster]; [caught every bug]; [removed all the escapes]; The old suite [beat the boundary rule]; It is not true that it [helped]',
    unread: '[bamboozled the old suite]; [That is true]; It did better [than before]' },
  { claim: { less: ['close', 'old'], near: ['close', 'old'] },
    right: '[barely helped]; [did about as well]; [made little difference]; did not [help much]',
    wrong: '[did far better]; [did the same]; [won, and by far]',
    unread: '[was tried]' },
  { claim: { equal: ['rule', 'again'] },
    right: '[matched]; [did not change]',
    wrong: '[differed]; [fell]; never [matched]',
    unread: '[was rerun]' },
  { claim: [{ less: ['rule', 'old'] }, { more: ['slow', 'quick'] }],
    right: '[cut the escapes but took longer]; [Fewer escapes took more time]',
    wrong: '[cut the escapes and the time]; [cut the escapes at no extra cost]; [More escapes took more time]',
    unread: '[has a price]' },
  { claim: { atMost: ['rule', 'cap'] },
    right: '[met the target]; [stayed below the cap]',
    wrong: '[fell short]; [did not meet it]',
    unread: '[had a target]' },
  { claim: { most: 'found' },
    right: '[caught most bugs]; found [nearly all of them]; [missed few]; [found most, but not all]',
    wrong: 'missed [most bugs]; [caught every bug]; [caught few]; [Most bugs] were not caught',
    unread: '[caught bugs]; [caught more bugs]' },
  { claim: { all: 'runs' },
    right: '[Every run succeeded]; [No run failed]; [never failed]',
    wrong: '[Every run failed]; [Not every run succeeded]; [Every run succeeded] except the last',
    unread: '[It ran]' },
  { claim: { none: 'alarms' },
    right: 'raised [no false alarm]; [never raised a false alarm]',
    wrong: 'did not raise [no false alarm]; raised [few false alarms]',
    unread: '[raised false alarms]' },
];

describe.each(CASES)('over $claim', ({ claim, right, wrong, unread }) => {
  test.each(right.split('; '))('%s passes', (text) => expect(problems(claim, text)).toEqual([]));
  test.each(wrong.split('; '))('%s is stopped', (text) => {
    expect(problems(claim, text)).toEqual([expect.stringContaining('is not what the claim')]);
  });
  test.each(unread.split('; '))('%s says nothing known', (text) => {
    expect(problems(claim, text)).toEqual([expect.stringContaining('has no known word')]);
  });
});

test.each([
  [{ none: 'alarms' }, 'Não deu [nenhum alarme falso]', 'Deu [alguns alarmes falsos]'],
  [{ less: ['rule', 'old'] }, '[suplantou a antiga]', '[foi suplantada pela antiga]'],
])('in Portuguese, over %j, %s passes and %s is stopped', (claim, right, wrong) => {
  expect(problems(claim, right, PT)).toEqual([]);
  expect(problems(claim, wrong, PT)).toEqual([expect.stringContaining('is not what the claim')]);
});

test('the message gives the values, the subject and true wordings in the language of the note', () => {
  expect(problems({ less: ['rule', 'old'] }, '[perdeu para a antiga]', PT)).toEqual([
    `${PT}:12:1 false-claim: "perdeu para a antiga" is not what the claim net.it says: "less" of net.rule (85), net.old (113). Say it of "Escapes with the boundary rule", as with "menos" or "melhor".`,
  ]);
});
