// What a text is about, as the stems of its words, for matching a sentence with a label.
import type { Localized } from '../text/language.ts';
import { is, type Lexer, type Token } from './tokens.ts';

/** Enough of a word to survive its endings: "testing", "tests". Every denial has one stem. */
export function stemOf(token: Token | undefined): string {
  if (is(token, 'negation', 'none')) return 'not';
  return /\p{L}{3,}(?=(?:['’]s)?$)/u.exec(token?.text.toLowerCase() ?? '')?.[0].slice(0, 4) ?? '';
}

export function stemsOf(tokens: Token[]): Set<string> {
  const isContent = (token: Token): boolean =>
    is(token, 'negation', 'sequence') ||
    !(
      token.link ??
      is(
        token,
        'definite',
        'indefinite',
        'copula',
        'auxiliary',
        'relative',
        'preposition',
        'conjunction',
      )
    );
  return new Set(tokens.filter(isContent).map(stemOf).filter(Boolean));
}

interface Label {
  tokens: Token[];
  stems: Set<string>;
}

/** A label is read beside every citation of a fact like its own. */
const read = new WeakMap<Lexer, Map<string, Label>>();

export function readLabel(label: Localized | undefined, lexer: Lexer): Label {
  const text = label?.[lexer.language] ?? '';
  const labels = read.get(lexer) ?? new Map<string, Label>();
  read.set(lexer, labels);
  if (!labels.has(text)) {
    const tokens = lexer.tokenize(text);
    labels.set(text, { tokens, stems: stemsOf(tokens) });
  }
  return labels.get(text) as Label;
}

/** One stray word of the other label proves nothing. */
export const SURE_ALIGNMENT = 2;

/** Positive when two texts match two labels in that order, and negative when they match crosswise. */
export function alignment(
  [first, second]: [Token[], Token[]],
  labels: [Localized | undefined, Localized | undefined],
  lexer: Lexer,
): number {
  const [one, other] = [readLabel(labels[0], lexer).stems, readLabel(labels[1], lexer).stems];
  const lean = (tokens: Token[]): number =>
    stemsOf(tokens).intersection(one).size - stemsOf(tokens).intersection(other).size;
  return lean(first) - lean(second);
}
