import type { Config, TopLevelSpec } from 'vega-lite';
import type { ChartKind } from '../evidence/schema/figure.ts';
import type { Chart, Look, Palette } from './chart.ts';
import { bars } from './kinds/bars.ts';
import { dots } from './kinds/dots.ts';
import { line } from './kinds/line.ts';
import { scatter } from './kinds/scatter.ts';
import { units } from './kinds/units.ts';
import { font, titleOf, type Subspec } from './parts.ts';
import { TYPE, wrap } from './text.ts';

const KINDS: Record<ChartKind, (chart: Chart, look: Look) => Subspec[]> = {
  bars,
  units,
  line,
  dots,
  scatter,
};

const SCHEMA = 'https://vega.github.io/schema/vega-lite/v6.json';
const FILE_WIDTH = 680;
const FILE_MARGIN = 24;

/** What a chart needs around it when it leaves the page. */
export interface Framing {
  title: string;
  caption: string;
  credits: string[];
}

function configOf({ separators }: Chart, palette: Palette): Config {
  const labels = {
    labelFontSize: TYPE.small.size,
    labelColor: palette.muted,
    labelLimit: 0,
  };
  return {
    // Vega's own ARIA labels are in English; the page gives a title and a table in their place.
    aria: false,
    font: 'system-ui, sans-serif',
    locale: { number: { ...separators, grouping: [3], currency: ['', ''] } },
    view: { stroke: null },
    title: { anchor: 'start', frame: 'bounds', offset: 8 },
    text: { color: palette.text },
    bar: { cornerRadius: 2, strokeWidth: 1 },
    // Vega leaves room for a mitred corner, which would shift the drawing.
    mark: { strokeJoin: 'round' },
    axis: {
      ...labels,
      title: null,
      domain: false,
      ticks: false,
      grid: false,
      gridColor: palette.grid,
      labelPadding: 4,
      labelLineHeight: TYPE.small.leading,
      titleColor: palette.muted,
      titleFontSize: TYPE.small.size,
      titleFontWeight: 400,
    },
    legend: {
      ...labels,
      orient: 'top',
      offset: 12,
      columnPadding: 12,
      rowPadding: 3,
      symbolSize: 150,
      symbolStrokeWidth: 1,
      symbolBaseFillColor: palette.neutral,
    },
  };
}

function viewOf(chart: Chart, look: Look) {
  const { measure, kind } = chart;
  const title = measure && titleOf(measure, TYPE.value, look.width, look.palette.muted);
  return { ...(title && { title }), spacing: 24, vconcat: KINDS[kind](chart, look) };
}

/** A chart as it stands in a page, which gives it a title, a caption and a background. */
export function pageSpec(chart: Chart, look: Look): TopLevelSpec {
  const config = configOf(chart, look.palette);
  return {
    background: 'transparent',
    padding: { top: 4, bottom: 4 },
    ...viewOf(chart, look),
    config,
  };
}

/** A chart that stands alone. */
export function fileSpec(chart: Chart, framing: Framing, palette: Palette): TopLevelSpec {
  const { title, caption, credits } = framing;
  const { size, leading } = TYPE.small;
  const lines = credits.flatMap((credit) => wrap(credit, FILE_WIDTH, TYPE.small));
  const footer: Subspec = {
    width: FILE_WIDTH,
    height: lines.length * leading,
    data: { values: [{}] },
    mark: {
      type: 'text',
      text: lines,
      x: 0,
      y: size,
      align: 'left',
      lineHeight: leading,
      ...font(TYPE.small),
      color: palette.muted,
    },
  };
  return {
    $schema: SCHEMA,
    description: title,
    background: palette.paper,
    padding: FILE_MARGIN,
    title: {
      ...titleOf(title, TYPE.title, FILE_WIDTH, palette.text),
      subtitle: wrap(caption, FILE_WIDTH, TYPE.label),
      subtitleFontSize: TYPE.label.size,
      subtitleLineHeight: TYPE.label.leading,
      subtitleColor: palette.muted,
      subtitlePadding: 8,
      offset: 18,
    },
    spacing: 14,
    columns: 1,
    align: 'none',
    concat: [viewOf(chart, { width: FILE_WIDTH, palette }), footer],
    // Keeps the legend beside the marks, under the heading that says what they count.
    resolve: {
      legend: Object.fromEntries(
        ['color', 'fill', 'stroke', 'shape', 'strokeDash', 'opacity'].map((channel) => [
          channel,
          'independent',
        ]),
      ),
    },
    config: configOf(chart, palette),
  };
}
