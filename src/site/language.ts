import { LANGUAGES, LOCALES, type Language } from '../text/language.ts';

/** The language of the page being rendered. Pass it `Astro`. */
export function languageOf(page: { currentLocale: string | undefined }): Language {
  const { currentLocale } = page;
  return LANGUAGES.find((one) => currentLocale === LOCALES[one]) ?? LANGUAGES[0];
}
