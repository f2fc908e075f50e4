import { mutantJson } from '../../reports/json-output.ts';
import { printable } from '../../reports/phrases.ts';
import { isFolded } from '../../reports/strings-only.ts';
import type { Flags } from '../command.ts';
import type { CliMessages } from '../messages.ts';
import type { Block, Listing } from './blocks.ts';
import { toMarkdown } from './markdown.ts';
import { toTerminal } from './terminal.ts';

export const OUTPUT_FLAGS = ['list', 'strings', 'json', 'markdown', 'lang'] as const;

/** JSON leaves some control characters raw. Escaped, they parse to the same text. */
export function printJson(value: object, listings: Listing[] | undefined): string {
  const list = listings?.flatMap(({ kind, found }) => found.map((one) => mutantJson(kind, one)));
  const text = JSON.stringify({ ...value, list }, null, 2);
  return `${text.replace(/[^\n -~]+|##(?:vso)?\[/g, printable)}\n`;
}

function isEmpty(block: Block): boolean {
  if ('found' in block) return block.found.length === 0;
  return ('rows' in block && !block.rows[0]) || ('items' in block && !block.items[0]);
}

/** Escapes that only change a string's text would bury the others. */
function withStringsFolded(block: Block, { t }: CliMessages): Block {
  if (!('found' in block)) return block;
  const found = block.found.filter(({ after }) => !isFolded(after));
  const count = block.found.length - found.length;
  return count > 0 ? { ...block, found, folded: t('strings-folded', { count }) } : block;
}

export function printBlocks(blocks: Block[], flags: Flags, messages: CliMessages): string {
  const filled = blocks.filter((block) => !isEmpty(block));
  const shown = flags.strings ? filled : filled.map((block) => withStringsFolded(block, messages));
  return flags.markdown
    ? toMarkdown(shown, messages, flags.list ?? false)
    : toTerminal(shown, messages);
}
