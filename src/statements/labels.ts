// Holds the words around a citation to its fact's label. A label is free text, so these only doubt.
import { extentOf } from '../evidence/claim.ts';
import { inClause, sentenceOf } from './clause.ts';
import type { Cited } from './pairs.ts';
import { isTrueOf } from './quantifiers.ts';
import { alignment, readLabel, stemOf, stemsOf, SURE_ALIGNMENT } from './stems.ts';
import { is, leading, type Lexer, type Token } from './tokens.ts';

/** The words that can be about this citation and no other. */
function ownWords({ previous, lead, inside, trail, after, isLast }: Cited): Token[] {
  const start = previous ? leading(lead, inClause).length : 0;
  return [...lead.slice(start), ...inside, ...(isLast ? trail : after)];
}

/** "On the second night", of a fact about the fourth. */
export function namesOtherOrdinal(mention: Cited, lexer: Lexer): boolean {
  const { tokens } = readLabel(mention.cited.subject.label, lexer);
  if (tokens.some((token) => is(token, 'sequence'))) return false;
  const said = ownWords(mention);
  return tokens.some((token, at) => {
    const [number, noun] = token.digits
      ? [Number(token.text), tokens[at - 1]]
      : [token.ordinal, tokens[at + 1]];
    if (!number || !noun || sentenceOf(mention).some(({ ordinal }) => ordinal === number))
      return false;
    return said.some(({ ordinal }, index) => ordinal && stemOf(said[index + 1]) === stemOf(noun));
  });
}

/** Whether the words about two like citations fit their labels the other way round. */
export function isCrossed(mention: Cited, lexer: Lexer): boolean {
  const { previous, lead, cited } = mention;
  if (!previous || lead.every(inClause)) return false;
  const [one, other] = [previous.cited.subject, cited.subject];
  const [a, b] = [one, other].map(({ quantity }) => extentOf(quantity));
  if (!a || a.isRate !== b?.isRate || a.low === b.low) return false;
  if (one.quantity.unit !== other.quantity.unit || [one.part, other.part].includes('n'))
    return false;
  const words: [Token[], Token[]] = [ownWords(previous), ownWords(mention)];
  // "Started at 85 and ended at 113".
  const [isOld, isAlsoOld] = words.map((some) => some.some((token) => is(token, 'formerly')));
  if (one.whole === other.whole && one.part === 'to' && isOld && !isAlsoOld) return true;
  if (words.some((some) => stemsOf(some).size === 0)) return false;
  return alignment(words, [one.label, other.label], lexer) <= -SURE_ALIGNMENT;
}

/** "All 17 rounds went wrong", where the label says what happened to 8 of them. */
export function misquantifiesLabel({ cited, before, after }: Cited, lexer: Lexer): boolean {
  const { whole, part, label, outcome } = cited.subject;
  const quantifier = before.findLast((token) => !is(token, 'of', 'definite'))?.quantifier;
  const { stems } = readLabel(label, lexer);
  if (part !== 'n' || outcome || !quantifier || stems.has('not')) return false;
  const said = stemsOf([...before.filter((token) => !token.quantifier), ...after]);
  const last = after.at(-1);
  const repeats = !last?.unit && stems.has(stemOf(last)) && !said.has('not');
  return repeats && isTrueOf(quantifier, whole) === false;
}

/** "Claude caught 6 of 9", where a twin of the label says Claude and the fact's own says Gemini. */
export function describesTwin(mention: Cited, lexer: Lexer): boolean {
  const { label, alike, part } = mention.cited.subject;
  if (part === 'n' || mention.previous || !mention.isLast) return false;
  const own = readLabel(label, lexer).stems;
  const sentence = stemsOf([...sentenceOf(mention), ...mention.inside]);
  const clause = stemsOf([...mention.host, ...mention.before, ...mention.after]);
  return (alike?.() ?? []).some((twin) => {
    const { stems } = readLabel(twin, lexer);
    if (Math.abs(stems.size - own.size) > 1) return false;
    const [mine, theirs] = [own.difference(stems), stems.difference(own)];
    const isTwin = own.size > 2 && mine.size === 1 && theirs.size > 0;
    return isTwin && mine.isDisjointFrom(sentence) && theirs.isSubsetOf(clause);
  });
}

/** "Carried on without asking for help", of the cases in which it asked for help. */
export function deniesLabel(mention: Cited, lexer: Lexer): boolean {
  const { label, part, isTarget, quantity, outcome } = mention.cited.subject;
  const { tokens, stems } = readLabel(label, lexer);
  const isZero = ('k' in quantity ? quantity.k : 'value' in quantity && quantity.value) === 0;
  if (
    part === 'n' ||
    isTarget ||
    isZero ||
    sentenceOf(mention).some((token) => is(token, 'supposes'))
  )
    return false;
  if (tokens.some((token) => is(token, 'negation', 'none'))) return false;
  const { host, before, after } = mention;
  if (before.at(-1)?.hedge) return false;
  // "Never run 95%"; of what escaped, a denial may be just what the label says.
  const verb = before
    .slice(-6)
    .findLastIndex((token) => is(token, 'negation') && !is(token, 'preposition'));
  const governed = verb === -1 ? [] : before.slice(-6).slice(verb + 1);
  const isPlain = governed.every((token) => !token.outcome && !token.trend && !token.quantifier);
  const isObject = !is(before.at(-1), 'definite', 'preposition');
  if (outcome !== 'escaped' && isPlain && isObject && stemsOf(governed).size > 0) return true;
  return [host, before, after].some((words) =>
    words.some((token, at) => {
      const next = words.slice(at + 1, at + 2).filter((word) => !word.outcome && !word.unit);
      return is(token, 'negation') && !stemsOf(next).isDisjointFrom(stems);
    }),
  );
}

/** "Per turn", of a total that its label gives for something else. */
export function isPerOther({ cited, after }: Cited, lexer: Lexer): boolean {
  const { label, quantity } = cited.subject;
  const at = after.findIndex((token) => is(token, 'per'));
  const unit = after[at + 1]?.unit;
  if (at === -1 || at > 2 || !unit) return false;
  const { tokens } = readLabel(label, lexer);
  const isSingle = tokens.some((token) => token.value === 1);
  return (quantity.kind === 'share' || isSingle) && !tokens.some((token) => token.unit === unit);
}
