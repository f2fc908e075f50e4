import { describe, expect, test } from 'vitest';
import { NARROW, WIDE } from '../../src/figures/chart.ts';
import { chartOf } from '../../src/figures/describe.ts';
import { pageSpec } from '../../src/figures/spec.ts';
import { both, count, figureOf, palette, share, strings } from './sample.ts';
import { drawStock } from './stock.ts';

const units = {
  mutant: { en: ['mutant', 'mutants'], pt: ['mutante', 'mutantes'], family: 'bug' },
  second: { en: ['second', 'seconds'], pt: ['segundo', 'segundos'] },
  token: { en: ['token', 'tokens'], pt: ['token', 'tokens'] },
};
const census = (k: number, n: number) => share(k, n, { sampling: 'census' });
const rowsOf = (...rows) => rows.map((cells) => ({ cells }));

async function draw(figure, language = 'en', width = WIDE) {
  const chart = chartOf(figure, strings(language), units);
  const drawn = await drawStock(pageSpec(chart, { width, palette }));
  expect(drawn.warnings).toEqual([]);
  const ticks = drawn.items.filter(({ role }) => role === 'axis-label');
  const tickAt = (text: string) => ticks.find((tick) => tick.text === text);
  /** Reads a place off the drawn axis, as a reader would. */
  const percentAt = (x: number) =>
    (100 * (x - tickAt('0%').x)) / (tickAt('100%').x - tickAt('0%').x);
  return { ...drawn, tickAt, percentAt };
}

describe('bars', () => {
  test('start together, and their lengths are in proportion', async () => {
    const [long, short] = (await draw(figureOf(rowsOf([count(120)], [count(30)])))).marks('rect');
    expect(short.x).toBe(long.x);
    expect(short.y).toBeGreaterThan(long.y);
    expect(short.width / long.width).toBeCloseTo(0.25, 3);
  });

  test.each([NARROW, WIDE])('at %d px, show a sample with its Wilson interval', async (width) => {
    const { marks, texts, percentAt } = await draw(figureOf(rowsOf([share(8, 9)])), 'en', width);
    const [band] = marks('rect');
    expect(percentAt(marks('symbol')[0].x)).toBeCloseTo(88.9, 0);
    expect(percentAt(band.x)).toBeCloseTo(56.5, 0);
    expect(percentAt(band.x2)).toBeCloseTo(98.0, 0);
    expect(texts).toEqual(expect.arrayContaining(['8 of 9', 'the interval']));
  });

  test('give a complete count no interval, and no key for one', async () => {
    const { marks, texts } = await draw(figureOf(rowsOf([census(8, 9)])));
    expect(marks('rect')).toHaveLength(1);
    expect(texts).not.toContain('the interval');
  });

  test('outline a zero, and draw nothing for a missing value', async () => {
    const { marks, texts } = await draw(figureOf(rowsOf([count(0)], [null])));
    expect(marks('rect')).toMatchObject([{ width: 0, stroke: 'slategray' }]);
    expect(texts).toEqual(expect.arrayContaining(['0', 'not given']));
  });

  test.each([
    ['en', count(1178), '1,178'],
    ['pt', count(1178), '1.178'],
    ['pt', { kind: 'percent', value: 8.5 }, '8,5%'],
    ['pt', share(2, 123), '1,6% (0,4–5,7%)'],
    ['en', count(17, { approximate: true }), 'about 17'],
    ['en', { kind: 'percent', value: 14, approximate: true }, 'about 14%'],
    ['pt', count(200, { approximate: 'over' }), 'mais de 200'],
    ['en', share(8, 10, { target: true }), 'target'],
    ['en', count(760, { withdrawn: true }), 'withdrawn'],
  ])('in %s, label %j "%s"', async (language, fact, label) => {
    expect((await draw(figureOf(rowsOf([fact])), language)).texts).toContain(label);
  });

  test('of one tone differ in shade by column, and are named in a legend', async () => {
    const columns = [{ tone: 'caught' }, { tone: 'caught' }];
    const { marks, items } = await draw(figureOf(rowsOf([count(1), count(2)]), { columns }));
    const [first, second] = marks('rect');
    expect(first.opacity).toBeLessThan(second.opacity);
    const swatches = items.filter(({ role }) => role === 'legend-symbol');
    expect(swatches.map(({ opacity }) => opacity)).toEqual([first.opacity, second.opacity]);
    expect(first.y + first.height).toBeLessThan(second.y);
    const keys = items.filter(({ role }) => role === 'legend-label');
    expect(keys.flatMap(({ text }) => text)).toEqual(['Column A', 'Column B']);
  });

  test('keep the tones of their rows when columns have none', async () => {
    const rows = ['caught', 'escaped'].map((tone) => ({ tone, cells: [share(1, 4), share(2, 4)] }));
    const { marks, texts } = await draw(figureOf(rows, { columns: [{}, {}] }));
    expect(marks('symbol').map(({ stroke }) => stroke)).toEqual([
      'green',
      'green',
      'orange',
      'orange',
    ]);
    expect(texts).toEqual(expect.arrayContaining(['Column A', 'Column B', 'the interval']));
  });

  test.each([
    ['second', 0.1, '10'],
    ['token', 1, '10 tokens'],
  ])('after a panel in seconds, one in %ss is %d times as long', async (unit, ratio, text) => {
    const rows = [
      { cells: [count(100, { unit: 'second' })], panel: 'a' },
      { cells: [count(10, { unit })], panel: 'b' },
    ];
    const { marks, texts } = await draw(figureOf(rows, { panels: { a: both('A'), b: both('B') } }));
    const [first, second] = marks('rect');
    expect(second.width / first.width).toBeCloseTo(ratio, 3);
    expect(texts).toContain(text);
  });

  test('wrap a long label and lose no word', async () => {
    const label = 'Every planted bug that passed the whole suite of the second project twice over';
    const { items } = await draw(figureOf([{ label, cells: [count(5)] }]), 'en', NARROW);
    const { text } = items.find(({ role }) => role === 'axis-label');
    expect(text.length).toBeGreaterThan(1);
    expect(text.join(' ')).toBe(label);
  });
});

