import { fill } from '../text/fill.ts';
import type { Language } from '../text/language.ts';
import { getProject, known } from './project.ts';

export type Translate = (key: string, values?: Record<string, string>) => string;

/** Looks up the strings of `content/i18n/AREA/` and fills their `{placeholders}`. */
export function translator(language: Language, area: string): Translate {
  return (key, values = {}) =>
    fill(known(getProject().strings[language], `${area}.${key}`, 'interface string'), (name) =>
      Object.hasOwn(values, name) ? values[name] : undefined,
    );
}

/** All the strings of an area, to hand to a script. */
export function stringsOf(language: Language, area: string): Record<string, string> {
  return Object.fromEntries(
    [...getProject().strings[language]]
      .filter(([key]) => key.startsWith(`${area}.`))
      .map(([key, text]) => [key.slice(area.length + 1), text]),
  );
}
