import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { hash } from '../hash.ts';
import { LIMITS } from '../limits.ts';
import { ReportError } from '../problem.ts';
import type { TextFile } from './file.ts';

// Colour and cursor codes, the window titles that prompts set, and padding.
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|\(B)|\0+/g;

// As GitHub Actions, `gh run view --log`, GitLab, Jenkins and Docker stamp each line of a log.
const TIMESTAMPS =
  /^(?:[^\t\r\n]{1,200}\t[^\t\r\n]{1,200}\t\uFEFF?)?\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?\]?(?: \d\d[OE]\+?)? ?/gm;
const ESCAPE = 0x1b;
const HEAD = 4000;

/** Enough of a file to know its format by. */
export function headOf(text: string): string {
  return text.slice(0, HEAD);
}

/** Text as it was printed, without what a terminal or a CI log adds. */
export function decode(bytes: Uint8Array): string {
  const raw = legacyHookDecode(bytes, 'utf-8');
  // The tests before each replacement spare a large, clean report two slow passes.
  const text = bytes.includes(ESCAPE) || bytes.includes(0) ? raw.replace(TERMINAL_CODES, '') : raw;
  return headOf(text).search(TIMESTAMPS) === -1 ? text : text.replace(TIMESTAMPS, '');
}

export function linesOf({ name, text }: TextFile): string[] {
  const lines = text.split(/\r{0,2}\n|\r/, LIMITS.lines + 1);
  if (lines.length > LIMITS.lines) {
    throw new ReportError('too-many-lines', { file: name, limit: LIMITS.lines });
  }
  return lines;
}

export function sourceLines(name: string, source: string): string[] {
  return linesOf({ name, text: source.replace(/^\uFEFF/, '') });
}

/** The same for any line endings. */
export function hashOfSource(name: string, source: string): string {
  return hash(sourceLines(name, source).join('\n'));
}

/** The column of the first visible character, from 0; -1 for a blank line. */
export function indentOf(line: string): number {
  return line.search(/\S/);
}
