import { fill } from '../text/fill.ts';
import type { Params, Problem } from './problem.ts';

export type Strings = Record<string, string>;

/** Control characters, and the start of what a CI runner takes for a command: `::error::`, `##[error]`. */
const DRIVES_OUTPUT = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]|:(?=:)(?<=^\s*:)|#(?=#(?:vso)?\[)/gu;

/** Spells those out, so that a name cannot drive a terminal or a CI log, or reorder a line. */
export function printable(text: string): string {
  return text.replace(
    DRIVES_OUTPUT,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The string at `key`, with each `{placeholder}` filled from `params`, else from `strings`. */
export function phrase(strings: Strings, key: string, params: Params, locale: string): string {
  return fill(strings[key] ?? key, (name) => {
    const value = params[name] ?? strings[name];
    if (value === undefined) return undefined;
    return typeof value === 'number' ? value.toLocaleString(locale) : printable(value);
  });
}

/** `strings` is content/i18n/reports/LANGUAGE.json. */
export function wordProblem(problem: Problem<string>, strings: Strings, locale: string): string {
  const message = phrase(strings, problem.code, problem.params, locale);
  return problem.run ? phrase(strings, `in-${problem.run}`, { message }, locale) : message;
}
