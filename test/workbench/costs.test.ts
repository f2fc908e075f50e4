import { expect, test } from 'vitest';
import { readCount, readingsOf, readSeconds } from '../../src/workbench/amounts.ts';
import { costsOf, typeCost } from '../../src/workbench/costs.ts';
import { emptyAnnotations } from '../../src/workbench/work.ts';

// What English reads, then Portuguese.
test.each([
  ['9', 9, 9],
  // A separator that can only be a decimal one reads the same on both pages.
  ...[
    ['0m12.345s', 12.345],
    ['0m12,345s', 12.345],
    ['1m5.120s', 65.12],
    ['real\t1m05,120s', 65.12],
    ['1m23.4s', 83.4],
    ['1.5', 1.5],
    ['1,5 hora', 5400],
    ['0.345 s', 0.345],
    ['1234.567s', 1234.567],
    ['1.234,5', 1234.5],
    ['1,234.5 s', 1234.5],
    ['1 178', 1178],
    [' 2 min ', 120],
    ['2 mins', 120],
    ['90 secs', 90],
    ['2 Minutes', 120],
    ['2 hrs', 7200],
    ['1 min e 5 segundos', 65],
    ['1 hour, 2 minutes and 3 seconds', 3723],
    ['1h30', 5400],
    ['1h05', 3900],
    ['3 h 15 min', 11_700],
    ['500 ms', 0.5],
    ['45 seg.', 45],
    ['0:01:05', 65],
    ['1:05.12', 65.12],
    ['65.12s (0:01:05)', 65.12],
    ['1,5 ms', 0.0015],
  ].map(([typed, seconds]) => [typed, seconds, seconds]),
  // Thousands to a person, and decimals to Jest.
  ['1.178', 1.178, undefined],
  ['12.345 s', 12.345, undefined],
  ['1,178', undefined, 1.178],
  ...[
    '',
    'soon',
    '-3',
    '1:30',
    '1,500 ms',
    '1.500 ms',
    '1,500 min',
    '65.12s (0:02:05)',
    '2 3',
    '5 s 2 min',
    '5 s 2',
    '65k',
    '1e3',
    '1.2.3',
    '9'.repeat(20),
  ].map((typed) => [typed, undefined, undefined]),
])('the time %j', (typed, en, pt) => {
  expect([readSeconds(typed, 'en'), readSeconds(typed, 'pt')]).toEqual([en, pt]);
});

test.each([
  ['65k', 65_000, 65_000],
  ['65 K', 65_000, 65_000],
  ['65 000', 65_000, 65_000],
  ['65,000', 65_000, undefined],
  ['65.000', undefined, 65_000],
  ['1,500k', 1_500_000, undefined],
  ['1.500k tokens', undefined, 1_500_000],
  ['65 mil', 65_000, 65_000],
  ['1.1M', 1_100_000, 1_100_000],
  ['65000 tokens', 65_000, 65_000],
  ['12.3k tokens', 12_300, 12_300],
  ['31 testes', 31, 31],
  ['1,200,000', 1_200_000, 1_200_000],
  ['1,2 milhão', 1_200_000, 1_200_000],
  ['2 million', 2_000_000, 2_000_000],
  ['0', 0, 0],
  ...['', '1.5', '1,5', '2 min', '1k 2', '1.2345k'].map((typed) => [typed, undefined, undefined]),
])('the count %j', (typed, en, pt) => {
  expect([readCount(typed, 'en'), readCount(typed, 'pt')]).toEqual([en, pt]);
});

test('a cost keeps its value on the page of the other language', () => {
  const annotations = emptyAnnotations();
  typeCost(annotations, 'before', 'seconds', '9 s', 'en');
  typeCost(annotations, 'after', 'seconds', '1.178', 'en');
  for (const [language, text] of [
    ['en', '1.178'],
    ['pt', '1,178'],
  ] as const) {
    expect(costsOf(annotations, language)[1]).toMatchObject({
      before: { text: '9 s' },
      after: { text },
      difference: -7.822,
    });
  }
});

test('a time with two readings is refused with both', () => {
  const annotations = emptyAnnotations();
  typeCost(annotations, 'after', 'seconds', '12.345 s', 'pt');
  for (const language of ['pt', 'en'] as const) {
    expect(costsOf(annotations, language)[1].after).toMatchObject({ refused: true });
  }
  expect(readingsOf('12.345 s', 'pt')).toEqual({ whole: '12345 s', decimal: '12,345 s' });
});

test.each([
  ['1,500 ms', 'pt', 'seconds', '1500 ms', '1,5 ms'],
  ['1,000 ms', 'en', 'seconds', '1000 ms', '1 ms'],
  ['1.234 ms', 'en', 'seconds', '1234 ms', '1.2340 ms'],
  ['1.500k', 'en', 'tokens', '1500k', '1.5k'],
] as const)('%j in %s is offered two forms that read', (typed, language, cost, whole, decimal) => {
  expect(readingsOf(typed, language, cost)).toEqual({ whole, decimal });
  const read = cost === 'seconds' ? readSeconds : readCount;
  expect(read(whole, language)! / read(decimal, language)!).toBeCloseTo(1000);
});
