import { is, leading, trailing, type Lexer, type Token } from './tokens.ts';

/** A cited stretch of a sentence, with the words around it. No list holds another citation's. */
export interface Mention<Cited = unknown> {
  cited: Cited;
  inside: Token[];
  /** From the previous citation or the sentence's start, and on to the next or its end. */
  lead: Token[];
  trail: Token[];
  /** The parts of those that are in its own clause. */
  before: Token[];
  after: Token[];
  /** The clause that it only illustrates, as in "Most escaped (40%)"; otherwise empty. */
  host: Token[];
  previous: Mention<Cited> | undefined;
  /** No other citation follows it in its sentence. */
  isLast: boolean;
}

export function readMentions<Cited extends { start: number; end: number }>(
  text: string,
  spans: Cited[],
  { tokenize }: Lexer,
): Mention<Cited>[] {
  const between = (start: number, end?: number): Token[] => tokenize(text.slice(start, end), start);
  const inSentence = (token: Token): boolean => token.mark !== 'stop';
  const mentions: Mention<Cited>[] = [];
  let gap = between(0, spans[0]?.start ?? 0);
  for (const [at, cited] of spans.entries()) {
    const lead = trailing(gap, inSentence);
    const previous = lead.length === gap.length ? mentions.at(-1) : undefined;
    gap = between(cited.end, spans[at + 1]?.start);
    const trail = leading(gap, inSentence);
    const [before, after] = [trailing(lead, inClause), leading(trail, inClause)];
    const inside = between(cited.start, cited.end);
    const isLast = trail.length < gap.length || at === spans.length - 1;
    const mention = { cited, inside, lead, trail, before, after, previous, isLast };
    mentions.push({ ...mention, host: hostOf(mention) });
  }
  return mentions;
}

function hostOf(mention: Omit<Mention, 'host'>): Token[] {
  const { lead, trail, before, after, previous, isLast } = mention;
  const start = lead.length - before.length - 1;
  // ", which went from 113 to 85".
  const opener = is(lead[start], 'relative') && lead[start - 1]?.text === ',' ? start - 1 : start;
  const saysNothing = (token: Token): unknown =>
    token.unit ??
    token.link ??
    ((opener < start || !is(token, 'copula')) && (isFiller(token) || is(token, 'idiom', 'moves')));
  if (![...before, ...after].every(saysNothing)) return [];
  // "In 8 of 9 cases, the bug escaped".
  if (!previous && isLast && opener < 0 && is(before[0], 'in') && trail[after.length]?.mark) {
    return leading(trail.slice(after.length + 1), inClause);
  }
  if (lead[opener]?.mark !== 'pause' || lead[opener].text === ')') return [];
  const words = lead.slice(0, opener);
  const last = trailing(words, inClause);
  // In "stopped or went wrong", one subject has two verbs.
  const isShared = last.length <= 2 && is(words.at(-last.length - 1), 'listing');
  const host = isShared
    ? trailing(words, (token) => inClause(token) || is(token, 'listing'))
    : last;
  // After another citation, which of the two the words are about is not known.
  return previous && host.length === opener ? [] : host;
}

/** The few words after its clause that say it again: ", a sharp rise", ", that is, all of them". */
export function restatement({ after, trail, isLast }: Mention): Token[] {
  const rest = trail.slice(after.length).filter((token) => !token.mark && !is(token, 'restates'));
  const opens =
    is(rest[0], 'definite', 'indefinite') || (!!rest[0]?.quantifier && !is(rest[0], 'often'));
  const isPhrase =
    rest.length <= 5 &&
    rest.every((token) => inClause(token) && !token.outcome && !is(token, 'copula'));
  return isLast && opens && isPhrase ? rest : [];
}

export function inClause(token: Token): boolean {
  return !token.mark && token.link !== 'against' && !is(token, 'conjunction', 'relative');
}

/** A word that may stand between a number and the word that is about it. */
export function isFiller(token: Token): boolean {
  return (
    token.hedge !== undefined ||
    is(token, 'definite', 'indefinite', 'auxiliary', 'copula', 'modifier', 'of', 'by', 'from')
  );
}

/** The words of its clause that come before it, those of the clause it illustrates included. */
export function wordsBefore({ host, before }: Mention): Token[] {
  return [...host, ...before];
}

/** Every word of the sentence up to the next citation, but for those inside citations. */
export function sentenceOf(mention: Mention): Token[] {
  const earlier = (one: Mention | undefined): Token[] =>
    one ? [...earlier(one.previous), ...one.lead] : [];
  return [...earlier(mention), ...mention.trail];
}

/** Whether the word at `at` is denied: "did not even catch", "caught nothing", "No test caught". */
export function isDenied(clause: Token[], at: number): boolean {
  const earlier = clause.slice(0, at);
  const helpers = trailing(earlier, (token) => is(token, 'auxiliary', 'copula'));
  if (is(earlier.at(-helpers.length - 1), 'negation')) return true;
  if (clause[at + 1]?.quantifier === 'none') return true;
  return earlier[0]?.quantifier === 'none' && earlier.length - helpers.length <= 4;
}

export function supposes(mention: Mention): boolean {
  return [...wordsBefore(mention), ...mention.after].some((token) => is(token, 'supposes'));
}
