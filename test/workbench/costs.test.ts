import { expect, test } from 'vitest';
import { readCount, readSeconds } from '../../src/workbench/amounts.ts';
import { costsOf, typeCost } from '../../src/workbench/costs.ts';
import { emptyAnnotations } from '../../src/workbench/work.ts';

// What English reads, then Portuguese.
test.each([
  ['9', 9, 9],
  ['1.178', 1.178, 1178],
  ['1,178', 1178, 1.178],
  ['1.5', 1.5, undefined],
  ['1,5', undefined, 1.5],
  [' 2 min ', 120, 120],
  ['2 Minutes', 120, undefined],
  ['1,5 hora', undefined, 5400],
  ['1m23.4s', 83.4, undefined],
  ['1h30', 5400, 5400],
  ['1h05', 3900, 3900],
  ['3 h 15 min', 11_700, 11_700],
  ['500 ms', 0.5, 0.5],
  ['45 seg.', 45, 45],
  ...['', 'soon', '-3', '1:30', '2 3', '5 s 2 min', '5 s 2', '65k', '1e3', '9'.repeat(20)].map(
    (typed) => [typed, undefined, undefined],
  ),
])('the time %j', (typed, en, pt) => {
  expect([readSeconds(typed, 'en'), readSeconds(typed, 'pt')]).toEqual([en, pt]);
});

test.each([
  ['65k', 65_000, 65_000],
  ['65 K', 65_000, 65_000],
  ['65 000', 65_000, 65_000],
  ['65,000', 65_000, undefined],
  ['65.000', undefined, 65_000],
  ['65 mil', undefined, 65_000],
  ['1.1M', 1_100_000, undefined],
  ['1,2 milhão', undefined, 1_200_000],
  ['2 million', 2_000_000, undefined],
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

test('a cost that the first release saved is still a whole number', () => {
  const annotations = emptyAnnotations();
  annotations.costs.after.seconds = '1.178';
  expect(costsOf(annotations, 'en')[1].after).toEqual({
    text: '1,178',
    value: 1178,
    refused: false,
  });
});
