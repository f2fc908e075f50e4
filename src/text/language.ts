import type { Conventions } from './conventions.ts';
import * as en from './languages/en.ts';
import * as pt from './languages/pt.ts';

/** The site's own language comes first. */
export const LANGUAGES = ['pt', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language of messages to authors, of files for programs, and of readers who speak neither. */
export const COMMON_LANGUAGE: Language = 'en';

/** One text in both languages. In `data/` and the glossary it is inline Markdown. */
export type Localized = Record<Language, string>;

export const CONVENTIONS: Record<Language, Conventions> = {
  pt: pt.conventions,
  en: en.conventions,
};

export function perLanguage<Value>(make: (language: Language) => Value): Record<Language, Value> {
  const entries = LANGUAGES.map((language) => [language, make(language)]);
  return Object.fromEntries(entries) as Record<Language, Value>;
}

export const LOCALES: Localized = perLanguage((language) => CONVENTIONS[language].locale);
export const LANGUAGE_NAMES: Localized = perLanguage((language) => CONVENTIONS[language].name);

export function otherLanguage(language: Language): Language {
  return language === LANGUAGES[0] ? LANGUAGES[1] : LANGUAGES[0];
}
