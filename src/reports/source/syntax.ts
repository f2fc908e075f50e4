/** Offsets in a text. `to` is exclusive. */
export interface Span {
  from: number;
  to: number;
}

/** A declaration, such as a type or a function with an empty body, runs nothing. */
export const UNIT_KINDS = ['function', 'statement', 'declaration'] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

export interface Piece extends Span {
  kind: UnitKind;
  name?: string;
  decorated?: boolean;
  /** What stands for a callback's name, and counts as its code: `get /users`. */
  role?: string;
  /** Where a function's signature ends. */
  bodyFrom?: number;
}

/** What a parser found in a source file. */
export interface Syntax {
  /** Outer ones first. A piece owns the text that no later piece takes. */
  pieces: Piece[];
  /** Comments, imports and inline tests: text that is none of the product's code. */
  skipped: Span[];
  /** Type annotations and optional brackets: part of their unit, but no change to what it does. */
  cosmetic: Span[];
  /** Where white space counts. */
  strings: Span[];
  /** Where indentation counts: how deep in its function the statement at each offset is. */
  depths?: Map<number, number>;
}

export type Parser = (text: string, path: string) => Syntax;

export function qualified(owner: string | undefined, name: string | undefined): string | undefined {
  return owner && name ? `${owner}.${name}` : name;
}
