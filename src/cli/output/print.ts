import { mutantJson } from '../../reports/json-output.ts';
import { printable } from '../../reports/phrases.ts';
import type { Flags } from '../command.ts';
import type { CliMessages } from '../messages.ts';
import type { Block, Listing } from './blocks.ts';
import { toMarkdown } from './markdown.ts';
import { toTerminal } from './terminal.ts';

export const OUTPUT_FLAGS = ['list', 'json', 'markdown', 'lang'] as const;

/** JSON leaves some control characters raw. Escaped, they parse to the same text. */
export function printJson(value: object, listings: Listing[] | undefined): string {
  const list = listings?.flatMap(({ kind, found }) => found.map((one) => mutantJson(kind, one)));
  const text = JSON.stringify({ ...value, list }, null, 2);
  return `${text.replace(/[^\n -~]+/g, printable)}\n`;
}

function isEmpty(block: Block): boolean {
  return ('rows' in block && !block.rows[0]) || ('found' in block && !block.found[0]);
}

export function printBlocks(blocks: Block[], flags: Flags, messages: CliMessages): string {
  const filled = blocks.filter((block) => !isEmpty(block));
  return flags.markdown
    ? toMarkdown(filled, messages, flags.list ?? false)
    : toTerminal(filled, messages);
}
