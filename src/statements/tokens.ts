import type { Unit } from '../evidence/schema/vocabulary.ts';
import { WORD_CLASSES } from '../text/language-words.ts';
import type { Language } from '../text/language.ts';
import type { WordClass } from '../text/words.ts';
import { entriesOf, type Meaning } from './lexicon.ts';

/** What is known of a phrase. */
interface Sense extends Meaning {
  /** Written in digits, of any script; they may still be no valid number. */
  digits?: true;
  /** The id of the unit that it names. */
  unit?: string;
}

export interface Token extends Sense {
  text: string;
  start: number;
  end: number;
}

/** What reading a text needs to know, made once per language. */
export interface Lexer {
  language: Language;
  units: Record<string, Unit>;
  /** Splits into numbers, words and symbols; the longest known phrase is one token. */
  tokenize(text: string, offset?: number): Token[];
}

/** A phrase is a path through this tree, one word or symbol to a step. */
interface Branch {
  sense?: Sense;
  next?: Map<string, Branch>;
}

const PIECE = /\p{N}+(?:[.,]\p{N}+)*|\p{L}+(?:['’]\p{L}+)?|\S/gu;
const DIGITS = /^\p{N}/u;

const keyOf = (piece: string): string => piece.toLowerCase().replace('’', "'");

export function createLexer(language: Language, units: Record<string, Unit>): Lexer {
  const root: Branch = {};
  const learn = (phrase: string, sense: Sense, name?: WordClass): void => {
    let branch = root;
    for (const key of (phrase.match(PIECE) ?? []).map(keyOf)) {
      branch.next ??= new Map();
      if (!branch.next.has(key)) branch.next.set(key, {});
      branch = branch.next.get(key) as Branch;
    }
    branch.sense = Object.assign(branch.sense ?? {}, sense);
    if (name) branch.sense.classes = new Set(branch.sense.classes).add(name);
  };
  for (const entry of entriesOf(WORD_CLASSES[language])) learn(...entry);
  for (const [unit, forms] of Object.entries(units)) {
    for (const form of forms[language]) learn(form, { unit });
  }

  const tokenize = (text: string, offset = 0): Token[] => {
    const pieces = [...text.matchAll(PIECE)];
    const tokens: Token[] = [];
    let taken = 0;
    for (const [at, { 0: first, index: start }] of pieces.entries()) {
      if (start < taken) continue;
      let sense: Sense | undefined = DIGITS.test(first) ? { digits: true } : undefined;
      taken = start + first.length;
      let branch: Branch | undefined = root;
      for (let next = at, piece; branch?.next && (piece = pieces[next]); next++) {
        branch = branch.next.get(keyOf(piece[0]));
        if (!branch?.sense) continue;
        sense = branch.sense;
        taken = piece.index + piece[0].length;
      }
      const token = { text: text.slice(start, taken), start: offset + start, end: offset + taken };
      tokens.push(sense ? Object.assign(token, sense) : token);
    }
    return tokens;
  };
  return { language, units, tokenize };
}

export function isNumber(token: Token | undefined): boolean {
  return token?.digits === true || token?.value !== undefined;
}

/** Whether a token is in any of these classes. */
export function is(token: Token | undefined, ...names: WordClass[]): boolean {
  const classes = token?.classes;
  return classes !== undefined && names.some((name) => classes.has(name));
}

/** The tokens at the start of a list that pass a test. */
export function leading(tokens: Token[], test: (token: Token) => unknown): Token[] {
  const end = tokens.findIndex((token) => !test(token));
  return end === -1 ? tokens : tokens.slice(0, end);
}

export function trailing(tokens: Token[], test: (token: Token) => unknown): Token[] {
  return tokens.slice(tokens.findLastIndex((token) => !test(token)) + 1);
}

/** The runs of tokens between those that pass a test. */
export function split(tokens: Token[], isBreak: (token: Token) => unknown): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (isBreak(token)) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs;
}
