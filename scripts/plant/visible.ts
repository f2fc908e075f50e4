// Finds what a reader sees by masking the raw text. It shares no code with the rules, so that a
// blind spot of theirs is not a blind spot here.
import { LANGUAGES, type Language } from '../../src/text/language.ts';

/** A file's text, with all that a reader of one language does not see blanked out. */
export interface View {
  path: string;
  language: Language;
  text: string;
  seen: string;
}

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

const CODE_SPAN = /`[^`\n]*`/g;
const LINK_TARGET = /(?<=\])\([^)\s]*\)/g;
const UNSEEN_IN_NOTES = [
  /^([ \t]*)(`{3,}).*?^\1\2/gms,
  /^(?:kind|group|order|datasets|steps):.*$/gm,
  /^import .*$/gm,
  /\{\/\*.*?\*\/\}/gs,
  /^[ \t]*\d+\. /gm,
  /(?<=\s)(?:id|note|dataset|facts|class|href|src|icon|syncKey)="[^"]*"/g,
];
const JSON_STRING = /"((?:[^"\\]|\\.)*)"/g;

export function viewsOf(path: string, text: string): View[] {
  const mask = (seen: string, patterns: RegExp[]): string =>
    [...patterns, CODE_SPAN, LINK_TARGET].reduce(
      (rest, pattern) => rest.replace(pattern, blank),
      seen,
    );

  return LANGUAGES.flatMap((language) => {
    if (path.endsWith('.mdx')) {
      return path.includes(`/${language}/`)
        ? { path, language, text, seen: mask(text, UNSEEN_IN_NOTES) }
        : [];
    }
    const isStrings = path.endsWith(`/${language}.json`);
    const key = isStrings ? '"[^"]*"' : `"${language}"`;
    const values = text.matchAll(new RegExp(`(?<=${key}:\\s*)${JSON_STRING.source}`, 'g'));
    let seen = '';
    for (const { index, 1: value = '' } of values) {
      seen += blank(text.slice(seen.length, index + 1)) + value;
    }
    return seen ? { path, language, text, seen: mask(seen, [/\\u[\da-f]{4}/gi]) } : [];
  });
}

/** A citation. */
export interface Link {
  start: number;
  end: number;
  label: string;
  target: string;
}

export function linksOf(
  { text, seen }: View,
  schemes = ['fact', 'step', 'guide', 'source'],
): Link[] {
  return [...text.matchAll(/\[([^[\]]*)\]\(([a-z]+:[^)\s]*)\)/g)]
    .filter(
      ({ index, 2: target }) =>
        seen[index] === '[' && schemes.some((one) => target?.startsWith(`${one}:`)),
    )
    .map(({ 0: whole, 1: label = '', 2: target = '', index }) => ({
      start: index,
      end: index + whole.length,
      label,
      target,
    }));
}
