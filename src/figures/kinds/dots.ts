// Two measures for each row, as two dots on one track.
import type { Chart, Look } from '../chart.ts';
import {
  byColumn,
  font,
  GAP,
  HAS_VALUE,
  labelRoom,
  percentAxis,
  rowsView,
  TOOLTIP,
  valueScale,
  withHalo,
  type Subspec,
} from '../parts.ts';
import { TYPE, widest } from '../text.ts';

export function dots(chart: Chart, look: Look): Subspec[] {
  const { width, palette } = look;
  const room = labelRoom(chart, width);
  // The lower value is written to the left of its dot, and the higher to the right.
  const panels = chart.panels.map((panel) => ({
    ...panel,
    data: panel.data.map((datum, index) => {
      const other = panel.data[index ^ 1]?.value ?? -1;
      const lower = datum.value === other ? index % 2 === 1 : (datum.value ?? Infinity) < other;
      return { ...datum, side: lower ? -1 : 1 };
    }),
  }));
  const margin = (side: number): number => {
    const data = panels
      .flatMap((panel) => panel.data)
      .filter((datum) => datum.side === side && datum.value !== null);
    return (
      GAP +
      widest(
        data.map(({ brief }) => brief),
        TYPE.value,
      )
    );
  };
  const [left, right] = [room + margin(-1), width - margin(1)];

  return panels.map((panel) => {
    const axis = chart.inPercent ? percentAxis(right - left) : { tickCount: 4 };
    const x = {
      field: 'value',
      type: 'quantitative',
      scale: valueScale(panel, left, right),
      axis: { ...axis, grid: room > 0, labelFlush: false },
    } as const;
    return {
      ...rowsView(panel, look, room, 18, room ? 10 : 8),
      transform: [HAS_VALUE],
      layer: [
        {
          mark: { type: 'rule', color: palette.grid, strokeWidth: 2 },
          transform: [{ aggregate: [], groupby: ['position'] }],
          encoding: { x: { datum: 0, type: 'quantitative' }, x2: { datum: panel.end } },
        },
        ...withHalo(
          {
            mark: {
              type: 'text',
              ...font(TYPE.value),
              align: { expr: "datum.side < 0 ? 'right' : 'left'" },
              dx: { expr: 'datum.side * 11' },
            },
            encoding: { x, text: { field: 'brief' } },
          },
          look,
        ),
        {
          mark: { type: 'point', filled: true, size: 170, opacity: 1, tooltip: TOOLTIP },
          encoding: { x, ...byColumn(chart, look) },
        },
      ],
    };
  });
}
