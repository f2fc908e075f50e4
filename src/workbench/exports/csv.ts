import { writeCsv, type CsvCell } from '../../text/csv.ts';
import { CONVENTIONS } from '../../text/language.ts';
import type { AnalyzedRun } from '../analysis.ts';
import { printableCode, versionsOf } from '../phrasebook.ts';
import type { Material } from './material.ts';

const COLUMNS = 'run module function line status mutant original mutated mark'.split(' ');

type Row = Record<string, CsvCell>;

function rowsOf(
  { side: run, isMeasured, summary, escapes }: AnalyzedRun,
  material: Material,
): Row[] {
  const { problem } = material.phrasebooks[material.language];
  // With no row at all, an aborted run would read as one with no escapes.
  const flaws = isMeasured ? [] : summary.warnings;
  const status = summary.usable ? 'not-measured' : 'unusable-run';
  return [
    ...flaws.map((flaw) => ({ run, status, mutant: problem(flaw) })),
    ...escapes.map(({ id, path, mutant, change }) => {
      const [original, mutated] = mutant.diff ? versionsOf(mutant.diff) : [];
      return {
        run,
        module: path,
        function: mutant.function,
        line: mutant.line,
        status: mutant.outcome,
        mutant: mutant.label,
        original: original?.trim(),
        mutated: mutated?.trim(),
        mark: material.work.notes.marks[id],
        change,
      };
    }),
  ];
}

/** One row for each escape of each run. */
export function toCsv(material: Material): string {
  const columns = material.judgement?.codeChanged ? [...COLUMNS, 'change'] : COLUMNS;
  const shown = (cell: CsvCell): CsvCell => (typeof cell === 'string' ? printableCode(cell) : cell);
  const rows = material.runs
    .flatMap((run) => rowsOf(run, material))
    .map((row) => columns.map((column) => shown(row[column])));
  return writeCsv([columns, ...rows], CONVENTIONS[material.language], { quoteAll: true });
}
