import { expect, test } from 'vitest';
import { NARROW, WIDE } from '../../src/figures/chart.ts';
import { chartOf } from '../../src/figures/describe.ts';
import { pageSpec } from '../../src/figures/spec.ts';
import { both, count, figureOf, palette, share, strings } from './sample.ts';
import { drawStock } from './stock.ts';

const SCATTER = { kind: 'scatter', columns: [{}, {}] };
const row = (label: string, across: number, up: number, more = {}) => ({
  label,
  cells: [across, up].map((k) => share(k, 100, { sampling: 'census' })),
  ...more,
});

async function draw(rows, more = {}, width = WIDE) {
  const chart = chartOf(figureOf(rows, { ...SCATTER, ...more }), strings('en'), {});
  const drawn = await drawStock(pageSpec(chart, { width, palette }));
  expect(drawn.warnings).toEqual([]);
  return drawn;
}

test.each([NARROW, WIDE])('at %d px, a point stands at its two values', async (width) => {
  const rows = [row('Ant', 85, 10), row('Bee', 100, 20), row('Cat', 90, 40)];
  const { marks, items, texts } = await draw(rows, {}, width);
  const [ant, bee, cat] = marks('symbol');
  const tick = (text: string) =>
    items.find((one) => one.role === 'axis-label' && one.text === text);
  expect(cat.x).toBeCloseTo(tick('90%').x, -0.5);
  expect((cat.x - ant.x) / (bee.x - ant.x)).toBeCloseTo(1 / 3);
  expect(cat.y).toBeLessThan(ant.y);
  expect((ant.y - bee.y) / (ant.y - cat.y)).toBeCloseTo(1 / 3);
  expect(texts).toEqual(expect.arrayContaining(['Ant', 'Bee', 'Cat', 'Column A', 'Column B']));
});

test('panels differ in shape, and a row with a missing value has no point', async () => {
  const rows = [
    row('Ant', 85, 10, { panel: 'a' }),
    row('Bee', 95, 20, { panel: 'b' }),
    { label: 'Cat', cells: [share(1, 2), null], panel: 'b' },
  ];
  const { marks, texts } = await draw(rows, { panels: { a: both('First'), b: both('Second') } });
  expect(marks('symbol').map(({ shape }) => shape)).toEqual(['circle', 'diamond']);
  expect(texts).toEqual(expect.arrayContaining(['First', 'Second']));
});

test('a name with no room is left out, and its point stays', async () => {
  const { marks, texts } = await draw(['Ant', 'Bee', 'Cat'].map((name) => row(name, 95, 20)));
  expect(marks('symbol')).toHaveLength(3);
  expect(texts).toEqual(expect.arrayContaining(['Ant', 'Bee']));
  expect(texts).not.toContain('Cat');
});

test('it needs two columns of percentages', async () => {
  expect(() => figureOf([{ cells: [count(1)] }], { kind: 'scatter' })).toThrow('two columns');
  await expect(draw([{ cells: [count(1), count(2)] }])).rejects.toThrow('shares or percentages');
});
