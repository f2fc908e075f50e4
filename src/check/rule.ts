import { referenceOf, type Citation } from '../notes/citation.ts';
import type { Passage, Span } from '../notes/passage.ts';
import { allPassages, type Project } from '../project/project.ts';
import type { Fault, RuleId } from '../project/violation.ts';
import { readsAsQuantity } from '../statements/numbers/bare.ts';
import { readMentions, type Mention } from '../statements/words/mention.ts';
import { blank, JOINED_NAME, namePattern } from '../statements/words/names.ts';
import { readFact, type CitedFact } from '../statements/words/fact.ts';
import { createLexer, type Lexer } from '../statements/words/lexer.ts';
import type { Token } from '../statements/words/tokens.ts';
import { verify, type Verdict } from '../statements/verify.ts';
import { perLanguage, type Language } from '../text/language.ts';

export interface Rule {
  id: RuleId;
  run(project: Project, context: Context): Iterable<Fault>;
}

/** A citation of a fact, read in its sentence and judged. */
export type Reading = Mention<Citation & Span & { fact: CitedFact }> & Verdict;

/** What several rules need, made once per run. */
export interface Context {
  passages: Passage[];
  lexers: Record<Language, Lexer>;
  /** The text with names and labels hidden. */
  withoutNames(text: string, language: Language): string;
  readingsOf(passage: Passage): Reading[];
  /** The words of a passage outside the links whose numbers are checked, and outside code. */
  uncitedIn(passage: Passage): Token[];
}

/** The links whose numbers a rule of their own checks. */
const CHECKED = ['fact', 'step', 'guide', 'source', 'plain', 'name'];

export function createContext(
  project: Project,
  lexers = perLanguage((language) => createLexer(language, project.units)),
): Context {
  const patterns = perLanguage((language) => namePattern(project.names, language));
  const withoutNames = (text: string, language: Language): string =>
    /\p{N}/u.test(text)
      ? text.replace(patterns[language], blank).replace(JOINED_NAME, blank)
      : text;

  const readingsOf = ({ text, language, citations, code }: Passage): Reading[] => {
    const lexer = lexers[language];
    const cited = citations.flatMap((citation) => {
      const fact =
        citation.scheme === 'fact' && readFact(project.facts, referenceOf(citation), lexer);
      return fact ? { ...citation, fact } : [];
    });
    if (cited.length === 0) return [];
    const unread = [
      ...citations.filter(({ scheme }) => scheme === 'name'),
      ...code.filter(({ start }) => !cited.some((one) => one.start <= start && start < one.end)),
    ];
    const visible = withoutNames(unread.reduce(hide, text), language);
    return readMentions(visible, cited, lexer).map((mention) => ({
      ...mention,
      ...verify(mention),
    }));
  };

  const uncitedIn = ({ text, language, citations, code }: Passage): Token[] => {
    const lexer = lexers[language];
    const unread = [
      ...citations.filter(({ scheme }) => CHECKED.includes(scheme)),
      ...code.filter(({ start, end }) => !readsAsQuantity(text.slice(start, end), lexer)),
    ];
    return lexer.tokenize(withoutNames(unread.reduce(hide, text), language));
  };
  return { passages: allPassages(project), lexers, withoutNames, readingsOf, uncitedIn };
}

function hide(text: string, { start, end }: Span): string {
  return text.slice(0, start) + text.slice(start, end).replace(/.+/s, blank) + text.slice(end);
}
