import {
  COMMON_LANGUAGE,
  CONVENTIONS,
  type Language,
  type Localized,
} from '../../text/language.ts';
import { fold, type Lexicon } from './readings.ts';

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Each word whose plural the stemmer misses, under both numbers, with those that the site uses. */
function pluralForms(words: Set<string>, language: Language): [string, string[]][] {
  return [...words].flatMap((word) =>
    CONVENTIONS[language].pluralEndings.flatMap(([plural, singular]) => {
      const ending = [plural, singular].find((one) => word.endsWith(one));
      if (!ending) return [];
      const both = [singular, plural].map((one) => word.slice(0, -ending.length) + one);
      const used = both.filter((form) => words.has(form));
      return both.map((form): [string, string[]] => [fold(form), used]);
    }),
  );
}

/** `texts` are all that the site says in `language`, and `terms` the names in its glossary. */
export function buildLexicon(
  language: Language,
  texts: string[],
  terms: Localized[],
  ignored: string[],
): Lexicon {
  const words = new Set(texts.flatMap(wordsOf));
  // A word that stands for itself would only lengthen the download.
  const plurals = pluralForms(words, language).filter(
    ([key, used]) => used.length > 1 || fold(used.join()) !== key,
  );
  const translated = terms
    .map((name) => ({ foreign: fold(name[COMMON_LANGUAGE]), own: name[language] }))
    .filter(({ foreign, own }) => foreign !== fold(own));
  const formsOf = (foreign: string, own: string): string[] =>
    wordsOf(foreign).every((word) => words.has(word)) ? [own, foreign] : [own];

  // "flaky" names "flaky test". "test" is in many names, and "bug" is at home in both languages.
  const owners = Map.groupBy(
    translated.flatMap(({ foreign, own }) => wordsOf(foreign).map((word) => ({ word, own }))),
    ({ word }) => word,
  );
  const ownWords = new Set(terms.flatMap((name) => wordsOf(name[language])));
  const alone = [...owners.values()]
    .filter((claims) => claims.length === 1)
    .flat()
    .filter(({ word }) => !ownWords.has(word));

  return {
    point: CONVENTIONS[language].point,
    group: CONVENTIONS[language].group,
    ignored,
    forms: Object.fromEntries([
      ...plurals,
      ...translated.flatMap(({ foreign, own }) =>
        [foreign, `${foreign}s`].map((form) => [form, formsOf(form, own)]),
      ),
    ]),
    alone: Object.fromEntries(alone.map(({ word, own }) => [word, formsOf(word, own)])),
  };
}
