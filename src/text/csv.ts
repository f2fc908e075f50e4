import type { Conventions } from './conventions.ts';

export type CsvCell = string | number | undefined;
type Dialect = Pick<Conventions, 'cellSeparator' | 'point'>;

/** RFC 4180, whatever the reader's language. */
export const FOR_PROGRAMS: Dialect = { cellSeparator: ',', point: '.' };

/** `quoteAll` quotes every text, and not only those that need it. */
export function writeCsv(rows: CsvCell[][], dialect: Dialect, { quoteAll = false } = {}): string {
  const write = (cell: CsvCell): string => {
    if (typeof cell !== 'string') return String(cell ?? '').replace('.', dialect.point);
    // A leading apostrophe keeps a spreadsheet from running a cell as a formula.
    const text = cell.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r])/, "'");
    return quoteAll || /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const lines = rows.map((row) => `${row.map(write).join(dialect.cellSeparator)}\r\n`);
  // Without the byte-order mark, Excel misreads accents.
  return `\uFEFF${lines.join('')}`;
}
