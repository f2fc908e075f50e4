// A line for each column, over the rows in their order.
import { WIDE, type Chart, type Datum, type Look, type Panel } from '../chart.ts';
import {
  byColumn,
  font,
  GAP,
  HAS_VALUE,
  percentAxis,
  TOOLTIP,
  withHalo,
  type Subspec,
} from '../parts.ts';
import { TYPE, widest, wrap } from '../text.ts';

const AXIS_ROOM = 40;
/** What a value needs between its point and the next one up or down. */
const CLEARANCE = 26;

/** Above its point (-1), below it (1), or nowhere (0) when other points crowd both sides. */
function sideOf(datum: Datum, data: Datum[], near: number): number {
  const peers = data.filter(({ position, value }) => position === datum.position && value !== null);
  if (peers.find(({ brief }) => brief === datum.brief) !== datum) return 0;
  const gaps = peers.map(({ value }) => (value ?? 0) - (datum.value ?? 0));
  if (!gaps.some((gap) => gap > 0 && gap < near)) return -1;
  return gaps.some((gap) => gap < 0 && -gap < 2 * near) ? 0 : 1;
}

function panelOf(chart: Chart, { rows, data, end }: Panel, look: Look): Subspec {
  const { width, palette } = look;
  const height = width < WIDE ? 210 : 260;
  const room = Math.max(AXIS_ROOM, widest([end.toFixed()], TYPE.small) + GAP);
  const step = (width - room) / rows.length;
  const names = rows.map(({ label, tick }) => tick ?? label);
  // Labels stand on end when a word of theirs is wider than their place.
  const upright =
    widest(
      names.flatMap((name) => name.split(' ')),
      TYPE.small,
    ) >
    step - 4;
  const ticks = names.map((name) => (upright ? name : wrap(name, step - 4, TYPE.small)));
  const values = data.map((datum) => ({
    ...datum,
    side: sideOf(datum, data, (CLEARANCE * end) / height),
  }));
  const briefs = data.flatMap(({ value, brief }) => (value === null ? [] : brief));
  const { color, shape } = byColumn(chart, { ...look, width: width - room });
  const labels = withHalo(
    {
      mark: {
        type: 'text',
        ...font({ ...TYPE.small, bold: true }),
        dy: { expr: 'datum.side * 14' },
      },
      transform: [HAS_VALUE, { filter: 'datum.side' }],
      encoding: { text: { field: 'brief' } },
    },
    look,
  );

  return {
    width: width - room,
    height,
    data: { values },
    encoding: {
      x: {
        field: 'position',
        type: 'ordinal',
        scale: { type: 'point', padding: 0.5 },
        axis: {
          title: chart.rowHeader,
          labelExpr: `${JSON.stringify(ticks)}[datum.value]`,
          labelAngle: upright ? 270 : 0,
          labelPadding: 10,
          labelOverlap: true,
          domain: true,
          domainColor: palette.muted,
        },
      },
      y: {
        field: 'value',
        type: 'quantitative',
        // The room above the highest point is for its value.
        scale: { domain: [0, end * (1 + CLEARANCE / height)], nice: false },
        axis: {
          ...(chart.inPercent ? percentAxis(Infinity) : { tickCount: 5 }),
          grid: true,
          minExtent: room - 1,
        },
      },
    },
    layer: [
      {
        mark: { type: 'line', strokeWidth: 2.5, invalid: 'break-paths-show-domains' },
        encoding: { color },
      },
      // Values that would run into each other are left to the axis and the table.
      ...(widest(briefs, { ...TYPE.small, bold: true }) <= step ? labels : []),
      {
        mark: { type: 'point', filled: true, size: 110, opacity: 1, tooltip: TOOLTIP },
        transform: [HAS_VALUE],
        encoding: { color, shape },
      },
    ],
  };
}

export function line(chart: Chart, look: Look): Subspec[] {
  return chart.panels.map((panel) => panelOf(chart, panel, look));
}
