import { clipDiff } from '../diff.ts';
import { hash } from '../hash.ts';
import { linesOf } from '../input/text.ts';
import type { Diff } from '../model.ts';

/** Both from 1. Columns count characters, and a span's end is exclusive. */
export type Point = [line: number, column: number];
export type SourceRange = [start: Point, end: Point];

/** The lines of a file that its mutants' diffs show, by number. A run holds no other source. */
export type KnownLines = Map<number, string>;

/** Adds the original side of a unified diff. */
export function learnLines(known: KnownLines, name: string, diff: string): void {
  let number: number | undefined;
  for (const line of linesOf({ name, text: diff })) {
    const hunk = /^@@ -(\d+)/.exec(line);
    if (hunk) number = Number(hunk[1]);
    else if (number !== undefined && /^[ -]/.test(line)) known.set(number++, line.slice(1));
  }
}

/** The code in a span, with the rest of its first and last lines, if every line is known. */
function cut(
  known: KnownLines,
  [[first, from], [last, to]]: SourceRange,
): Omit<Diff, 'added'> | null {
  const lines: string[] = [];
  for (let number = first; number <= last; number++) {
    const line = known.get(number);
    if (line === undefined) return null;
    lines.push(line);
  }
  const lead = [...(lines[0] ?? '')].slice(0, from - 1).join('');
  const trail = [...(lines.at(-1) ?? '')].slice(to - 1).join('');
  const text = lines.join('\n');
  return { lead, removed: text.slice(lead.length, text.length - trail.length), trail };
}

export function diffAt(known: KnownLines, span: SourceRange, added: string): Diff | undefined {
  const parts = cut(known, span);
  return parts ? clipDiff({ ...parts, added }) : undefined;
}

export function codeAt(known: KnownLines, span: SourceRange): string | undefined {
  const parts = cut(known, span);
  return parts ? `text:${hash(parts.removed)}` : undefined;
}
