// Bars from zero. A sample is a dot on a stem, inside a box that spans its interval.
import { WIDE, type Chart, type Look, type Panel } from '../chart.ts';
import {
  font,
  GAP,
  HAS_VALUE,
  labelRoom,
  legendOf,
  percentAxis,
  rowsView,
  TOOLTIP,
  valueScale,
  type Layered,
  type MarkSpec,
  type Subspec,
} from '../parts.ts';
import { TYPE, widest } from '../text.ts';

const TONES = ['caught', 'escaped', 'neutral'] as const;
const LIGHTEST = 0.45;
const BAND_OPACITY = 0.2;
const DOT_RADIUS = 7;
const STEM = 4;
const SWATCH = { symbolType: 'M-1,-.7H1V.7H-1Z', symbolSize: 290 };

/** The last column of a tone is solid, and the ones before it are lighter. */
function shadesOf({ columns }: Chart): number[] {
  return columns.map(({ tone }, column) => {
    const alike = columns.filter((other) => other.tone === tone).length;
    const later = columns.slice(column + 1).filter((other) => other.tone === tone).length;
    return later === 0 ? 1 : 1 - ((1 - LIGHTEST) * later) / (alike - 1);
  });
}

/** Colour follows the column and has a legend, unless rows have tones of their own. */
function paintOf(chart: Chart, { width, palette }: Look) {
  const { columns, panels } = chart;
  const labels = columns.map(({ label }) => label);
  const grouped = columns.length > 1;
  const legend = grouped ? { ...legendOf(labels, width), ...SWATCH } : null;
  const byRow = panels.some(({ data }) =>
    data.some(({ tone, column }) => tone !== columns[labels.indexOf(column)]?.tone),
  );
  const tones = byRow ? TONES : columns.map(({ tone }) => tone);
  const colour = (escaped: string) => ({
    field: byRow ? 'tone' : 'column',
    type: 'nominal' as const,
    legend: byRow ? null : legend,
    scale: {
      domain: byRow ? [...TONES] : labels,
      range: tones.map((tone) => (tone === 'escaped' ? escaped : palette[tone])),
    },
  });
  const shades = { domain: labels, range: shadesOf(chart) };
  return {
    fill: colour(palette.striped),
    stroke: colour(palette.escaped),
    ...(grouped && {
      opacity: { field: 'column', type: 'ordinal' as const, legend, scale: shades },
    }),
  };
}

function panelOf(chart: Chart, panel: Panel, look: Look): Layered {
  const { columns, inPercent, intervalKey } = chart;
  const { width, palette } = look;
  const wide = width >= WIDE;
  const grouped = columns.length > 1;
  const detail = wide ? 'detail' : 'briefDetail';
  const all = chart.panels.flatMap(({ data }) => data).filter(({ value }) => value !== null);
  const details = all.flatMap((datum) => datum[detail] ?? []);
  const valueRoom = Math.max(
    widest(
      all.map(({ text }) => text),
      TYPE.value,
    ),
    widest(details, TYPE.small),
  );
  const room = labelRoom(chart, width);
  const left = room || (intervalKey ? DOT_RADIUS : 1);
  const right = width - valueRoom - GAP - 2;
  const height = details.length > 0 ? 34 : grouped || !wide ? 22 : 28;
  // Where there are intervals they are the message, so the bar thins to a stem.
  const size = intervalKey ? STEM : Math.min(height - 5, 21);

  // Lines would run through labels that stand above their bars.
  const axis = inPercent
    ? {
        ...percentAxis(right - left),
        grid: wide,
        labelFlush: false,
        ...(!wide && { labelAlign: { expr: "datum.value ? 'center' : 'left'" } }),
      }
    : { values: [0], labels: false, grid: wide };
  const x = {
    field: 'value',
    type: 'quantitative',
    stack: null,
    scale: valueScale(panel, left, right),
    axis,
  } as const;
  const { fill: striped, ...paint } = paintOf(chart, look);
  // The `fill` scale has stripes, which suit neither a band nor a dot.
  const colours = TONES.map((tone) => `${tone}: '${palette[tone]}'`).join(', ');
  const toneOr = (inLegend: string) => ({ expr: `{${colours}}[datum.tone] || '${inLegend}'` });
  const fill = toneOr(palette.grid);
  const transform = [HAS_VALUE];
  const beside = inPercent ? { value: right + GAP - 5 } : x;
  const layer: MarkSpec[] = [];

  if (inPercent && !(wide && intervalKey)) {
    layer.push({
      mark: { type: 'bar', size, fill: palette.grid, fillOpacity: 0.6 },
      transform,
      encoding: { x: { datum: 0, type: 'quantitative' }, x2: { datum: panel.end } },
    });
  }
  if (intervalKey) {
    const legend = {
      ...legendOf([intervalKey], width),
      ...SWATCH,
      orient: 'bottom' as const,
    };
    layer.push({
      mark: {
        type: 'bar',
        size: 20,
        fill,
        stroke: toneOr(palette.neutral),
        fillOpacity: BAND_OPACITY,
        tooltip: TOOLTIP,
      },
      transform: [{ filter: 'isValid(datum.low)' }],
      encoding: {
        x: { ...x, field: 'low' },
        x2: { field: 'high' },
        strokeDash: { datum: intervalKey, type: 'nominal', scale: { range: [[1, 0]] }, legend },
      },
    });
  }
  // The outline leaves a sliver, which shows that a zero was measured.
  layer.push({
    mark: { type: 'bar', size, strokeWidth: intervalKey ? 0.5 : 1.5, tooltip: TOOLTIP },
    transform,
    encoding: { x, fill: striped, ...paint },
  });
  if (intervalKey) {
    layer.push({
      mark: { type: 'point', size: 100, fill, opacity: 1, strokeWidth: 2, tooltip: TOOLTIP },
      transform,
      encoding: { x, ...paint },
    });
  }
  const text = { type: 'text', align: 'left', dx: 7 } as const;
  const small = { ...text, ...font(TYPE.small), color: palette.muted };
  layer.push({
    mark: { ...text, ...font(TYPE.value), dy: { expr: `datum.${detail} ? -8 : 0` } },
    transform,
    encoding: { x: beside, text: { field: 'text' } },
  });
  if (details.length > 0) {
    layer.push({
      mark: { ...small, dy: 8 },
      transform: [{ filter: `datum.${detail}` }],
      encoding: { x: beside, text: { field: detail } },
    });
  }
  if (panel.data.some(({ value }) => value === null)) {
    layer.push({
      mark: small,
      transform: [{ filter: '!isValid(datum.value)' }],
      encoding: { x: { value: left }, text: { field: 'text' } },
    });
  }

  const view = rowsView(panel, look, room, height * columns.length, grouped ? 12 : 8);
  const domain = columns.map(({ label }) => label);
  const yOffset = { field: 'column', type: 'nominal', scale: { domain } } as const;
  return { ...view, encoding: { ...view.encoding, ...(grouped && { yOffset }) }, layer };
}

export function bars(chart: Chart, look: Look): Subspec[] {
  return chart.panels.map((panel) => panelOf(chart, panel, look));
}