describe('a chart says what it counts', () => {
  const seconds = count(5, { unit: 'second' });
  test.each([
    ['its only column', [count(5)], {}, 'Column A'],
    ['the unit that its column leaves out', [seconds], {}, 'Column A (seconds)'],
    ['no unit twice', [seconds], { columns: [{ label: both('Seconds idle') }] }, 'Seconds idle'],
    ['the unit of several columns', [seconds, seconds], { columns: [{}, {}] }, 'Seconds'],
    ['its own measure', [seconds], { measure: both('Time to run') }, 'Time to run'],
  ])('with %s', async (_, cells, more, heading) => {
    expect((await draw(figureOf([{ cells }], more))).texts).toContain(heading);
  });
});

describe('a unit chart', () => {
  const fates = (...cells) =>
    figureOf(
      cells.map((cell, at) => ({
        label: `Fate ${at}`,
        cells: [cell],
        tone: at < 2 ? 'caught' : 'escaped',
      })),
      { kind: 'units' },
    );

  test.each([NARROW, WIDE])('at %d px, has a mark in its own place for each', async (width) => {
    const { marks, texts } = await draw(fates(count(31), count(4), count(2)), 'en', width);
    const grid = marks('symbol').filter(({ datum }) => datum.number);
    expect(new Set(grid.map(({ x, y }) => `${x} ${y}`)).size).toBe(37);
    // As in a print with no colour.
    const looks = Map.groupBy(grid, ({ shape, fill }) => `${shape} ${fill === 'white'}`);
    expect([...looks.values()].map(({ length }) => length)).toEqual([31, 4, 2]);
    expect(texts).toEqual(expect.arrayContaining(['Column A: 37 marks', '31', '4', '2', 'Fate 2']));
  });

  test.each([
    ['mutant', true],
    ['token', false],
  ])('of %ss draws what escaped as a bug: %s', async (unit, isBug) => {
    const { marks } = await draw(fates(...[3, 2, 1].map((value) => count(value, { unit }))));
    expect(marks('symbol').at(-1).shape.startsWith('M')).toBe(isBug);
  });

  test('keeps a fate that nothing met in its key', async () => {
    const { marks, texts } = await draw(fates(count(3), count(0)));
    expect(marks('symbol').filter(({ datum }) => datum.number)).toHaveLength(3);
    expect(texts).toEqual(expect.arrayContaining(['0', 'Fate 1']));
  });

  test.each([share(1, 2), count(1.5), count(401), count(0)])('refuses %j', async (cell) => {
    await expect(draw(fates(cell))).rejects.toThrow(/d\.figure .* whole counts/);
  });
});

