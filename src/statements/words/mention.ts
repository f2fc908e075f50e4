// Stage one: the words in and around each link of a text.
import { HEDGES } from '../../text/words.ts';
import type { Lexer } from './lexer.ts';
import { is, leading, trailing, type Token } from './tokens.ts';

/** A link in its sentence. No list of words reaches into another link. */
export interface Mention<Link = unknown> {
  link: Link;
  inside: Token[];
  /** The rest of its clause. */
  before: Token[];
  after: Token[];
  /** The clause that it only illustrates, as in "Most escaped (40%)"; otherwise empty. */
  illustrated: Token[];
  /** The rest of its sentence, back to the previous link and on to the next. */
  sentenceBefore: Token[];
  sentenceAfter: Token[];
  /** The previous link of its sentence. */
  previous: Mention<Link> | undefined;
}

export function readMentions<Link extends { start: number; end: number }>(
  text: string,
  links: Link[],
  { tokenize }: Lexer,
): Mention<Link>[] {
  const between = (start: number, end?: number): Token[] => tokenize(text.slice(start, end), start);
  const inSentence = (token: Token): boolean => !is(token, 'stop');
  const mentions: Mention<Link>[] = [];
  let gap = between(0, links[0]?.start ?? 0);
  for (const [at, link] of links.entries()) {
    const sentenceBefore = trailing(gap, inSentence);
    const previous = sentenceBefore.length === gap.length ? mentions.at(-1) : undefined;
    gap = between(link.end, links[at + 1]?.start);
    const sentenceAfter = leading(gap, inSentence);
    const [before, after] = [trailing(sentenceBefore, inClause), leading(sentenceAfter, inClause)];
    const inside = between(link.start, link.end);
    const mention = { link, inside, before, after, sentenceBefore, sentenceAfter, previous };
    mentions.push({ ...mention, illustrated: illustratedBy(mention) });
  }
  return mentions;
}

/** A link that punctuation sets off, with no verb of its own, illustrates the clause before it. */
function illustratedBy(mention: Omit<Mention, 'illustrated'>): Token[] {
  const { sentenceBefore, before, after } = mention;
  const saysNothing = (token: Token): boolean =>
    token.unit !== undefined || isFiller(token) || is(token, 'to', 'in', 'idiom');
  const earlier = sentenceBefore.slice(0, sentenceBefore.length - before.length);
  const mark = earlier.pop();
  if (!is(mark, 'pause') || mark?.text === ')') return [];
  return [...before, ...after].every(saysNothing) ? trailing(earlier, inClause) : [];
}

function inClause(token: Token): boolean {
  return !is(token, 'stop', 'pause', 'against', 'conjunction', 'relative');
}

/** A word that may stand between a number and the word that is about it. */
export function isFiller(token: Token): boolean {
  return is(token, ...HEDGES, 'definite', 'indefinite', 'adjective', 'of', 'by', 'from');
}

export function wordsBefore({ illustrated, before }: Mention): Token[] {
  return [...illustrated, ...before];
}

/** Every word of its sentence that comes before a link, but for those inside other links. */
export function sentenceSoFar({ previous, sentenceBefore }: Mention): Token[] {
  return [...(previous ? sentenceSoFar(previous) : []), ...sentenceBefore];
}
