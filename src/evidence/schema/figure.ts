import { z } from 'zod';
import { LANGUAGES } from '../../text/language.ts';
import { key, localized, reference } from './common.ts';

const CHART_KINDS = ['bars', 'units', 'line', 'dots', 'scatter'] as const;
export type ChartKind = (typeof CHART_KINDS)[number];

const tone = z.enum(['caught', 'escaped', 'neutral']).optional();

function figureOf<Cell extends z.ZodType, RowFields extends z.ZodRawShape>(
  cell: Cell,
  rowFields: RowFields,
) {
  return z.strictObject({
    title: localized.describe('The finding, as a sentence.'),
    caption: localized,
    rowHeader: localized.describe('What the rows are; heads the first column of the table.'),
    columns: z.array(z.strictObject({ label: localized, tone })).min(1),
    panels: z.record(key, localized).optional().describe('Titles of groups of rows.'),
    rows: z
      .array(
        z.strictObject({
          label: localized,
          cells: z.array(cell).describe('One per column; null where the source gives nothing.'),
          tone,
          panel: key.optional(),
          ...rowFields,
        }),
      )
      .min(1),
  });
}

const tick = z.string().min(1).max(6).optional().describe('Stands for the label under a line.');

export const chartSchema = figureOf(reference.nullable(), { tick })
  .extend({
    kind: z.enum(CHART_KINDS).optional().describe('How it is drawn; bars unless it says.'),
    measure: localized
      .optional()
      .describe('What the chart counts. Without it: the only column’s label, or the facts’ unit.'),
  })
  .refine(({ kind, columns }) => kind !== 'units' || columns.length === 1, {
    path: ['columns'],
    error: 'a chart of kind "units" has one column; give each fate a row',
  })
  .refine(({ kind, columns }) => (kind !== 'dots' && kind !== 'scatter') || columns.length === 2, {
    path: ['columns'],
    error: 'a chart of kind "dots" or "scatter" has two columns, one for each measure',
  })
  .refine(({ kind, panels }) => !panels || (kind !== 'units' && kind !== 'line'), {
    path: ['panels'],
    error: 'only charts of kind "bars", "dots" or "scatter" have panels; make one chart for each',
  });

export const tableSchema = figureOf(
  z.union([reference, localized, z.null()], {
    error: `give the name of a fact, a text as {${LANGUAGES.toSorted()
      .map((one) => `"${one}": …`)
      .join(', ')}}, or null`,
  }),
  {},
);

type ChartSpec = z.infer<typeof chartSchema>;
type TableSpec = z.infer<typeof tableSchema>;

/** A chart is a table whose cells are all facts, and that may say how it is drawn. */
export interface FigureSpec extends TableSpec, Pick<ChartSpec, 'kind' | 'measure'> {
  rows: (TableSpec['rows'][number] & Pick<ChartSpec['rows'][number], 'tick'>)[];
}
