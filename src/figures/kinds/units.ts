// One mark for each thing counted, by its fate, and a key that gives each fate's count.
import { WIDE, type Chart, type Datum, type Look, type Panel } from '../chart.ts';
import { font, GAP, TOOLTIP, type Subspec } from '../parts.ts';
import { TYPE, widest, wrap } from '../text.ts';

/** Columns for each line of the grid. */
const ASPECT = 2.6;
const ONE_LINE = 12;
const LARGEST_CELL = 27;
const KEY_MARK = 20;
const COUNT = { size: 22, bold: true };
const SHAPES = ['circle', 'square', 'diamond', 'triangle'];
/** A body, a head, six legs and two feelers. */
const BUG =
  'M0,-.5A.52,.75 0 0 1 0,1A.52,.75 0 0 1 0,-.5ZM-.28,-.62A.28,.28 0 0 1 .28,-.62Z' +
  'M-1.05,.2H1.05M-.9,-.5L0,.1M.9,-.5L0,.1M-.9,.95L0,.3M.9,.95L0,.3M-.45,-1.15L-.1,-.8M.45,-1.15L.1,-.8';

/** A bug that escaped looks like one. Other fates are solid, then hollow, then change shape. */
function marksOf({ countsBugs }: Chart, data: Datum[], { palette }: Look) {
  const bug = data.findLast(({ tone }) => countsBugs && tone === 'escaped');
  const others = data.filter((datum) => datum !== bug);
  const by = (pick: (datum: Datum, turn: number) => string) => ({
    field: 'position',
    type: 'nominal' as const,
    legend: null,
    scale: {
      domain: data.map(({ position }) => position),
      range: data.map((datum) => pick(datum, others.indexOf(datum))),
    },
  });
  return {
    shape: by((datum, turn) =>
      datum === bug ? BUG : (SHAPES[(turn >> 1) % SHAPES.length] as string),
    ),
    fill: by(({ tone }, turn) => palette[turn % 2 === 1 ? 'paper' : tone]),
    stroke: by(({ tone }) => palette[tone]),
  };
}

function markOf(cell: number) {
  const size = Math.round((0.66 * cell) ** 2);
  return {
    type: 'point',
    size,
    opacity: 1,
    strokeWidth: Math.min(2, cell / 10),
    strokeCap: 'round',
    tooltip: TOOLTIP,
  } as const;
}

function keyOf(
  chart: Chart,
  data: Datum[],
  look: Look,
  width: number,
  leastHeight: number,
): Subspec {
  const { leading } = TYPE.label;
  const counts =
    KEY_MARK +
    8 +
    widest(
      data.map(({ brief }) => brief),
      COUNT,
    );
  const values = data.map((datum) => ({
    ...datum,
    lines: wrap(datum.row, width - counts - 8, TYPE.label),
  }));
  const step = Math.max(29, ...values.map(({ lines }) => lines.length * leading + 6));
  return {
    width,
    height: Math.max(leastHeight, step * data.length),
    data: { values },
    encoding: { y: { field: 'position', type: 'ordinal', axis: null } },
    layer: [
      {
        mark: { ...markOf(KEY_MARK + 2), x: KEY_MARK / 2 + 1 },
        encoding: marksOf(chart, data, look),
      },
      {
        mark: { type: 'text', ...font(COUNT), align: 'right', x: counts },
        encoding: { text: { field: 'brief' } },
      },
      {
        mark: {
          type: 'text',
          ...font(TYPE.label),
          align: 'left',
          x: counts + 8,
          lineHeight: leading,
          dy: { expr: `1 - (length(datum.lines) - 1) * ${leading / 2}` },
          text: { expr: 'datum.lines' },
        },
      },
    ],
  };
}

function panelOf(chart: Chart, panel: Panel, look: Look): Subspec {
  const { width } = look;
  const wide = width >= WIDE;
  const data = panel.data.map((datum) => (datum.value === null ? { ...datum, brief: '–' } : datum));
  const total = data.reduce((sum, { value }) => sum + (value ?? 0), 0);
  const lines = total <= ONE_LINE ? 1 : Math.ceil(Math.sqrt(total / ASPECT));
  const columns = Math.ceil(total / lines);
  const cell = Math.min(LARGEST_CELL, (wide ? 0.56 * width : width) / columns);
  const grid: Subspec = {
    width: cell * columns,
    height: cell * lines,
    data: { values: data },
    transform: [
      { filter: 'datum.value > 0' },
      { calculate: 'sequence(datum.value)', as: 'each' },
      { flatten: ['each'] },
      { window: [{ op: 'row_number', as: 'number' }] },
      { calculate: `floor((datum.number - 1) / ${lines})`, as: 'across' },
      { calculate: `(datum.number - 1) % ${lines}`, as: 'down' },
    ],
    mark: markOf(cell),
    encoding: {
      x: { field: 'across', type: 'ordinal', axis: null },
      y: { field: 'down', type: 'ordinal', axis: null },
      ...marksOf(chart, data, look),
    },
  };
  const spacing = 3 * GAP;
  return wide && lines > 1
    ? {
        spacing,
        hconcat: [grid, keyOf(chart, data, look, width - cell * columns - spacing, cell * lines)],
      }
    : { spacing: GAP, vconcat: [grid, keyOf(chart, data, look, width, 0)] };
}

export function units(chart: Chart, look: Look): Subspec[] {
  return chart.panels.map((panel) => panelOf(chart, panel, look));
}
