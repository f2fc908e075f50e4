import { LANGUAGES } from '../text/language.ts';
import { readNumber } from '../text/numbers.ts';
import { is, isNumber, type Lexer, type Token } from './tokens.ts';

/** The numbers among some tokens that a reader would take as figures. */
export function findNumbers(tokens: Token[]): Token[] {
  return tokens.filter((token, at) => {
    if (!token.everyday) return isNumber(token) && !is(token, 'soft');
    // "Two ways" is plain speech, and "two escapes" is a figure; likewise "meia hora".
    const next = tokens[at + 1];
    const counts = next?.unit !== undefined || (next?.suffix !== undefined && !isNumber(next));
    const isWord = !token.quantifier && !token.suffix && !token.text.includes(' ');
    return counts && isWord && (token.value === 2 || token.value === 1 / 2);
  });
}

/** Whether a code span is a figure in disguise: `113` or `113 escapes`, but not `exit 2`. */
export function readsAsQuantity(code: string, lexer: Lexer): boolean {
  if (!/^[\p{L}\p{N}\s%.,/~×→+–−-]+$/u.test(code)) return false;
  const tokens = lexer.tokenize(code);
  const isFigure = (token: Token): boolean =>
    token.digits
      ? LANGUAGES.some((language) => readNumber(token.text, language))
      : isNumber(token) && !token.everyday && !is(token, 'soft');
  const isFiller = (token: Token): boolean =>
    Boolean(token.hedge ?? token.link) || is(token, 'between', 'all') || token.text === '+';

  return tokens.some((token, at) => {
    if (!isFigure(token)) return false;
    const next = tokens[at + 1];
    const isCounting = next?.unit !== undefined || next?.suffix !== undefined;
    // `3d-model`, `01.csv` and `7f8e47c` are names; `65k` is not.
    const startsName = !next?.scale && /^[-.]?\p{L}/u.test(code.slice(token.end));
    const startsWord = tokens[at - 1]?.end !== token.start || tokens.slice(0, at).every(isFiller);
    return startsWord && (isCounting || (!startsName && tokens.slice(0, at).every(isFiller)));
  });
}
