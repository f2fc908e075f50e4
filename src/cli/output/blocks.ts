import type { Found } from '../../reports/pair.ts';
import { printable } from '../../reports/phrases.ts';
import type { Warning } from '../../reports/problem.ts';
import type { CliMessages } from '../messages.ts';

/** A name, and its numbers. */
export type Row = [name: string, ...cells: (string | number)[]];

/** Mutants under the name of the count that they make up. */
export interface Listing {
  kind: string;
  found: Found[];
  /** The line that stands for those left out of `found`. */
  folded?: string;
}

/** A part of what a command reports, before it is set for a terminal or in Markdown. */
export type Block =
  /** `decides`: it explains the exit code. */
  | { verdict: string; decides?: boolean }
  | { title: string; items: string[] }
  | { text: string }
  | { warnings: Warning[] }
  /** `nameLast`: in a terminal, where a long or wide name would push the numbers out of line. */
  | { header: Row; rows: Row[]; nameLast?: boolean }
  | Listing;

/** A mutant's place, name and state. */
export function headingOf({ path, before, after }: Found, { t }: CliMessages): string {
  const outcomes = before && before.outcome !== after.outcome ? [before, after] : [after];
  const state = outcomes.map(({ outcome }) => t(`state-${outcome}`)).join(' -> ');
  return `${path}${after.line ? `:${after.line}` : ''}  ${after.label}  (${state})`;
}

/** The lines of a mutant's change, where the report holds it. */
export function diffOf({ before, after }: Found): string[] {
  const diff = after.diff ?? before?.diff;
  if (!diff) return [];
  const marked = (sign: string, code: string): string[] =>
    (diff.lead + code + diff.trail)
      .split(/\r?\n/)
      .map((line) => `${sign} ${printable(line.replaceAll('\t', '  '))}`);
  return [...marked('-', diff.removed), ...marked('+', diff.added)];
}

export function cellsOf(row: Row, { locale }: CliMessages): string[] {
  return row.map((cell) => printable(cell.toLocaleString(locale)));
}

export function warningOf(warning: Warning, messages: CliMessages): string {
  return messages.t('warning', { message: messages.problem(warning) });
}
