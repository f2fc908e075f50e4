// Pieces of a Vega-Lite specification that several kinds of chart use.
import type { TopLevelSpec } from 'vega-lite';
import { WIDE, type Chart, type Look, type Panel } from './chart.ts';
import { textWidth, TYPE, widest, wrap, type Font } from './text.ts';

/** A specification that can stand inside another. */
export type Subspec = Extract<TopLevelSpec, { vconcat: unknown }>['vconcat'][number];
export type Layered = Extract<Subspec, { layer: unknown }>;
export type MarkSpec = Extract<Layered['layer'][number], { mark: unknown }>;
type Encoding = NonNullable<MarkSpec['encoding']>;
type Title = Exclude<Layered['title'], string | string[] | undefined>;
type Legend = { title: null; direction: 'horizontal' | 'vertical'; labelExpr: string };

export const GAP = 12;
export const TOOLTIP = { expr: 'datum.tooltip' };
export const HAS_VALUE = { filter: 'isValid(datum.value)' };
const KEY_WIDTH = 24;

export function font({ size, bold }: Font): { fontSize: number; fontWeight: 400 | 600 } {
  return { fontSize: size, fontWeight: bold ? 600 : 400 } as const;
}

export function titleOf(
  text: string,
  style: typeof TYPE.label,
  width: number,
  color: string,
): Title {
  return { text: wrap(text, width, style), ...font(style), lineHeight: style.leading, color };
}

/** A legend whose labels wrap, and stand side by side while they fit. */
export function legendOf(labels: string[], width: number): Legend {
  const needed = labels.reduce(
    (sum, text) => sum + KEY_WIDTH + GAP + textWidth(text, TYPE.small),
    0,
  );
  const lines = labels.map((label) => wrap(label, width - KEY_WIDTH, TYPE.small));
  return {
    title: null,
    direction: needed <= width ? 'horizontal' : 'vertical',
    labelExpr: `${JSON.stringify(lines)}[indexof(${JSON.stringify(labels)}, datum.value)]`,
  } as const;
}

/** Tells columns apart by colour and by shape. */
export function byColumn(
  { columns }: Chart,
  { width, palette }: Look,
): Required<Pick<Encoding, 'color' | 'shape'>> {
  const domain = columns.map(({ label }) => label);
  const legend = columns.length > 1 ? legendOf(domain, width) : null;
  const field = { field: 'column', type: 'nominal', legend } as const;
  return {
    color: { ...field, scale: { domain, range: columns.map(({ tone }) => palette[tone]) } },
    shape: { ...field, scale: { domain, range: ['circle', 'diamond', 'square', 'triangle'] } },
  };
}

/** A text on a patch of paper, so that a line behind it does not run through it. */
export function withHalo(text: MarkSpec & { mark: object }, { palette }: Look): MarkSpec[] {
  const halo = { stroke: palette.paper, strokeWidth: 5 };
  return [{ ...text, mark: { ...text.mark, ...halo } }, text];
}

/** The room that row labels take at the left: none when they stand above their marks. */
export function labelRoom({ panels }: Chart, width: number): number {
  if (width < WIDE) return 0;
  const labels = panels.flatMap(({ rows }) => rows.map(({ label }) => label));
  return (
    widest(
      labels.flatMap((label) => wrap(label, width / 3, TYPE.label)),
      TYPE.label,
    ) + GAP
  );
}

/** A panel with a band for each row, `band` pixels high, and an axis of wrapped labels. */
export function rowsView(
  panel: Panel,
  look: Look,
  room: number,
  band: number,
  gap: number,
): Omit<Layered, 'layer'> {
  const { width, palette } = look;
  const { size, leading } = TYPE.label;
  const lines = panel.rows.map(({ label }) => wrap(label, room ? room - GAP : width, TYPE.label));
  const labelHeight = Math.max(...lines.map(({ length }) => length)) * leading;
  const step = gap + (room ? Math.max(band, labelHeight) : band + labelHeight);
  const padding = 1 - band / step;
  // Vega hangs a label's later lines under its first.
  const lifts = lines.map(({ length }) =>
    room ? ((1 - length) * leading) / 2 : -band / 2 - (length - 0.5) * leading,
  );
  const y = {
    field: 'position',
    type: 'ordinal',
    scale: {
      type: 'band',
      domain: lines.map((_, position) => position),
      paddingInner: padding,
      paddingOuter: padding / 2,
      align: room ? 0.5 : 1 - gap / 2 / (step - band),
    },
    axis: {
      labelExpr: `${JSON.stringify(lines)}[datum.value]`,
      labelOffset: { expr: `${JSON.stringify(lifts)}[datum.value]` },
      labelAlign: 'left',
      labelPadding: 0,
      labelFontSize: size,
      labelLineHeight: leading,
      labelColor: palette.text,
    },
  } as const;
  return {
    ...(panel.title && { title: titleOf(panel.title, TYPE.heading, width, palette.text) }),
    width,
    height: step * lines.length,
    data: { values: panel.data },
    encoding: { y },
  };
}

/** Values along a row, from zero, between two places of the view's width. */
export function valueScale(
  { end }: Panel,
  left: number,
  right: number,
): { domain: number[]; range: number[]; nice: false } {
  return { domain: [0, end], range: [left, right], nice: false };
}

export function percentAxis(length: number): { values: number[]; labelExpr: string } {
  return {
    values: length > 220 ? [0, 25, 50, 75, 100] : [0, 50, 100],
    labelExpr: "datum.value + '%'",
  };
}
