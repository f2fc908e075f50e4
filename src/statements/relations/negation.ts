import { is, type Token } from '../words/tokens.ts';

/** Whether some words deny: each "not" or "none" undoes the one before. */
export function isNegative(words: Token[]): boolean {
  const nots = words.filter((word) => is(word, 'negation')).length;
  const nones = words.filter((word, at) => {
    // "With no rule" denies nothing, and "não pegou nenhum" denies once.
    const isAside = is(words[at - 1], 'preposition') && at < words.length - 1;
    return is(word, 'none') && !isAside && !(is(word, 'echo') && nots > 0);
  });
  return (nots + nones.length) % 2 === 1;
}
