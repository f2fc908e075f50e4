import { expect, test } from 'vitest';
import { addFact, both, DATASET, EN, FLOW, linesAfter, say } from './tiny-site.ts';

test('the tiny site passes', () => expect(linesAfter(() => {})).toEqual([]));

test('a changed value fails at every sentence that cites it, wherever it is', () => {
  const lines = linesAfter((site) => {
    say('## At [86%](fact:net.caught)\n\n| a |\n|-|\n| *[9](fact:net.missed)* |')(site);
    site['content/glossary/escape.json'].definition = both('"[9](fact:net.missed)"');
    site[DATASET].facts.caught.k = 55;
  });
  expect(lines).toEqual([
    `${EN}:2:21 wrong-number: "56 of 65" is not true of net.caught. Write "55 of 65 bugs" or "85%".`,
    `${EN}:12:7 wrong-number: "86%" is not true of net.caught. Write "55 of 65 bugs" or "85%".`,
    `${EN}:16:4 wrong-number: "9" is not true of net.missed. Write "10".`,
    'content/docs/pt/net.mdx:2:16 wrong-number: "56 de 65" is not true of net.caught. Write "55 de 65 erros" or "85%".',
    'content/docs/pt/net.mdx:12:7 wrong-number: "86%" is not true of net.caught. Write "55 de 65 erros" or "85%".',
    'content/docs/pt/net.mdx:16:4 wrong-number: "9" is not true of net.missed. Write "10".',
    'content/glossary/escape.json:7:14 wrong-number: "9" is not true of net.missed. Write "10".',
    'content/glossary/escape.json:8:14 wrong-number: "9" is not true of net.missed. Write "10".',
  ]);
});

function english(text) {
  const lines = linesAfter((site) => {
    addFact(site, 'drop', { kind: 'change', from: 'caught#n', to: 'caught#k' });
    addFact(site, 'rough', { kind: 'change', from: 'caught#n', to: 'caught#k', approximate: true });
    addFact(site, 'guess', {
      kind: 'share',
      k: 'missed',
      n: 'caught#n',
      sampling: 'census',
      approximate: true,
    });
    site[FLOW].sidePaths = [{ ...site[FLOW].steps[0], id: 'side', stages: [both('A stage')] }];
    site['data/sources/undated.json'] = { ...site['data/sources/study.json'], year: undefined };
    site[EN] += text;
  });
  return lines
    .filter((line) => line.includes('wrong-number'))
    .map((line) => line.replace(`${EN}:12:1 wrong-number: `, ''));
}

test.each([
  [
    '[86,2%](fact:net.caught)',
    '"86,2%" looks Portuguese, and in English it is not true of net.caught. Write "56 of 65 bugs" or "86%".',
  ],
  [
    '[many](fact:net.caught)',
    '"many" is not a wording known for net.caught. Write "56 of 65 bugs" or "86%".',
  ],
  [
    '[56](fact:net.caught#k) tests',
    '"56" is not in the unit of net.caught#k. Reword the clause, or cite the fact that it means. This one is "56 bugs".',
  ],
  [
    '[9 of 65](fact:net.guess)',
    '"9 of 65" lacks a hedge, or has one that is untrue of net.guess. Write "about 9 of 65".',
  ],
  [
    '[14%\nmore](fact:net.drop)',
    '"14% more" does not give the sign or direction of net.drop. Reword the clause, or cite the fact that it means. This one is "from 65 to 56 bugs" or "-14%".',
  ],
  [
    '[+9](fact:net.rough)',
    '"+9" does not give the sign or direction of net.rough. Reword the clause, or cite the fact that it means. This one is "from 65 to 56 bugs".',
  ],
  [
    '[`57` of 65](fact:net.caught)',
    '"57 of 65" is not true of net.caught. Write "56 of 65 bugs" or "86%".',
  ],
  [
    '[step 2](step:run)',
    '"step 2" is not true of step:run, which is step 1. Write "1", and no other number.',
  ],
  [
    '[step two](step:run)',
    '"step two" is not true of step:run, which is step 1. Write "1", and no other number.',
  ],
  [
    '[step 1, 3](step:run)',
    '"step 1, 3" is not true of step:run, which is step 1. Write "1", and no other number.',
  ],
  [
    '[step 1](guide:count)',
    '"step 1" is not true of guide:count, which is step 2. Write "2", and no other number.',
  ],
  [
    '[step 2](step:side)',
    '"step 2" is not true of step:side, which has no number. Remove the number.',
  ],
  [
    '[Study, 2025](source:study)',
    '"Study, 2025" is not true of source:study, which is from 2026. Write "2026", and no other number.',
  ],
  [
    '[Study, 2026](source:undated)',
    '"Study, 2026" is not true of source:undated, which has no year. Remove the number.',
  ],
])('%s', (text, message) => expect(english(text)).toEqual([message]));

test.each([
  '[56 of 65 in spec 03](fact:net.caught)',
  '[step 1](step:run), [step one](step:run), [no step](step:run), [the side path](step:side)',
  '[step two](guide:count), [F1, 2026](source:study), [a test no one wrote](source:study)',
  '[step 9](step:unknown), [step 9](guide:side), [1999](source:unknown), [9](fact:net.unknown), [9](note:count)',
])('%s is not a wrong number', (text) => expect(english(text)).toEqual([]));
