// Which of two opposites a fact counts, and whether some words speak of the other.
import type { CitedFact } from '../words/fact.ts';
import { isFiller } from '../words/mention.ts';
import { classOf, has, is, OUTCOMES, type Token, type TokenClass } from '../words/tokens.ts';

type Opposites = readonly TokenClass[];
const ENDINGS: Opposites = ['failed', 'succeeded'];
const SAMENESS: Opposites = ['same', 'differs'];

function sideOf(fact: CitedFact, opposites: Opposites): TokenClass | undefined {
  const outcome = fact.outcome ?? classOf(fact.unit, OUTCOMES);
  if (opposites === OUTCOMES) return outcome;
  if (opposites === ENDINGS && outcome) return outcome === 'caught' ? 'succeeded' : 'failed';
  const word = [...fact.label, fact.unit].findLast((token) => is(token, ...opposites));
  return classOf(word, opposites);
}

/** Whether more of a fact is better (1) or worse (-1). Nothing when the data do not tell. */
export function meritOf(fact: CitedFact): 1 | -1 | undefined {
  const ending = sideOf(fact, ENDINGS);
  if (ending === 'succeeded') return 1;
  return ending || isEffort(fact) ? -1 : undefined;
}

export function isEffort({ unit, outcome, label }: CitedFact): boolean {
  return !!unit?.measure || (!outcome && has(label, 'effort'));
}

/** "Caught more" counts the opposite of escapes, and "none failed" that of runs that succeeded. */
export function countsOpposite(
  words: Token[],
  word: Token,
  fact: CitedFact,
  pairs: Opposites[] = [OUTCOMES, SAMENESS, ENDINGS],
): boolean {
  for (const opposites of pairs) {
    const [said, own] = [sideSaid(words, word, opposites), sideOf(fact, opposites)];
    if (said && own) return said !== own;
  }
  return false;
}

/** The verb before `word` decides, then a verb after it, then the noun that it counts. */
function sideSaid(words: Token[], word: Token, opposites: Opposites): TokenClass | undefined {
  const at = words.indexOf(word);
  const isVerb = (token: Token): boolean => is(token, ...opposites) && token.unit === undefined;
  const later = words.slice(at + 1);
  const noun = later.find((token) => !isFiller(token) || is(token, 'of'));
  const verb = words.slice(0, at + 1).findLast(isVerb) ?? later.findLast(isVerb);
  return classOf(verb ?? (is(noun, ...opposites) ? noun : words[at - 1]), opposites);
}
