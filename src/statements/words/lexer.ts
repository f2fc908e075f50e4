import type { Unit } from '../../evidence/schema/vocabulary.ts';
import type { Language } from '../../text/language.ts';
import { words as en } from '../../text/languages/en.ts';
import { words as pt } from '../../text/languages/pt.ts';
import { readNumber } from '../../text/numbers.ts';
import type { Vocabulary } from '../../text/words.ts';
import type { Token, TokenClass } from './tokens.ts';

export const VOCABULARIES: Record<Language, Vocabulary> = { en, pt };

/** All that is particular to a language. The later stages see only its tokens. */
export interface Lexer {
  language: Language;
  units: Record<string, Unit>;
  /** Splits into numbers, words and symbols; the longest known phrase is one token. */
  tokenize(text: string, offset?: number): Token[];
}

type Meaning = Omit<Token, 'text' | 'start' | 'end'>;
type Entry = [phrases: string[], classes: TokenClass[], values?: Omit<Meaning, 'classes'>];

const PIECE = /\p{N}+(?:[.,]\p{N}+)*|\p{L}+(?:['’]\p{L}+)?|\S/gu;
const DIGITS = new Set(['digits'] as const);
const MONEY = { unit: 'money', measure: { of: 'money', size: 100 } };
const UNKNOWN: Meaning = { classes: new Set() };

const SYMBOLS: Partial<Record<TokenClass, string>> = {
  percent: '%',
  times: 'x ×',
  about: '~ ≈',
  over: '>',
  under: '<',
  atLeast: '≥',
  atMost: '≤',
  of: '/',
  to: '- – − →',
  stop: '. ; ! ?',
  pause: ', : ( ) —',
};

const keyOf = (pieces: string[]): string => pieces.join(' ').toLowerCase().replaceAll('’', "'");

export function createLexer(language: Language, units: Lexer['units']): Lexer {
  const meanings = new Map<string, Meaning>();
  // The first words of longer phrases, so that `tokenize` knows when to read on.
  const openings = new Set<string>();
  for (const [phrases, classes, values] of entriesOf(language, units)) {
    for (const phrase of phrases) {
      const pieces = phrase.match(PIECE) ?? [];
      const known = meanings.get(keyOf(pieces)) ?? UNKNOWN;
      const all = new Set([...known.classes, ...classes]);
      meanings.set(keyOf(pieces), { ...known, ...values, classes: all });
      pieces.forEach((_, at) => openings.add(keyOf(pieces.slice(0, at))));
    }
  }

  function tokenize(text: string, offset = 0): Token[] {
    const pieces = [...text.matchAll(PIECE)];
    const tokens: Token[] = [];
    let end = 0;
    for (const [at, { 0: first, index: start }] of pieces.entries()) {
      if (start < end) continue;
      let meaning = UNKNOWN;
      if (/^\p{N}/u.test(first)) meaning = { classes: DIGITS, ...readNumber(first, language) };
      end = start + first.length;
      for (let next = at, key = '', piece; openings.has(key) && (piece = pieces[next]); next++) {
        key = keyOf(key ? [key, piece[0]] : [piece[0]]);
        const known = meanings.get(key);
        if (known) [meaning, end] = [known, piece.index + piece[0].length];
      }
      const span = { start: offset + start, end: offset + end };
      tokens.push({ text: text.slice(start, end), ...span, ...meaning });
    }
    return tokens;
  }
  return { language, units, tokenize };
}

function entriesOf(language: Language, units: Lexer['units']): Entry[] {
  const words = VOCABULARIES[language];
  const forms = (phrases: string): string[] =>
    phrases.split(',').flatMap((phrase) => inflect(phrase.trim(), words.endings));
  const valued = (table: Record<string, string>, ...classes: TokenClass[]): Entry[] =>
    Object.entries(table).map(([key, phrases]) => {
      const [part = 0, whole = 1] = key.split('/').map(Number);
      return [forms(phrases), classes, { value: part / whole }];
    });
  const numbered = (list: string, field: 'ordinal' | 'month'): Entry[] =>
    list.split(';').map((phrases, at) => [forms(phrases), [], { [field]: at + 1 }]);

  return [
    ...valued(words.numbers),
    ...valued(words.everyday, 'everyday'),
    ...valued(words.fractions, 'fraction'),
    ...valued(words.multiples, 'times'),
    ...valued(words.scales).map(([all, , own]): Entry => [all, [], { ...own, scale: own?.value }]),
    [[...forms(words.classes.currency), '$', 'r$', 'us$', '€', '£'], ['currency'], MONEY],
    [['k'], [], { scale: 1e3 }],
    ...numbered(words.ordinals, 'ordinal'),
    ...numbered(words.months, 'month'),
    ...Object.entries(words.classes).map(([name, all]) => [forms(all), [name]] as Entry),
    ...Object.entries(SYMBOLS).map(([name, all]) => [all.split(' '), [name]] as Entry),
    ...Object.entries(units).flatMap(([id, { measure, family, [language]: names }]): Entry[] => [
      [names, [], { unit: measure?.of ?? family ?? id, measure }],
      [names.slice(0, 1), ['singular']],
    ]),
  ];
}

function inflect(phrase: string, endings: Vocabulary['endings']): string[] {
  const [head = '', rest] = phrase.split('*');
  if (rest === undefined) return [phrase];
  const [ending = '', forms = ''] =
    Object.entries(endings).find(([end]) => head.endsWith(end)) ?? [];
  const stem = head.slice(0, head.length - ending.length);
  return forms.split(' ').map((form) => stem + form + rest);
}
