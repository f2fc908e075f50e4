import { formatQuantity } from '../evidence/format.ts';
import { LOCALES, type Language } from '../text/language.ts';
import { writeNumber, writePercent } from '../text/numbers.ts';
import { CONFIDENCE_PERCENT } from '../evidence/wilson.ts';
import { caughtIn, escapesIn, type Counts } from '../reports/counts.ts';
import type { ChangedLines } from '../reports/edits.ts';
import type { Diff } from '../reports/model.ts';
import type { Params, Problem } from '../reports/problem.ts';
import { phrase, printable, wordProblem, type Strings } from '../reports/phrases.ts';
import type { Sample } from './layers.ts';

/** Everything that the page and the exports say, in one language. */
export interface Phrasebook {
  language: Language;
  t(key: string, params?: Params): string;
  problem(problem: Problem<string>): string;
  number(value: number): string;
  signed(value: number): string;
  /** `share` is from 0 to 1. */
  score(share: number): string;
  /** What a score is a share of. No score is shown without it. */
  scoreBase(total: Counts): string;
  /** How much of a change had a mutant. */
  changedLines(lines: ChangedLines | undefined): string;
  /** `56 of 65`. */
  share(sample: Sample): string;
  /** `86% (76% to 93%)`. */
  estimate(sample: Sample): string;
  intervalNote: string;
}

/** `strings` holds the areas `reports` and `workbench` of content/i18n/. */
export function phrasebookFor(language: Language, strings: Strings): Phrasebook {
  const t: Phrasebook['t'] = (key, params = {}) => phrase(strings, key, params, LOCALES[language]);
  const percent = (share: number, decimals = 0): string =>
    writePercent(share * 100, language, decimals);
  return {
    language,
    t,
    problem: (problem) => wordProblem(problem, strings, LOCALES[language]),
    number: (value) => writeNumber(value, language),
    signed: (value) => (value > 0 ? '+' : '') + writeNumber(value, language),
    score: (share) => percent(share, 1),
    scoreBase: (total) =>
      t('score-base', { caught: caughtIn(total), judged: caughtIn(total) + escapesIn(total) }),
    changedLines(lines) {
      if (!lines) return t('lines-unknown');
      if (lines.total === 0) return t('lines-none');
      return t('lines-with-mutant', { count: lines.withMutant, total: lines.total });
    },
    share: ({ k, n }) => formatQuantity({ kind: 'share', k, n }, language),
    estimate: ({ k, n, interval: { low, high } }) =>
      t('estimate', { share: percent(k / n), low: percent(low), high: percent(high) }),
    intervalNote: t('interval-note', { confidence: writePercent(CONFIDENCE_PERCENT, language) }),
  };
}

/** Source code with its line breaks, and any other control character made visible. */
export function printableCode(code: string): string {
  return code.replaceAll('\t', '    ').split('\n').map(printable).join('\n');
}

export function versionsOf({ lead, removed, added, trail }: Diff): [string, string] {
  return [printableCode(lead + removed + trail), printableCode(lead + added + trail)];
}
