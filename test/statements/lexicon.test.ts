import { describe, expect, test } from 'vitest';
import { findNumbers, readsAsQuantity } from '../../src/statements/numbers/bare.ts';
import { blank, namePattern } from '../../src/statements/words/names.ts';
import { change, count, date, percent } from '../evidence/quantities.ts';
import { findFlaw, lexers } from './judge.ts';

const holds = (language, text, quantity) => !findFlaw(text, quantity, language);

describe('words and their values', () => {
  // prettier-ignore
  const WORDS = {
    en: { zero: 0, three: 3, thirteen: 13, fourteen: 14, nineteen: 19, twenty: 20, ninety: 90, 'a dozen': 12, 'two dozen': 24, 'a hundred': 100, 'three hundred': 300, 'a thousand': 1e3, 'a million': 1e6, '2 billion': 2e9, once: 1, thrice: 3 },
    pt: { zero: 0, tres: 3, treze: 13, quatorze: 14, dezenove: 19, noventa: 90, cem: 100, quatrocentas: 400, quinhentos: 500, setecentos: 700, novecentos: 900, 'uma dúzia': 12, mil: 1e3, 'um milhão': 1e6, '2 bilhões': 2e9, 'uma vez': 1, triplo: 3 },
  };
  // prettier-ignore
  const FRACTIONS = {
    en: { half: 2, 'one third': 3, 'a third': 3, 'a quarter': 4, 'three quarters': 4 / 3, 'one fifth': 5, 'a fifth': 5, 'a tenth': 10, 'a twentieth': 20 },
    pt: { meio: 2, 'um terço': 3, 'um quarto': 4, 'três quartos': 4 / 3, 'um quinto': 5, 'um décimo': 10, 'um vigésimo': 20 },
  };

  describe.each(['en', 'pt'])('in %s', (language) => {
    test.each(Object.entries(WORDS[language]))('"%s" is %d', (word, value) => {
      expect([value, value + 1].map((n) => holds(language, word, count(n)))).toEqual([true, false]);
    });
    test.each(Object.entries(FRACTIONS[language]))('"%s" is 1 in %d', (word, parts) => {
      expect(holds(language, word, percent(100 / parts))).toBe(true);
    });
    test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('month %d', (month) => {
      const name = new Date(2026, month - 1).toLocaleString(language, { month: 'long' });
      expect(holds(language, `5 ${name}`, date(5, month))).toBe(true);
    });
  });

  test.each([
    ['en', '> 200', count(200, { approximate: 'over' })],
    ['en', '< 200', count(200, { approximate: 'under' })],
    ['en', 'fewer than 200', count(200, { approximate: 'under' })],
    ['en', '5 more than before', change(count(1), count(6))],
    ['en', '5 fewer than before', change(count(6), count(1))],
    ['en', '–5', change(count(6), count(1))],
    ['en', 'twice', change(count(1), count(2))],
    ['en', 'thrice', change(count(1), count(3))],
    ['pt', 'acima de 200', count(200, { approximate: 'over' })],
    ['pt', '5 mais que antes', change(count(1), count(6))],
    ['pt', '5 menos que antes', change(count(6), count(1))],
    ['pt', 'o dobro', change(count(1), count(2))],
  ])('%s "%s" is true of %j', (language, text, quantity) => {
    expect(holds(language, text, quantity)).toBe(true);
  });
});

test.each([
  ['en', 'It caught 56, or 86.2%, of ٦٥ and ½.', ['56', '86.2', '٦٥', '½']],
  [
    'en',
    'Zero, three, Twenty, half, twice, a third of it',
    ['Zero', 'three', 'Twenty', 'half', 'twice', 'a third of'],
  ],
  ['en', 'two escapes, two false alarms, two times', ['two', 'two', 'two']],
  ['en', 'No test, one bug, once, two ways, a third loop, a fifth try, the second, often, two', []],
  ['en', 'v2 and 3rd', ['2', '3']],
  [
    'pt',
    'zero, três, metade, o dobro, duas vezes, dois erros, meio minuto',
    ['zero', 'três', 'metade', 'dobro', 'duas vezes', 'dois', 'meio'],
  ],
  ['pt', 'nenhum teste, um erro, dois jeitos, por meio de, no terceiro, por cento', []],
])('the numbers of %s "%s"', (language, text, numbers) => {
  expect(findNumbers(lexers[language].tokenize(text)).map((token) => token.text)).toEqual(numbers);
});

test.each([
  '113',
  '113 escapes',
  '113 survivors',
  '56 of 65',
  '86%',
  '1.178',
  '1,178',
  '86,2',
  '-25%',
  '+3',
  'about 17',
  'from 113 to 85',
  'between 1 and 3',
  'seven',
  '65k',
  '92s',
  '3x',
  'caught 113 escapes',
  'score 86%',
])('the code span `%s` is a quantity', (code) =>
  expect(readsAsQuantity(code, lexers.en)).toBe(true),
);

test.each([
  'exit 2',
  'x <= 1',
  '1 + x == 2',
  '--port 4321',
  '3.10.0',
  '7f8e47c',
  '3d-model',
  '01.csv',
  '1-intro',
  'utf8 tests',
  'about exit 2',
  'src',
  'f(1) 2 tests',
])('the code span `%s` is code', (code) => expect(readsAsQuantity(code, lexers.en)).toBe(false));

describe('the closed list', () => {
  const names = {
    names: ['F1', 'Opus 4', 'Opus 4.1', 'C++11'],
    labels: [{ en: ['spec', 'specs'], pt: ['etapa', 'etapas'], values: ['03', '08', '09'] }],
  };
  test.each([
    ['en', 'F1, Opus  4.1 and C++11.', ['F1', 'Opus  4.1', 'C++11']],
    ['en', 'f1 F12 PDF1 F1% Opus 4.2 Opus 4x1', []],
    [
      'en',
      'Spec 03, specs 03, 08 and 09, specs 03–09',
      ['Spec 03', 'specs 03, 08 and 09', 'specs 03–09'],
    ],
    ['en', 'spec 04, spec 3, spec 03 and 08, etapa 03', ['spec 03']],
    ['pt', 'Etapas 03 e 08, spec 03', ['Etapas 03 e 08']],
  ])('in %s "%s"', (language, text, found) => {
    expect(text.match(namePattern(names, language)) ?? []).toEqual(found);
  });

  test('an empty list matches nothing', () => {
    expect('a, 1'.match(namePattern({ names: [], labels: [] }, 'en'))).toBeNull();
  });

  test('a hidden name keeps positions, and parts "two" from a unit', () => {
    expect(blank('F1')).toHaveLength(2);
    expect(findNumbers(lexers.en.tokenize(`two ${blank('F1')} tests`))).toEqual([]);
  });
});
