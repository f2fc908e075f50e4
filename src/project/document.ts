import type { z } from 'zod';
import { LANGUAGE_NAMES, LANGUAGES } from '../text/language.ts';
import type { Locator } from '../notes/passage.ts';
import type { Place } from '../notes/place.ts';
import { fileRule, type Violation } from './violation.ts';

/** Parsed JSON or YAML that still knows where each value came from. */
export interface Document {
  path: string;
  value: unknown;
  /** The place of a value, or of its nearest parent that exists. */
  placeOf(...path: PropertyKey[]): Place;
  /** The locator of the string at `path`. */
  locatorOf(text: string, path: PropertyKey[]): Locator;
}

/** Validates a document, adding a problem for each thing that is wrong with it. */
export function validate<Schema extends z.ZodType>(
  document: Document,
  schema: Schema,
  problems: Violation[],
): z.infer<Schema> | undefined {
  const result = schema.safeParse(document.value);
  if (result.success) return result.data;
  problems.push(...result.error.issues.map((issue) => describe(issue, document)));
  return undefined;
}

function describe(issue: z.core.$ZodIssue, document: Document): Violation {
  const { path } = issue;
  const rule = fileRule(document.path);
  const place = document.placeOf(...path);
  const name = (keys: PropertyKey[]): string => (keys.length ? `"${keys.join('.')}"` : 'The file');
  const value = path.reduce<unknown>((parent, key) => Object(parent)[key], document.value);

  if (issue.code === 'unrecognized_keys') {
    return {
      rule,
      place: document.placeOf(...path, ...issue.keys.slice(0, 1)),
      message: `${name(path)} has no field called "${issue.keys.join('" or "')}".`,
      fix: 'Correct or remove it; docs/writing.md lists the fields.',
    };
  }
  const language = LANGUAGES.find((code) => code === path.at(-1));
  if (value === undefined && language) {
    return {
      rule: 'parity',
      place,
      message: `${name(path.slice(0, -1))} has no ${LANGUAGE_NAMES[language]} text.`,
      fix: `Add "${language}".`,
    };
  }
  const detail = issue.code === 'invalid_key' ? (issue.issues[0] ?? issue) : issue;
  const hint = detail.message
    .replace(/^Invalid [a-z ]+[:.] /, '')
    .replace(/, received undefined$/, '');
  const state = value === undefined ? 'is missing' : `cannot be ${preview(value)}`;
  return {
    rule,
    place,
    message: `${name(path)} ${issue.code === 'invalid_key' ? 'is not a valid key' : state}.`,
    fix: `${hint.charAt(0).toUpperCase()}${hint.slice(1)}.`,
  };
}

function preview(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** Every string of a value, with the keys that lead to it. */
export function* stringsOf(
  value: unknown,
  path: PropertyKey[] = [],
): Generator<[text: string, path: PropertyKey[]]> {
  if (typeof value === 'string') yield [value, path];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    yield* stringsOf(child, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}
