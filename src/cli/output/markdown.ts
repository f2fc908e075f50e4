import { printable } from '../../reports/phrases.ts';
import { fenced, markdownTable, plainMarkdown } from '../../text/markdown.ts';
import type { CliMessages } from '../messages.ts';
import { cellsOf, diffOf, headingOf, warningOf, type Block } from './blocks.ts';

/** A pull request's comment is short, and its size is limited. */
const MUTANTS_SHOWN = 30;

function paragraphsOf(block: Block, messages: CliMessages, whole: boolean): string[] {
  if ('verdict' in block) return [`**${plainMarkdown(block.verdict)}**`];
  if ('text' in block) return [plainMarkdown(block.text)];
  if ('warnings' in block) {
    return block.warnings.map((warning) => `> ${plainMarkdown(warningOf(warning, messages))}`);
  }
  if ('rows' in block) {
    const rows = block.rows.map((row) => cellsOf(row, messages));
    return [markdownTable(cellsOf(block.header, messages), rows)];
  }
  const shown = whole ? block.found : block.found.slice(0, MUTANTS_SHOWN);
  const count = block.found.length - shown.length;
  const items = shown.map((found) => {
    const heading = `- ${plainMarkdown(printable(headingOf(found, messages)))}`;
    const diff = diffOf(found).join('\n');
    return diff ? `${heading}\n${fenced(diff, 'diff').replace(/^/gm, '  ')}` : heading;
  });
  const rest = count > 0 ? [messages.t('and-more', { count })] : [];
  return [`### ${messages.t(block.kind)}`, items.join('\n'), ...rest];
}

/** What decides comes first: the verdict, then whatever qualifies it. */
function rankOf(block: Block): number {
  const ranks = ['verdict', 'warnings', 'text', 'rows', 'found'];
  return ranks.findIndex((key) => key in block);
}

export function toMarkdown(blocks: Block[], messages: CliMessages, whole: boolean): string {
  const ordered = blocks.toSorted((a, b) => rankOf(a) - rankOf(b));
  return `${ordered.flatMap((block) => paragraphsOf(block, messages, whole)).join('\n\n')}\n`;
}
