import { parseSync, type types } from '@babel/core';
import { LabError } from '../problem.ts';

export const BABEL_OPTIONS = { configFile: false, babelrc: false, highlightCode: false } as const;

/** Pasted code has no file name to tell its language, so all of it is read as TypeScript. */
export function parse(text: string, file: string): types.File {
  try {
    return parseSync(text, {
      ...BABEL_OPTIONS,
      sourceType: 'unambiguous',
      parserOpts: { plugins: ['typescript'] },
    }) as types.File;
  } catch (error) {
    throw syntaxError(error, file);
  }
}

export function syntaxError(error: unknown, file: string): LabError {
  const { message, loc } = error as Error & { loc?: { line: number } };
  // Babel puts a file name before its message, and a position and an excerpt after it.
  const detail = message
    .replace(/^unknown(?: file)?: /, '')
    .replace(/:?(?: \(\d+:\d+\))?:?(?:\n[^]*)?$/, '');
  const line = loc?.line ?? Number(/^> *(\d+) \|/m.exec(message)?.[1] ?? 1);
  return new LabError({ code: 'syntax', place: { file, line }, detail });
}
