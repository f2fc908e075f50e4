import { referenceOf, type Citation } from '../notes/citation.ts';
import type { Passage, Span } from '../notes/passage.ts';
import { allPassages, type Project } from '../project/project.ts';
import type { Fault, RuleId } from '../project/violation.ts';
import { readsAsQuantity } from '../statements/bare.ts';
import { readMentions, type Mention } from '../statements/clause.ts';
import { blank, JOINED_NAME, namePattern } from '../statements/names.ts';
import { findSubject, type Subject } from '../statements/subject.ts';
import { createLexer, type Lexer, type Token } from '../statements/tokens.ts';
import { verify, type Verification } from '../statements/verify.ts';
import { perLanguage, type Language } from '../text/language.ts';

export interface Rule {
  id: RuleId;
  run(project: Project, context: Context): Iterable<Fault>;
}

/** A citation of a fact, read in its sentence and judged. */
export type Reading = Mention<Citation & Span & { subject: Subject }> & Verification;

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

  const readingsOf = once(({ text, language, citations, code }): Reading[] => {
    const cited = citations.flatMap((citation) => {
      const subject =
        citation.scheme === 'fact' && findSubject(project.facts, referenceOf(citation));
      return subject ? { ...citation, subject } : [];
    });
    if (cited.length === 0) return [];
    const unread = [
      ...citations.filter(({ scheme }) => scheme === 'name'),
      ...code.filter(({ start }) => !cited.some((one) => one.start <= start && start < one.end)),
    ];
    const visible = withoutNames(unread.reduce(hide, text), language);
    return readMentions(visible, cited, lexers[language]).map((mention) => ({
      ...mention,
      ...verify(mention, lexers[language]),
    }));
  });

  const uncitedIn = once(({ text, language, citations, code }) => {
    const lexer = lexers[language];
    const unread = [
      ...citations.filter(({ scheme }) => CHECKED.includes(scheme)),
      ...code.filter(({ start, end }) => !readsAsQuantity(text.slice(start, end), lexer)),
    ];
    return lexer.tokenize(withoutNames(unread.reduce(hide, text), language));
  });
  return { passages: allPassages(project), lexers, withoutNames, readingsOf, uncitedIn };
}

function once<Value>(make: (passage: Passage) => Value): (passage: Passage) => Value {
  const made = new WeakMap<Passage, Value>();
  return (passage) => {
    if (!made.has(passage)) made.set(passage, make(passage));
    return made.get(passage) as Value;
  };
}

function hide(text: string, { start, end }: Span): string {
  return start === end
    ? text
    : text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end);
}
