import { leadOf } from '../relations/labels.ts';
import { isNegative } from '../relations/negation.ts';
import { comparisonHolds, splitAtThan } from '../relations/which-way.ts';
import { is, type Token } from '../words/tokens.ts';
import type { Phrase } from './phrases.ts';
import { namesTopic, relationAbout, type Claimed } from './topic.ts';

/** Whether a link's `nth` comparing word, with any negation, is true of the relation it is about. */
export function compares(phrase: Phrase, word: Token, claim: Claimed[], nth: number): boolean {
  const [own, other] = splitAtThan(phrase.clause, word);
  const at = own.indexOf(word);
  // "Fewer tokens" and "faster" can only be about tokens and time.
  const object = own.slice(at + 1).find((token) => !is(token, 'definite', 'of'));
  const topic = [word, object].find((token) => token?.unit ?? is(token, 'effort'));
  const isFree = !topic || is(word, 'similar', 'all');
  const possible = claim.filter(({ facts }) => isFree || namesTopic(topic, facts[0]));
  const relation = relationAbout(phrase.linked, possible, nth);
  // "Removed all the escapes" says more than a comparison does.
  const overstates = is(word, 'falls') && is(object, 'all', 'nearlyAll');
  if (!relation || overstates) return false;

  const { kind, facts } = relation;
  const isAffirmed = !isDenied(own, word);
  if (kind === 'sameOrder') return is(word, 'same', 'similar') === isAffirmed;
  // A result that reaches its target has succeeded, whichever way that is.
  const isMet = kind === 'atLeast' || kind === 'atMost';
  if (is(word, 'succeeded', 'failed') || (isMet && is(word, 'better', 'worse'))) {
    return (is(word, 'succeeded', 'better') === isMet) === isAffirmed;
  }
  // The first fact is the subject, unless the labels name the sides the other way round. One stray
  // word does not turn a comparison, but "most" has no other side to go by.
  const [first, ...rest] = facts;
  const isTurned = rest.some((one) =>
    is(word, 'most') && !is(word, 'more')
      ? leadOf(own, one, first) > 0
      : leadOf([...phrase.opening, ...own.slice(0, at)], one, first) + leadOf(other, first, one) >
        1,
  );
  const holds = rest.map((one) =>
    comparisonHolds(phrase.clause, word, isTurned ? [one, first] : [first, one]),
  );
  return holds.every((one) => one === isAffirmed);
}

/** A negation stands before the word, but for "changed nothing", "most did not" and "no worse than". */
function isDenied(words: Token[], word: Token): boolean {
  const at = words.indexOf(word);
  const denials = words.filter(
    (token, index) =>
      index < at ||
      (index === at + 1 && is(token, 'none')) ||
      (is(word, 'most') && is(token, 'negation')),
  );
  return isNegative(denials) !== is(word, 'atLeast', 'atMost');
}
