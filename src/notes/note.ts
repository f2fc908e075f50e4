import type { NoteId } from '../evidence/ids.ts';
import type { Language } from '../text/language.ts';
import type { Citation } from './citation.ts';
import type { Frontmatter } from './frontmatter.ts';
import type { Passage } from './passage.ts';
import type { Place } from './place.ts';

export interface Note {
  id: NoteId;
  language: Language;
  path: string;
  frontmatter: Frontmatter;
  /** All that a reader sees, frontmatter included. */
  passages: Passage[];
  title: Passage;
  /** Links and what components name, in the order read. */
  citations: Citation[];
  components: ReadonlySet<string>;
  /** Where a frontmatter field is. */
  placeOf(...path: PropertyKey[]): Place;
}

/** The note that `/pt/` and `/en/` show. */
export const HOME: NoteId = 'index';
