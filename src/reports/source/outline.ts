import { hash } from '../hash.ts';
import type { Unit } from '../model.ts';
import type { Parser, Piece, Span, Syntax } from './syntax.ts';

/** A larger file is generated or minified, and is taken as a whole. */
const MAX_LENGTH = 500_000;
const NO_PIECE = -1;
/** The kind of hash in a unit's `code`. */
export const TOKENS = 'tokens';

/** A place in a unit, as the number of its characters of code that come before. */
interface Position {
  unit: Unit;
  rank: number;
}

export interface Outline {
  units: Unit[];
  positionAt(offset: number): Position | undefined;
}

/** Lines such as `} else {` hold nothing that could be wrong. */
const HOLDS_CODE = /(?<![\p{L}\p{N}_])(?!(?:else|try|finally|do|pass)\b)[\p{L}\p{N}_'"`]/u;

function ownersIn(length: number, { pieces, skipped }: Syntax): Int32Array {
  const owners = new Int32Array(length).fill(NO_PIECE);
  pieces.forEach(({ from, to }, index) => owners.fill(index, from, to));
  for (const { from, to } of skipped) owners.fill(NO_PIECE, from, to);
  return owners;
}

/** The spans do not overlap. */
function blanked(text: string, spans: Span[]): string {
  let end = 0;
  const parts = spans
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, to }) => {
      const kept = text.slice(end, from);
      end = to;
      return kept + text.slice(from, to).replace(/[^\n]/g, ' ');
    });
  return parts.join('') + text.slice(end);
}

/** The text without what a formatter changes. Offsets stay as they were. */
function withoutStyle(text: string, owners: Int32Array, { strings, cosmetic }: Syntax): string {
  const isString = new Uint8Array(text.length);
  for (const { from, to } of strings) isString.fill(1, from, to);
  const isTrailing = (comma: number): boolean => {
    let next = comma + 1;
    while (owners[next] === NO_PIECE || /\s/.test(text[next] ?? '')) next++;
    return /[)\]}]/.test(text[next] ?? '');
  };
  return blanked(text, cosmetic).replace(/[ \t;,']/g, (character, at: number) => {
    if (character === "'") return '"';
    if (isString[at]) return character === ' ' ? '␣' : character;
    return character === ',' && !isTrailing(at) ? ',' : ' ';
  });
}

interface Draft {
  piece: Piece;
  code: string;
  /** The code of each line, signature apart. */
  lines: Map<number, string>;
  first: number;
  last: number;
}

function unitOf({
  piece: { kind, name, decorated, role = '' },
  code,
  first,
  last,
  lines,
}: Draft): Unit {
  const filled = [...lines].filter(([, text]) => HOLDS_CODE.test(text)).map(([line]) => line);
  return {
    kind: filled.length > 0 ? kind : 'declaration',
    name,
    decorated,
    code: `${TOKENS}:${hash(role + code)}`,
    place: { first, last, lines: filled },
  };
}

function syntaxOf(text: string, path: string, parse: Parser): Syntax | undefined {
  try {
    return text.length > MAX_LENGTH ? undefined : parse(text, path);
  } catch (error) {
    // Nested too deeply to walk.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Splits a source file, whose lines end in `\n`, into units. */
export function outlineOf(text: string, path: string, parse: Parser): Outline | undefined {
  const syntax = syntaxOf(text, path, parse);
  if (!syntax) return undefined;
  const owners = ownersIn(text.length, syntax);
  const plain = withoutStyle(text, owners, syntax);
  const ranks = new Int32Array(text.length);
  const drafts = new Map<number, Draft>();
  let line = 1;
  for (let at = 0; at < plain.length; at++) {
    const character = plain[at] as string;
    if (character === '\n') line++;
    const owner = owners[at] as number;
    if (owner === NO_PIECE) continue;
    let draft = drafts.get(owner);
    ranks[at] = draft?.code.length ?? 0;
    if (character === ' ' || character === '\n') continue;
    if (!draft) {
      const piece = syntax.pieces[owner] as Piece;
      draft = { piece, code: '', lines: new Map(), first: line, last: line };
      drafts.set(owner, draft);
    }
    const depth = syntax.depths?.get(at);
    if (depth !== undefined) draft.code += `\n${depth}`;
    draft.code += character;
    draft.last = line;
    if (at >= (draft.piece.bodyFrom ?? 0)) {
      draft.lines.set(line, (draft.lines.get(line) ?? '') + character);
    }
  }
  const units = new Map([...drafts].map(([owner, draft]) => [owner, unitOf(draft)]));
  return {
    units: [...units.values()],
    positionAt(offset) {
      const unit = units.get(owners[offset] ?? NO_PIECE);
      return unit && { unit, rank: ranks[offset] as number };
    },
  };
}
