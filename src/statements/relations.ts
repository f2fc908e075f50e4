import { WORD_CLASSES } from '../text/language-words.ts';
import { isFiller } from './clause.ts';
import { is, split, type Lexer, type Token } from './tokens.ts';

/**
 * The word by which a sentence with no number still reports a result: "caught every bug", "missed
 * fewer than", "cut the escapes". Advice and definitions are not in the past tense, and report none.
 */
export function findRelation(sentence: Token[], lexer: Lexer): Token | undefined {
  if (sentence.some((token) => is(token, 'supposes') || token.text === '?')) return undefined;
  const { past } = WORD_CLASSES[lexer.language];
  return split(sentence, (token) => token.mark ?? is(token, 'conjunction'))
    .filter((clause) => clause.some(({ text }) => past.test(text)))
    .flatMap((clause) => clause.filter((_, at) => relates(clause, at, lexer)))[0];
}

function relates(clause: Token[], at: number, { units, language }: Lexer): boolean {
  const { past } = WORD_CLASSES[language];
  const token = clause[at] as Token;
  const isMeasured = (word: Token | undefined): boolean =>
    word?.outcome !== undefined ||
    is(word, 'duration', 'metric') ||
    !!units[word?.unit ?? '']?.family;
  const isWord = (word: Token): boolean => !isFiller(word);
  const [previous, next] = [
    clause.slice(0, at).findLast(isWord),
    clause.slice(at + 1).find(isWord),
  ];
  const isVerb = (word: Token | undefined): boolean => is(word, 'catches', 'escapes');
  if (is(clause[at - 1], 'preposition', 'of', 'relative')) return false;

  if (token.quantifier) {
    // "Caught every bug", or "no bug got past"; "no more" only compares.
    if (clause[at + 1]?.reach === 'comparative') return false;
    if (isVerb(previous)) return !next || isMeasured(next);
    return !previous && isMeasured(next) && clause.some((word) => word !== next && isVerb(word));
  }
  if (is(token, 'ranks')) return isVerb(previous);
  if (token.reach === 'comparative') {
    const isJudgement = is(token, 'better', 'worse');
    // "Beat", which needs no "than".
    if (isJudgement && is(token, 'than')) return past.test(token.text);
    const compares = clause.slice(at).some((word) => is(word, 'than'));
    return compares && (isJudgement || [previous, token, next].some(isMeasured));
  }
  return (
    is(token, 'rises', 'falls') &&
    [previous, next].some((word) => isMeasured(word) && !isVerb(word))
  );
}
