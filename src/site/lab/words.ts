import type { Judgement } from '../../lab/judge.ts';
import type { Place, Problem } from '../../lab/problem.ts';
import { baseName } from '../../lab/project.ts';
import { phrase, wordProblem } from '../../reports/phrases.ts';
import type { Setup } from './setup.ts';

type Params = Record<string, string | number>;

export interface Words {
  /** With a `count` of one, it takes `KEY.one` if there is such a string. */
  t(key: string, params?: Params): string;
  place(place: Place): string;
  problem(problem: Problem): string;
  /** In the words of the command and the workbench. */
  shared(key: string): string;
  warning(warning: Judgement['warnings'][number]): string;
}

export function wordsOf({ strings, reportStrings, locale }: Setup): Words {
  const t: Words['t'] = (key, params = {}) => {
    const singular = params.count === 1 && `${key}.one` in strings;
    return phrase(strings, singular ? `${key}.one` : key, params, locale);
  };
  return {
    t,
    place: ({ file, line }) => t('place', { file: baseName(file), line: String(line) }),
    problem: ({ code, params }) => t(`problem.${code}`, params),
    shared: (key) => phrase(reportStrings, key, {}, locale),
    // The command's advice is about its own settings, so the likely warnings have ours.
    warning: (warning) =>
      `warning.${warning.code}` in strings
        ? t(`warning.${warning.code}`, warning.params)
        : wordProblem(warning, reportStrings, locale),
  };
}
