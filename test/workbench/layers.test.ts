import { expect, test } from 'vitest';
import { judgeLayer, readWhole } from '../../src/workbench/layers.ts';
import { layerWith } from './bench.ts';

test.each(['65000', ' 65,000 ', '65.000', '65 000'])('reads %j', (typed) => {
  expect(readWhole(typed)).toBe(65_000);
});

test.each(['', '1.5', '0,500', '-3', '1e3', '65k', '1,000.000', '9'.repeat(13)])(
  'refuses %j',
  (typed) => {
    expect(readWhole(typed)).toBeUndefined();
  },
);

test('takes the excluded bugs out of the share', () => {
  const layer = layerWith({
    planted: '12',
    excluded: '2',
    caught: '10',
    controls: '8',
    falseAlarms: '0',
  });
  // With k = n the lower end is n / (n + z²), and with k = 0 the upper end is z² / (n + z²).
  expect(judgeLayer(layer)).toEqual({
    excluded: 2,
    gaps: [],
    caught: { k: 10, n: 10, interval: { low: expect.closeTo(10 / 13.8415, 4), high: 1 } },
    falseAlarms: { k: 0, n: 8, interval: { low: 0, high: expect.closeTo(3.8415 / 11.8415, 4) } },
  });
});

test.each([
  [{ planted: '5' }, undefined],
  [{ planted: '2', excluded: '2', caught: '0' }, undefined],
  [
    { planted: '5', caught: '1', excluded: 'x' },
    { field: 'excluded', code: 'not-whole' },
  ],
  [
    { planted: '5', excluded: '6' },
    { field: 'excluded', code: 'too-many-excluded' },
  ],
  [
    { planted: '5', excluded: '1', caught: '5' },
    { field: 'caught', code: 'too-many-caught' },
  ],
  [
    { controls: '1', falseAlarms: '2' },
    { field: 'falseAlarms', code: 'too-many-alarms' },
  ],
])('gives no share for %j', (fields, mistake) => {
  const result = judgeLayer(layerWith(fields));
  expect([result.caught, result.falseAlarms, result.mistake]).toEqual([
    undefined,
    undefined,
    mistake,
  ]);
});

test.each([
  [{}, []],
  [{ name: 'Review' }, ['lacks-planted', 'lacks-caught']],
  [{ planted: '5' }, ['lacks-caught']],
  [{ caught: '5' }, ['lacks-planted']],
  [{ planted: '5', caught: '4' }, []],
  [{ planted: '5', caught: '4', controls: '3' }, ['lacks-falseAlarms']],
  [{ name: 'Review', falseAlarms: '0' }, ['lacks-controls']],
  [{ planted: '2', excluded: '2', caught: '0' }, ['no-bug-counts']],
])('says what %j lacks', (fields, gaps) => {
  expect(judgeLayer(layerWith(fields)).gaps).toEqual(gaps);
});
