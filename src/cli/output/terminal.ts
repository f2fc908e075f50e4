import { printable } from '../../reports/phrases.ts';
import type { CliMessages } from '../messages.ts';
import { cellsOf, diffOf, headingOf, warningOf, type Block } from './blocks.ts';

/** Groups of lines, with a blank line between them. Empty groups are left out. */
export function sections(...groups: string[][]): string {
  const filled = groups.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function table(rows: string[][], nameLast = false): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((text, column) => (widths[column] = Math.max(widths[column] ?? 0, text.length)));
  }
  return rows.map(([name = '', ...cells]) => {
    const numbers = cells.map((text, column) => text.padStart(widths[column + 1] ?? 0));
    return (nameLast ? [...numbers, name] : [name.padEnd(widths[0] ?? 0), ...numbers]).join('  ');
  });
}

function linesOf(block: Block, messages: CliMessages): string[] {
  if ('verdict' in block) return [block.verdict];
  if ('text' in block) return [block.text];
  if ('warnings' in block) return block.warnings.map((warning) => warningOf(warning, messages));
  if ('items' in block) return [block.title, ...block.items.map((item) => `  ${printable(item)}`)];
  if ('rows' in block) {
    const rows = [block.header, ...block.rows].map((row) => cellsOf(row, messages));
    return table(rows, block.nameLast);
  }
  const lines = block.found.flatMap((found) => [
    printable(headingOf(found, messages)),
    ...diffOf(found).map((line) => `  ${line}`),
  ]);
  return [`${messages.t(block.kind)}:`].concat(lines, block.folded ?? []);
}

export function toTerminal(blocks: Block[], messages: CliMessages): string {
  return sections(...blocks.map((block) => linesOf(block, messages)));
}
