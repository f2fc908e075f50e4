import { FOR_PROGRAMS, writeCsv } from '../text/csv.ts';
import type { Fact } from '../evidence/fact.ts';
import { formatQuantity } from '../evidence/format.ts';
import type { Language, Localized } from '../text/language.ts';
import { plainText } from '../notes/inline.ts';
import { isFact, type Cell, type Figure } from './figure.ts';
import { amountOf, endsOf } from './values.ts';

/** The columns of a download, in order. They are the same in both languages. */
const FIELDS = [
  'panel',
  'row',
  'column',
  'text',
  'value',
  'unit',
  'k',
  'n',
  'low',
  'high',
  'flags',
  'fact',
  'source',
] as const;

/** One cell of a figure. */
export type CellRecord = { [Field in (typeof FIELDS)[number]]?: string | number | undefined };

type SourceOf = (fact: Fact) => string;

function valuesOf(cell: Cell, language: Language, sourceOf: SourceOf): CellRecord {
  if (!isFact(cell)) return { text: cell ? plainText(cell[language]) : undefined };
  const { quantity, fact, reference } = cell;
  const share = quantity.kind === 'share' ? quantity : undefined;
  const flags = [
    quantity.approximate === true ? 'approximate' : quantity.approximate,
    fact.spec.target && 'target',
    fact.spec.secondHand && 'second-hand',
    fact.spec.withdrawn && 'withdrawn',
  ];
  return {
    text: formatQuantity(quantity, language),
    value: amountOf(quantity),
    unit: share || quantity.kind === 'percent' ? 'percent' : quantity.unit,
    k: share?.k,
    n: share?.n,
    ...endsOf(quantity),
    flags: flags.filter(Boolean).join(' ') || undefined,
    fact: reference,
    source: sourceOf(fact),
  };
}

export function recordsOf(figure: Figure, language: Language, sourceOf: SourceOf): CellRecord[] {
  const plain = (text?: Localized): string | undefined => text && plainText(text[language]);
  return figure.panels.flatMap(({ title, rows }) =>
    rows.flatMap(({ label, cells }) =>
      cells.map((cell, column) => ({
        panel: plain(title),
        row: plain(label),
        column: plain(figure.columns[column]?.label),
        ...valuesOf(cell, language, sourceOf),
      })),
    ),
  );
}

export function csvOf(records: CellRecord[], dialect = FOR_PROGRAMS): string {
  const rows = [[...FIELDS], ...records.map((record) => FIELDS.map((field) => record[field]))];
  return writeCsv(rows, dialect);
}
