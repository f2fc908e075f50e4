import { phrase, wordProblem, type Strings } from '../reports/phrases.ts';
import type { Params, Problem } from '../reports/problem.ts';
import { LOCALES, type Language } from '../text/language.ts';

/** What the command says, in one language. */
export interface CliMessages {
  locale: string;
  /** A string of content/i18n/cli/ or content/i18n/reports/. */
  t(key: string, params?: Params): string;
  problem(problem: Problem<string>): string;
}

export async function messagesIn(language: Language): Promise<CliMessages> {
  const areas: { default: Strings }[] = await Promise.all([
    import(`../../content/i18n/reports/${language}.json`, { with: { type: 'json' } }),
    import(`../../content/i18n/cli/${language}.json`, { with: { type: 'json' } }),
  ]);
  const strings: Strings = Object.assign({}, ...areas.map((area) => area.default));
  const locale = LOCALES[language];
  return {
    locale,
    t: (key, params = {}) => phrase(strings, key, params, locale),
    problem: (problem) => wordProblem(problem, strings, locale),
  };
}
