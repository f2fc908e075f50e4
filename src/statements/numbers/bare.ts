import { LANGUAGES } from '../../text/language.ts';
import { readNumber } from '../../text/numbers.ts';
import { HEDGES, JOINERS } from '../../text/words.ts';
import type { Lexer } from '../words/lexer.ts';
import { is, isNumber, OUTCOMES, type Token } from '../words/tokens.ts';
import { isSuffix } from './amounts.ts';

const isCounted = (token: Token | undefined): boolean => !!token?.unit || isSuffix(token);

/** The numbers among some tokens that a reader would take as figures. */
export function findNumbers(tokens: Token[]): Token[] {
  return tokens.filter((token, at) => {
    if (is(token, 'vague')) return is(tokens[at + 1], 'of', ...OUTCOMES, 'more', 'less');
    if (!is(token, 'everyday')) return isNumber(token);
    // "Two ways" is plain speech, and "two escapes" is a figure; likewise "meia hora".
    const isOneWord = !is(token, 'all', 'times') && !token.text.includes(' ');
    return isOneWord && [2, 1 / 2].includes(token.value ?? 0) && isCounted(tokens[at + 1]);
  });
}

/** Whether a code span is a figure in disguise: `113` or `113 escapes`, but not `exit 2`. */
export function readsAsQuantity(code: string, lexer: Lexer): boolean {
  if (!/^[\p{L}\p{N}\s%.,/~×→+–−-]+$/u.test(code)) return false;
  const tokens = lexer.tokenize(code);
  const isFigure = (token: Token): boolean =>
    is(token, 'digits')
      ? LANGUAGES.some((language) => readNumber(token.text, language))
      : isNumber(token) && !is(token, 'everyday', 'rises', 'falls');
  const isFiller = (token: Token): boolean =>
    is(token, ...HEDGES, ...JOINERS, 'between', 'all') || token.text === '+';

  return tokens.some((token, at) => {
    if (!isFigure(token)) return false;
    const next = tokens[at + 1];
    // `3d-model`, `01.csv` and `7f8e47c` are names; `65k` is not.
    const startsName = !next?.scale && /^[-.]?\p{L}/u.test(code.slice(token.end));
    const startsWord = tokens[at - 1]?.end !== token.start || tokens.slice(0, at).every(isFiller);
    return startsWord && (isCounted(next) || (!startsName && tokens.slice(0, at).every(isFiller)));
  });
}
