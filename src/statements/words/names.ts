import { VOCABULARIES } from './lexer.ts';
import type { Language } from '../../text/language.ts';
import type { Names } from '../../evidence/schema/vocabulary.ts';

/** "SHA-256", "base64": digits joined to a name are no quantity. "3x" and "x3" may be. */
const JOINED = '(?:\\p{Lu}{2,}-|\\p{L}{2,})\\d+(?:\\.\\d+)*\\p{L}*';

function anyOf(texts: string[]): string {
  const escaped = texts
    .toSorted((a, b) => b.length - a.length)
    .map((text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s+'));
  return `(?:${escaped.join('|') || '(?!)'})`;
}

function eitherCase(text: string): string[] {
  return [text, text.charAt(0).toUpperCase() + text.slice(1)];
}

/** Matches the listed names, and a label with its allowed values ("specs 08 and 09"). */
export function namePattern({ names, labels }: Names, language: Language): RegExp {
  const { and, to } = VOCABULARIES[language].classes;
  const joiners = [and, to].join(', ').replaceAll(', ', '|');
  const labelled = labels.map((label) => {
    const [one, ...many] = label[language];
    const value = anyOf(label.values);
    const more = `(?:(?:,|\\s+(?:${joiners}))\\s+${value}|–${value})*`;
    return `${anyOf(many.flatMap(eitherCase))}\\s+${value}${more}|${anyOf(eitherCase(one))}\\s+${value}`;
  });
  const any = [anyOf(names), ...labelled].join('|');
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${any})(?![\\p{L}\\p{N}%]|[.,]\\p{N})`, 'gu');
}

// It must not start after a digit, as in "3h15" and "2min30".
export const JOINED_NAME = new RegExp(`(?<![\\p{L}\\p{N}])${JOINED}(?![\\p{N}%])`, 'gu');

/** Hides a stretch of text from the tokenizer, keeping every position. */
export function blank(text: string): string {
  return '\uFFFC'.padEnd(text.length);
}
