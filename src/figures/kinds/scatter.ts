// A point for each row: its first percentage across, and its second up. Panels become series.
import { WIDE, type Chart, type Look } from '../chart.ts';
import { font, GAP, legendOf, titleOf, TOOLTIP, withHalo, type Subspec } from '../parts.ts';
import { textWidth, TYPE, widest, wrap } from '../text.ts';

const AXIS_ROOM = 40;
const RADIUS = 6;
const STEP = 10;

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Where a name stands: to the left (-1) or right (1) of its point, and how far down. */
interface Place {
  side: number;
  drop: number;
}

const PLACES: Place[] = [0, -7, 7].flatMap((drop) => [1, -1].map((side) => ({ side, drop })));

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The first free place for each name. One with none is left to the tooltip and the table. */
function placeNames(points: { name: string; x: number; y: number }[], width: number): Place[] {
  const around = (left: number, right: number, y: number): Box => ({
    left,
    right,
    top: y - RADIUS,
    bottom: y + RADIUS,
  });
  const taken = points.map(({ x, y }) => around(x - RADIUS, x + RADIUS, y));
  return points.map(({ name, x, y }) => {
    const length = textWidth(name, TYPE.small);
    for (const { side, drop } of PLACES) {
      const left = side > 0 ? x + RADIUS + 3 : x - RADIUS - 3 - length;
      const box = around(left, left + length, y + drop);
      if (box.left < 0 || box.right > width || taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      return { side, drop };
    }
    return { side: 0, drop: 0 };
  });
}

function pointsOf({ panels, rowHeader }: Chart) {
  return panels.flatMap(({ title = rowHeader, rows, data }) =>
    rows.flatMap(({ label }, position) => {
      const [first, second] = data.filter((datum) => datum.position === position);
      if (!first || !second || first.value === null || second.value === null) return [];
      const tooltip = { title: label, [first.column]: first.text, [second.column]: second.text };
      const { tone } = second;
      return { name: label, series: title, tone, across: first.value, up: second.value, tooltip };
    }),
  );
}

export function scatter(chart: Chart, look: Look): Subspec[] {
  if (!chart.inPercent) throw new Error('A chart of kind "scatter" takes shares or percentages.');
  const { palette } = look;
  const points = pointsOf(chart);
  const wide = look.width >= WIDE;
  const [width, height] = [look.width - AXIS_ROOM, wide ? 380 : 340];
  const names = points.map(({ name }) => name);
  const right = width - GAP - (wide ? Math.min(widest(names, TYPE.small), width / 3) : GAP);
  const start = Math.max(
    0,
    STEP * (Math.ceil(Math.min(...points.map((p) => p.across)) / STEP) - 1),
  );
  const end = Math.min(100, STEP * (Math.floor(Math.max(...points.map((p) => p.up)) / STEP) + 1));
  const places = placeNames(
    points.map(({ name, across, up }) => ({
      name,
      x: (right * (across - start)) / (100 - start),
      y: height * (1 - up / end),
    })),
    width,
  );

  const series = [...Map.groupBy(points, (point) => point.series)];
  const domain = series.map(([name]) => name);
  const legend = domain.length > 1 ? legendOf(domain, width) : null;
  const bySeries = { field: 'series', type: 'nominal', legend } as const;
  const colors = series.map(([, [first]]) => palette[first?.tone ?? 'neutral']);
  const [acrossLabel = '', upLabel = ''] = chart.columns.map(({ label }) => label);
  const axis = { grid: true, tickCount: 5, labelExpr: "datum.value + '%'" };
  return [
    {
      title: titleOf(upLabel, TYPE.value, width, palette.muted),
      width,
      height,
      data: { values: points.map((point, index) => ({ ...point, ...places[index] })) },
      encoding: {
        x: {
          field: 'across',
          type: 'quantitative',
          scale: { domain: [start, 100], range: [0, right], nice: false },
          axis: { ...axis, title: wrap(acrossLabel, right, TYPE.small), titleX: right / 2 },
        },
        y: {
          field: 'up',
          type: 'quantitative',
          scale: { domain: [0, end], nice: false },
          axis: { ...axis, minExtent: AXIS_ROOM - 1 },
        },
      },
      layer: [
        ...withHalo(
          {
            mark: {
              type: 'text',
              ...font(TYPE.small),
              align: { expr: "datum.side < 0 ? 'right' : 'left'" },
              dx: { expr: `datum.side * ${RADIUS + 3}` },
              dy: { expr: 'datum.drop' },
            },
            transform: [{ filter: 'datum.side' }],
            encoding: { text: { field: 'name' } },
          },
          look,
        ),
        {
          mark: { type: 'point', filled: true, size: 110, opacity: 0.85, tooltip: TOOLTIP },
          encoding: {
            color: { ...bySeries, scale: { domain, range: colors } },
            shape: { ...bySeries, scale: { domain, range: ['circle', 'diamond', 'square'] } },
          },
        },
      ],
    },
  ];
}
