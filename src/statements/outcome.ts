import type { FactOutcome } from '../evidence/schema/fact.ts';
import { inClause, isDenied, wordsBefore, type Mention } from './clause.ts';
import { is, leading, type Token } from './tokens.ts';

export const OTHER_OUTCOME = { caught: 'escaped', escaped: 'caught' } as const;

const isNoun = (token: Token): boolean => is(token, 'caughtNoun', 'escapedNoun');
const isVerb = (token: Token): boolean => is(token, 'catches', 'escapes');

/** What each such word of a clause says, "did not catch" being an escape. */
export function outcomesIn(
  clause: Token[],
  test: (token: Token) => boolean = (token) => token.outcome !== undefined,
  heedsDenial = true,
): FactOutcome[] {
  return clause.flatMap((token, at) => {
    // "The first pass" is no verb.
    if (!token.outcome || !test(token) || clause[at - 1]?.ordinal) return [];
    return heedsDenial && isDenied(clause, at) ? OTHER_OUTCOME[token.outcome] : token.outcome;
  });
}

/** What the verbs about a citation say: the nearest before it, and those in and after it. */
export function verbOutcomes(mention: Mention): FactOutcome[] {
  const { inside, after } = mention;
  // In "não pegou nenhum" the two negatives are one.
  const head = mention.before.findLast((token) => !is(token, 'of', 'definite'));
  const heedsDenial = ![head, ...inside].some((token) => token?.value === 0 || token?.text === '0');
  const own = [...inside, ...after];
  return [
    ...outcomesIn(wordsBefore(mention), isVerb, heedsDenial).slice(-1),
    ...outcomesIn(own, isVerb, heedsDenial),
  ];
}

/** Whether the words about a citation all give it the other outcome. */
export function hasWrongOutcome(mention: Mention, truth: FactOutcome, isCount: boolean): boolean {
  const { before, inside, after, trail, previous, lead } = mention;
  // "The review caught most of the 9" speaks of a set already known, under another verb.
  const isKnownSet =
    is(before.at(-1), 'definite', 'all') || (previous && lead.every((token) => is(token, 'of')));
  if (isKnownSet && !is(before.at(-1), 'to')) return false;

  const verbs = verbOutcomes(mention);
  const nouns = outcomesIn(
    [...wordsBefore(mention), ...(isCount ? [...inside, ...after] : [])],
    isNoun,
    false,
  );
  const rest = trail.slice(after.length);
  const relative = is(rest[0], 'relative') ? leading(rest.slice(1), inClause) : [];
  const said = [verbs, nouns, outcomesIn(relative)].find((some) => some.length > 0) ?? [];
  // A count of escapes may be caught later: "found 11 bugs that the old tests had missed".
  const excuses = isCount && truth === 'escaped' ? [...nouns, ...outcomesIn(relative)] : [];
  return said.length > 0 && ![...said, ...excuses].includes(truth);
}
