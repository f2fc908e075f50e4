import { formatQuantity, formatWithUnit } from '../evidence/format.ts';
import type { Unit } from '../evidence/schema/vocabulary.ts';
import { plainText } from '../notes/inline.ts';
import { fill } from '../text/fill.ts';
import { CONVENTIONS, type Language, type Localized } from '../text/language.ts';
import { writeNumber } from '../text/numbers.ts';
import type { Chart, Datum } from './chart.ts';
import { factCells, isFact, type Cell, type FactCell, type Figure } from './figure.ts';
import {
  amountOf,
  briefText,
  endsOf,
  flagText,
  intervalText,
  type FigureStrings,
} from './values.ts';

type Units = Record<string, Unit>;
type Value = Omit<Datum, 'position' | 'row' | 'column' | 'tone'>;

const MOST_MARKS = 400;

function plain(text: Localized, language: Language): string {
  return plainText(text[language]).replace(/(?<=\p{L})'/gu, '’');
}

function unitsIn(cells: FactCell[]): string[] {
  return [...new Set(cells.map(({ quantity }) => quantity.unit ?? ''))].sort();
}

/** The amount that fills the scale in each panel. Panels in the same units share a scale. */
function scaleEnds(figure: Figure, inPercent: boolean): number[] {
  const cells = figure.panels.map((panel) => factCells({ ...figure, panels: [panel] }));
  return cells.map((group) => {
    const peers = cells.filter(
      (other) => inPercent || unitsIn(other).join() === unitsIn(group).join(),
    );
    const amounts = peers.flat().map(({ quantity }) => amountOf(quantity) ?? 0);
    return Math.max(inPercent ? 100 : 0, ...amounts) || 1;
  });
}

/** `units` are given when each value must name its own. */
function valueOf(cell: Cell, strings: FigureStrings, units: Units): Value {
  if (!isFact(cell)) return { value: null, text: strings.missing, brief: strings.missing };
  const { quantity, fact } = cell;
  const { language } = strings;
  const brief = briefText(quantity, language);
  const percent = quantity.kind === 'share' ? brief : undefined;
  const interval = intervalText(quantity, language);
  const flag = flagText(cell, strings);
  return {
    value: amountOf(quantity) ?? null,
    ...endsOf(quantity),
    text: formatWithUnit(quantity, language, units),
    brief: flag ? `${brief} (${flag})` : brief,
    detail: flag ?? (interval ? `${percent} (${interval})` : percent),
    briefDetail: flag ?? interval ?? percent,
    tooltip: {
      title: plain(fact.spec.label, language),
      [strings.value]: formatQuantity(quantity, language) + (flag ? ` (${flag})` : ''),
      ...(interval && { [strings.interval]: interval }),
    },
  };
}

/** The dataset's own word; or the only column's label, and the unit if that does not name it. */
function measureOf(figure: Figure, language: Language, unit?: Unit): string | undefined {
  if (figure.measure) return plain(figure.measure, language);
  const forms = unit?.[language] ?? [];
  const plural = forms[1];
  const [only, second] = figure.columns;
  if (!only || second) return plural?.replace(/^./, (letter) => letter.toUpperCase());
  const label = plain(only.label, language);
  const named = label
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((word) => forms.join(' ').split(' ').includes(word));
  return plural && !named ? `${label} (${plural})` : label;
}

function countMarks(figure: Figure): number {
  const counts = factCells(figure).map(({ quantity }) =>
    quantity.kind === 'count' ? quantity.value : NaN,
  );
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (counts.every(Number.isInteger) && total > 0 && total <= MOST_MARKS) return total;
  throw new Error(
    `The chart ${figure.id} draws one mark for each thing counted, so its cells must be whole ` +
      `counts that add up to between 1 and ${MOST_MARKS}. Name the count of a share, as in ` +
      '"caught#k", or use another "kind".',
  );
}

/** Says what a figure's chart shows, in one language. */
export function chartOf(figure: Figure, strings: FigureStrings, units: Units): Chart {
  const { language } = strings;
  const { kind = 'bars' } = figure;
  const cells = factCells(figure);
  const inPercent = cells.some(({ quantity }) => quantity.kind !== 'count');
  const [unit = '', otherUnit] = inPercent ? [] : unitsIn(cells);
  const mixed = otherUnit !== undefined;
  const ends = scaleEnds(figure, inPercent);
  const columns = figure.columns.map(({ label, tone = 'neutral' }) => ({
    label: plain(label, language),
    tone,
  }));
  // A row's tone must not hide which column a mark belongs to.
  const rowsHaveTones = columns.length === 1 || figure.columns.every(({ tone }) => !tone);

  const panels = figure.panels.map(({ title, rows }, panel) => ({
    title: title && plain(title, language),
    end: ends[panel] ?? 1,
    rows: rows.map(({ label, tick }) => ({ label: plain(label, language), tick })),
    data: rows.flatMap((row, position) =>
      columns.map(({ label, tone }, column) => ({
        position,
        row: plain(row.label, language),
        column: label,
        tone: (rowsHaveTones && row.tone) || tone,
        ...valueOf(row.cells[column] ?? null, strings, mixed ? units : {}),
      })),
    ),
  }));

  let measure = measureOf(figure, language, mixed || kind === 'units' ? undefined : units[unit]);
  if (kind === 'units') {
    const parts = { measure, total: writeNumber(countMarks(figure), language) };
    measure = fill(strings.oneMarkEach, (name) => parts[name as keyof typeof parts]);
  }
  const { point: decimal, group: thousands } = CONVENTIONS[language];
  return {
    kind,
    measure,
    rowHeader: plain(figure.rowHeader, language),
    inPercent,
    countsBugs: !mixed && units[unit]?.family === 'bug',
    separators: { decimal, thousands },
    columns,
    panels,
    intervalKey: cells.some(({ quantity }) => endsOf(quantity)) ? strings.intervalKey : undefined,
  };
}
