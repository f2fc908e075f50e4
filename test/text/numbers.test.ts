import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readNumber, round, tidy, writeNumber, writePercent } from '../../src/text/numbers.ts';

const SEEDED = { seed: 20261225, numRuns: 300 };

/** Spells a number by string work alone, with no help from Intl. */
function spell(whole, fraction, language) {
  const [group, point] = language === 'en' ? ',.' : '.,';
  return String(whole).replace(/\B(?=(\d{3})+$)/g, group) + (fraction ? point + fraction : '');
}

describe.each(['en', 'pt'])('in %s', (language) => {
  const parts = [fc.nat(999_999_999), fc.stringMatching(/^\d{0,4}$/)];

  test('a spelled number is read with its precision', () => {
    const property = fc.property(...parts, (whole, fraction) => {
      expect(readNumber(spell(whole, fraction, language), language)).toEqual({
        value: Number(`${whole}.${fraction}`),
        decimals: fraction.length,
      });
    });
    fc.assert(property, SEEDED);
  });

  test('a number is written as spelled', () => {
    const property = fc.property(...parts, (whole, fraction) => {
      const value = Number(`${whole}.${fraction}`);
      expect(writeNumber(value, language, fraction.length)).toBe(spell(whole, fraction, language));
      expect(writeNumber(value, language)).toBe(
        spell(whole, fraction.replace(/0+$/, ''), language),
      );
    });
    fc.assert(property, SEEDED);
  });

  test("the other language's separators never give the same value", () => {
    const other = language === 'en' ? 'pt' : 'en';
    const property = fc.property(fc.integer({ min: 1000 }), parts[1], (whole, fraction) => {
      const read = readNumber(spell(whole, fraction, other), language);
      expect(read?.value).not.toBe(Number(`${whole}.${fraction}`));
    });
    fc.assert(property, SEEDED);
  });

  test('any text gives a finite number or nothing', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[\d.,]{0,400}$/));
    const property = fc.property(text, (input) => {
      expect(Number.isFinite(readNumber(input, language)?.value ?? 0)).toBe(true);
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    '',
    '08',
    '1,17,8',
    '1.17.8',
    '.5',
    '5.',
    ',5',
    '1 178',
    'x1',
    '1x',
    '٣',
    '9'.repeat(17),
  ])('"%s" is no number', (text) => expect(readNumber(text, language)).toBeUndefined());
});

test.each([
  ['1178', 'en', 1178],
  ['1178', 'pt', 1178],
  ['1.178', 'en', 1.178],
  ['1.178', 'pt', 1178],
  ['1,17', 'en', undefined],
  ['1178,000', 'en', undefined],
  ['0,178', 'en', undefined],
  ['86.2', 'pt', undefined],
  ['9007199254740991', 'en', 2 ** 53 - 1],
  ['0.000000000000001', 'en', 1e-15],
  ['0.0000000000000001', 'en', undefined],
])('"%s" in %s is %s', (text, language, value) => {
  expect(readNumber(text, language)?.value).toBe(value);
});

test('a half rounds up even where binary arithmetic falls short of it', () => {
  expect([round(1.005, 2), round(12.5, 0), round(12.49, 0)]).toEqual([1.01, 13, 12]);
  expect([tidy(0.1 + 0.2), tidy(2 ** 53 - 1)]).toEqual([0.3, 2 ** 53 - 1]);
});

test.each([
  [86.15, 'en', undefined, '86%'],
  [86.15, 'pt', 1, '86,2%'],
  [0, 'en', 0, '0%'],
  [100, 'en', 0, '100%'],
  [99.7, 'en', 0, '99.7%'],
  [99.96, 'en', 0, '99.96%'],
  [0.085, 'pt', 0, '0,1%'],
  [1e-20, 'en', 0, '0.000000000000000%'],
])('%d percent in %s to %s decimals is %s', (percent, language, decimals, text) => {
  expect(writePercent(percent, language, decimals)).toBe(text);
});
