import type { NoteId } from '../../evidence/ids.ts';
import type { Language } from '../../text/language.ts';

/** From the site's root. The home page's is `en/index.md`. */
export function markdownPath(language: Language, id: NoteId): string {
  return `${language}/${id}.md`;
}
