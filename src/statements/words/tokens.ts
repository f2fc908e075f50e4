import type { Unit } from '../../evidence/schema/vocabulary.ts';
import type { WordClass } from '../../text/words.ts';

/** The lexer gives those not listed in a language. `stop` ends a sentence, and `pause` a part. */
export type TokenClass = WordClass | 'digits' | 'fraction' | 'singular' | 'stop' | 'pause';

export const OUTCOMES = ['caught', 'escaped'] as const;

/** A number, a symbol, a word or a known phrase, with its place in the text. */
export interface Token {
  text: string;
  start: number;
  end: number;
  classes: ReadonlySet<TokenClass>;
  /** Of a number. Digits that are none in this language have no value. */
  value?: number;
  decimals?: number;
  scale?: number;
  ordinal?: number;
  month?: number;
  /** The kind of unit that it names: one for a whole family, or for all that convert. */
  unit?: string;
  measure?: Unit['measure'];
}

/** Whether a token is in any of these classes. */
export function is(token: Token | undefined, ...names: TokenClass[]): boolean {
  return names.some((name) => token?.classes.has(name));
}

export function has(tokens: Token[], ...names: TokenClass[]): boolean {
  return tokens.some((token) => is(token, ...names));
}

/** The first of these classes that a token is in. */
export function classOf<Name extends TokenClass>(
  token: Token | undefined,
  names: readonly Name[],
): Name | undefined {
  return names.find((name) => is(token, name));
}

export function isNumber(token: Token | undefined): boolean {
  return is(token, 'digits') || token?.value !== undefined;
}

export function namesUnit(token: Token | undefined): boolean {
  return token?.unit !== undefined || is(token, 'otherUnit');
}

/** The tokens at the start of a list that pass a test. */
export function leading(tokens: Token[], test: (token: Token) => boolean): Token[] {
  const end = tokens.findIndex((token) => !test(token));
  return end === -1 ? tokens : tokens.slice(0, end);
}

export function trailing(tokens: Token[], test: (token: Token) => boolean): Token[] {
  return tokens.slice(tokens.findLastIndex((token) => !test(token)) + 1);
}
