import { printable } from '../../reports/phrases.ts';
import { backticksFor, fenced, markdownTable, plainMarkdown } from '../../text/markdown.ts';
import type { CliMessages } from '../messages.ts';
import { cellsOf, diffOf, headingOf, warningOf, type Block } from './blocks.ts';

/** How much of each list and table a pull request's comment shows, unless all is asked for. */
const SHOWN = 30;
/** GitHub refuses a comment of more than 65,536 characters. This leaves room for a job's own words. */
const MAX_BYTES = 64_000;

/** Inside a code span, a name can start no list, heading or link. */
function codeSpan(text: string): string {
  const padding = text.includes('`') ? ' ' : '';
  const ticks = backticksFor(text);
  return ticks + padding + printable(text) + padding + ticks;
}

function paragraphsOf(block: Block, messages: CliMessages, shown: number): string[] {
  const rest = ({ length }: unknown[], kept = shown): string[] =>
    length > kept ? [messages.t('and-more', { count: length - kept })] : [];
  if ('verdict' in block) return [`**${plainMarkdown(block.verdict)}**`];
  if ('text' in block) return [plainMarkdown(block.text)];
  if ('warnings' in block) {
    return block.warnings
      .slice(0, Math.max(shown, SHOWN))
      .map((warning) => `> ${plainMarkdown(warningOf(warning, messages))}`);
  }
  if ('items' in block) {
    const items = block.items.slice(0, shown).map((item) => `- ${codeSpan(item)}`);
    return [plainMarkdown(block.title), items.join('\n'), ...rest(block.items)];
  }
  if ('rows' in block) {
    // The last row may be the total.
    const kept = block.rows.filter((_, at) => at < shown || at === block.rows.length - 1);
    const table = markdownTable(
      cellsOf(block.header, messages),
      kept.map((row) => cellsOf(row, messages)),
    );
    return [table, ...rest(block.rows, kept.length)];
  }
  const items = block.found.slice(0, shown).map((found) => {
    const heading = `- ${codeSpan(headingOf(found, messages))}`;
    const diff = diffOf(found).join('\n');
    return diff ? `${heading}\n${fenced(diff, 'diff').replace(/^/gm, '  ')}` : heading;
  });
  const folded = block.folded ? [plainMarkdown(block.folded)] : [];
  return [`### ${messages.t(block.kind)}`, items.join('\n'), ...rest(block.found), ...folded];
}

/** What decides comes first: the verdict, then whatever qualifies it. */
function rankOf(block: Block): number {
  const ranks = ['decides', 'verdict', 'warnings', 'text', 'items', 'rows', 'found'];
  return ranks.findIndex((key) => key in block);
}

export function toMarkdown(blocks: Block[], messages: CliMessages, whole: boolean): string {
  const ordered = blocks.toSorted((a, b) => rankOf(a) - rankOf(b));
  // No item is shorter than 16 bytes.
  for (let shown = whole ? MAX_BYTES / 16 : SHOWN; ; shown = Math.floor(shown * 0.8)) {
    const paragraphs = ordered.flatMap((block) => paragraphsOf(block, messages, shown));
    const text = `${paragraphs.filter(Boolean).join('\n\n')}\n`;
    if (Buffer.byteLength(text) <= MAX_BYTES) return text;
    if (shown === 0) return `${text.slice(0, MAX_BYTES / 4)}…\n`;
  }
}
