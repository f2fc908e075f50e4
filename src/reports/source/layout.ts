import { indentOf } from '../input/text.ts';
import { qualified, type Parser, type Piece, type Syntax } from './syntax.ts';

/** Only the start of a line is tried, which bounds the patterns' backtracking. */
const MAX_HEAD = 200;
const MAX_SIGNATURE = 2000;
const NAME = String.raw`([\p{L}_$][\p{L}\p{N}_$]*)`;
const WORDS = String.raw`(?:[\w<>[\],.?]+ )*`;
const pattern = (source: string): RegExp => new RegExp(`^${WORDS}${source}`, 'u');

/** `function total(`, `def total(`, `fun <T> List<T>.total(` */
const KEYWORD = pattern(String.raw`(?:function|def|fun)[ *&]+(?:<.*?> )?(?:[\w<>?]+\.)?${NAME}`);
/** `public int Total(`, which is a call anywhere but straight inside a class. */
const METHOD = pattern(String.raw`(?<=\S )(?<!\b(?:new|return) )${NAME} ?(?:<[^(]*>)?\(`);
const CLASS = pattern(String.raw`(?:class|object|trait|struct|record|interface|enum) ${NAME}`);
const IMPORT = /^(?:import|package|using|use|namespace) [^(]*$|^<\?php$/;
const HAS_BODY = /\)[^]*\{|=>|\bget\s*\{/;
const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|(["'])(?:\\.|(?!\1).){0,999}\1/g;

interface Open {
  piece: Piece;
  indent: number;
}

/** A piece lasts while lines are indented further, or only open or close its brackets. */
function holds(open: Open | undefined, line: string): boolean {
  if (!open) return false;
  const indent = indentOf(line);
  return indent > open.indent || (indent === open.indent && /^\s*[{})\]]/.test(line));
}

/** For languages with no parser here: C#, Kotlin, PHP and Scala. It goes by indentation. */
export const byLayout: Parser = (text) => {
  const syntax: Syntax = { pieces: [], skipped: [], cosmetic: [], strings: [] };
  const masked = text.replace(COMMENT_OR_STRING, (found: string, _, from: number) => {
    const isComment = found.startsWith('/');
    syntax[isComment ? 'skipped' : 'strings'].push({ from, to: from + found.length });
    return (isComment ? ' ' : '"').repeat(found.length);
  });
  const classes: (Open & { name?: string })[] = [];
  let member: Open | undefined;
  for (const { 0: line, index: from } of masked.matchAll(/.+/g)) {
    if (indentOf(line) === -1) continue;
    const span = { from, to: from + line.length };
    if (member && holds(member, line)) {
      member.piece.to = span.to;
      continue;
    }
    member = undefined;
    while (classes.length > 0 && !holds(classes.at(-1), line)) classes.pop();
    const head = line.trim().slice(0, MAX_HEAD);
    if (IMPORT.test(head) || /^[{}]$/.test(head)) continue;
    const owner = classes.at(-1)?.name;
    const className = CLASS.exec(head)?.[1];
    const name = KEYWORD.exec(head)?.[1] ?? (owner && METHOD.exec(head)?.[1]);
    const open: Open = { piece: { ...span, kind: 'statement' }, indent: indentOf(line) };
    syntax.pieces.push(open.piece);
    if (className) {
      // A class on one line holds its own code.
      if (!/\{.*\w/.test(head)) open.piece.kind = 'declaration';
      classes.push({ ...open, name: qualified(owner, className) });
    } else {
      open.piece.name = qualified(owner, name);
      member = open;
    }
  }
  for (const piece of syntax.pieces) {
    const code = masked.slice(piece.from, Math.min(piece.to, piece.from + MAX_SIGNATURE));
    const body = code.search(/\{|=>|\)[^(]*?\s=\s/);
    if (piece.name && body === -1) piece.kind = 'declaration';
    else if (piece.name) Object.assign(piece, { kind: 'function', bodyFrom: piece.from + body });
    else if (piece.kind === 'statement' && HAS_BODY.test(code.slice(0, MAX_HEAD)))
      piece.kind = 'function';
  }
  return syntax;
};