describe('a line', () => {
  const values = [
    [500, 500],
    [2000, null],
    [1000, 250],
  ];
  const rows = values.map((row, at) => ({
    tick: `t${2 - at}`,
    cells: row.map((value) => value && count(value)),
  }));
  const figure = figureOf(rows, { kind: 'line', columns: [{}, { tone: 'escaped' }] });

  test('keeps the order of its rows, and its points stand at their values', async () => {
    const { marks, tickAt, texts } = await draw(figure, 'pt');
    const points = marks('symbol').filter(({ datum }) => datum.column === 'Column A');
    const valueAt = (y: number) =>
      (1000 * (y - tickAt('0').y)) / (tickAt('1.000').y - tickAt('0').y);
    expect(points.map(({ y }) => Math.round(valueAt(y) / 50) * 50)).toEqual([500, 2000, 1000]);
    expect(points.map(({ x }) => x)).toEqual(points.map(({ x }) => x).sort((a, b) => a - b));
    expect(texts.filter((text) => /^t\d/.test(text))).toEqual(['t2', 't1', 't0']);
    expect(texts).toEqual(expect.arrayContaining(['Row', '250', 'Column A', 'Column B']));
  });

  test('never breaks a word of a long label that has no tick', async () => {
    const long = Array.from({ length: 8 }, () => ({
      label: 'Long persistence',
      cells: [count(1)],
    }));
    const { texts } = await draw(figureOf(long, { kind: 'line' }), 'en', NARROW);
    expect(texts).toContain('Long persistence');
  });

  test('breaks where a value is missing, and tells columns apart by shape', async () => {
    const { items, marks } = await draw(figure);
    const second = items.filter(({ type, stroke }) => type === 'line' && stroke === 'orange');
    expect(second.map(({ defined }) => defined)).toEqual([true, false, true]);
    expect(new Set(marks('symbol').map(({ shape }) => shape)).size).toBe(2);
  });
});

describe('a dot plot', () => {
  test.each([NARROW, WIDE])('at %d px, puts both measures of a row on one axis', async (width) => {
    const rough = { kind: 'percent', value: 40, approximate: true };
    const rows = rowsOf([census(9, 9), census(1, 4)], [rough, census(0, 7)], [census(1, 2), null]);
    const figure = figureOf(rows, { kind: 'dots', columns: [{}, { tone: 'escaped' }] });
    const { marks, percentAt, texts } = await draw(figure, 'en', width);
    const dots = marks('symbol');
    expect(dots.map(({ x }) => Math.abs(Math.round(percentAt(x))))).toEqual([100, 25, 40, 0, 50]);
    expect(dots[0].y).toBe(dots[1].y);
    expect(dots[0].shape).not.toBe(dots[1].shape);
    expect(texts).toEqual(expect.arrayContaining(['≈40%', 'Column A', 'Column B']));
  });
});

test.each([
  [{ kind: 'pie' }, 'Invalid option'],
  [{ kind: 'dots' }, 'has two columns'],
  [{ kind: 'units', columns: [{}, {}] }, 'has one column'],
  [{ kind: 'line', panels: {} }, 'have panels'],
])('a dataset with the chart %j is refused', (more, message) => {
  expect(() => figureOf(rowsOf([count(1)]), more)).toThrow(message);
});
