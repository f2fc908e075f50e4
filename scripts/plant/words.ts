import { LANGUAGES, perLanguage, type Language } from '../../src/text/language.ts';
import type { Vocabulary } from './vocabulary.ts';

const all: Vocabulary[] = await Promise.all(
  LANGUAGES.map(async (language) => (await import(`./languages/${language}.ts`)).vocabulary),
);

export const VOCABULARIES: Record<Language, Vocabulary> = perLanguage(
  (language) => all[LANGUAGES.indexOf(language)] as Vocabulary,
);

export const NUMBER_WORDS = perLanguage((language) =>
  VOCABULARIES[language].numbers.split(' ').map((forms) => forms.split('|')),
);

const anyOf = (field: 'ordinary' | 'hedges' | 'above' | 'below'): string =>
  `(${all.map((one) => one[field]).join('|')})`;

export const ORDINARY = new RegExp(`^${anyOf('ordinary')}$`, 'i');
export const HEDGED = new RegExp(`(?<!\\p{L})${anyOf('hedges')}(?!\\p{L})|[~≈<>]`, 'iu');

export const OPPOSITES: Record<string, string> = Object.fromEntries(
  all.flatMap((one) => Object.entries(one.comparatives)),
);

/** Bounds, with the side of the number that the truth is on. */
export const BOUNDS: [RegExp, 1 | -1][] = [
  [new RegExp(`^${anyOf('above')} `, 'i'), 1],
  [new RegExp(`^${anyOf('below')} `, 'i'), -1],
];
