import type { Claims } from '../evidence/claim.ts';
import type { Facts } from '../evidence/fact.ts';
import type { NoteId, TermId } from '../evidence/ids.ts';
import { LANGUAGES, type Language, type Localized } from '../text/language.ts';
import type { FactFault } from '../evidence/resolve.ts';
import type { Dataset } from '../evidence/schema/dataset.ts';
import type { Flow, Guide } from './schema/flow.ts';
import type { Source } from './schema/source.ts';
import type { Term } from './schema/vocabulary.ts';
import type { Names, Unit } from '../evidence/schema/vocabulary.ts';
import type { Note } from '../notes/note.ts';
import type { Passage } from '../notes/passage.ts';
import type { Document } from './document.ts';
import type { Violation } from './violation.ts';

/** A reader-facing text of a JSON file, with the keys that lead to it. */
export interface DataText {
  keys: PropertyKey[];
  passage: Passage;
}

export interface DataFile extends Document {
  texts: DataText[];
}

/** All of `data/` and `content/`, parsed. What could not be read is in `problems`. */
export interface Project {
  datasets: Map<string, Dataset>;
  facts: Facts;
  claims: Claims;
  sources: Map<string, Source>;
  terms: Map<TermId, Term>;
  flow: Flow;
  guide: Guide;
  groups: Record<string, Localized>;
  units: Record<string, Unit>;
  names: Names;
  /** Interface strings, by `area.key`. */
  strings: Record<Language, Map<string, string>>;
  notes: Record<Language, Map<NoteId, Note>>;
  /** Every JSON file that was read, by path. */
  dataFiles: Map<string, DataFile>;
  /** The paths of the files that were not. */
  unreadable: Set<string>;
  faults: FactFault[];
  problems: Violation[];
}

export const paths = {
  flow: 'data/flow.json',
  guide: 'data/guide.json',
  groups: 'data/groups.json',
  units: 'data/units.json',
  names: 'data/names.json',
  dataset: (id: string): string => `data/datasets/${id}.json`,
  source: (id: string): string => `data/sources/${id}.json`,
  term: (id: TermId): string => `content/glossary/${id}.json`,
  note: (id: NoteId, language: Language): string => `content/docs/${language}/${id}.mdx`,
};

export function allNotes({ notes }: Project): Note[] {
  return LANGUAGES.flatMap((language) => [...notes[language].values()]);
}

/** Everything that a reader sees. */
export function allPassages(project: Project): Passage[] {
  return [
    ...allNotes(project).flatMap((note) => note.passages),
    ...[...project.dataFiles.values()].flatMap((file) => file.texts.map((text) => text.passage)),
  ];
}

/** The note that holds a generated part, such as `FlowMap`; links to that part lead there. */
export function noteWith(
  project: Project,
  component: string,
  language: Language,
): Note | undefined {
  return project.notes[language].values().find((note) => note.components.has(component));
}
