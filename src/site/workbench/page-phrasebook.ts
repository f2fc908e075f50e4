import type { Language } from '../../text/language.ts';
import type { Strings } from '../../reports/phrases.ts';
import { phrasebookFor, type Phrasebook } from '../../workbench/phrasebook.ts';
import { languageOf } from '../language.ts';
import { stringsOf } from '../strings.ts';

export function pageStrings(language: Language): Strings {
  return { ...stringsOf(language, 'reports'), ...stringsOf(language, 'workbench') };
}

/** At build time, the same wording that the script uses. */
export function pagePhrasebook(page: Parameters<typeof languageOf>[0]): Phrasebook {
  const language = languageOf(page);
  return phrasebookFor(language, pageStrings(language));
}
