// Whether the words of a claim's link say what the claim does.
import { quantifierHolds } from '../relations/how-many.ts';
import { repeatsLabel } from '../relations/labels.ts';
import { sentenceSoFar, type Mention } from '../words/mention.ts';
import { has, is, OUTCOMES } from '../words/tokens.ts';
import { compares } from './compares.ts';
import { comparingWords, phrasesOf, quantifyingWord, type Phrase } from './phrases.ts';
import { relationAbout, type Claimed } from './topic.ts';

/** Gives nothing when no word of the link says a relation of a kind that the claim has. */
export function wordingHolds(mention: Mention, claim: Claimed[]): boolean | undefined {
  const sentence = [...sentenceSoFar(mention), ...mention.inside, ...mention.sentenceAfter];
  if (has(sentence, 'denies')) return false;
  if (has(sentence, 'allBut') && claim.some(({ kind }) => kind === 'all')) return false;

  // "Most" of anything is easily said, so with no outcome to go by, the sentence must say of what.
  const [{ kind, facts }] = claim as [Claimed];
  const isNamed = !!facts[0].outcome || facts.some((fact) => repeatsLabel(sentence, fact));
  if (kind === 'most' && !isNamed) return undefined;

  let read = 0;
  for (const phrase of phrasesOf(mention, claim)) {
    const holds = phraseHolds(phrase, claim, read);
    if (holds === false) return false;
    if (holds) read++;
  }
  return read > 0 || undefined;
}

function phraseHolds(phrase: Phrase, claim: Claimed[], nth: number): boolean | undefined {
  const { clause, linked } = phrase;
  const shares = claim.filter(({ kind }) => ['all', 'most', 'none'].includes(kind));
  const comparisons = claim.filter((relation) => !shares.includes(relation));
  const words = comparingWords(phrase, claim);
  if (comparisons.length > 0 && words.length > 0) {
    // Several words in one phrase follow the order of the relations, whatever the labels say.
    const own = words.length > 1 ? { ...phrase, linked: [] } : phrase;
    return words.every((word, at) => compares(own, word, comparisons, nth + at));
  }

  const word = quantifyingWord(phrase);
  const nouns = linked.filter((token) => token.unit ?? !is(token, ...OUTCOMES));
  const about = relationAbout(nouns, [...shares, ...comparisons], nth);
  if (!word || !about) return undefined;
  const { kind, facts } = about;
  if (shares.includes(about)) return facts.every((fact) => quantifierHolds(clause, word, fact));
  // Over a comparison, "caught every bug" says something else, and "each failure was a bug" equates.
  if (facts[0].outcome && has(clause, ...OUTCOMES)) return false;
  return kind === 'equal' && is(word, 'all') ? compares(phrase, word, [about], 0) : undefined;
}
