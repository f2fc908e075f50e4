import { datasetOf } from '../evidence/ids.ts';
import type { Language } from '../text/language.ts';
import type { Scheme } from '../notes/citation.ts';
import type { Note } from '../notes/note.ts';
import type { Project } from './project.ts';
import { shownBy } from './shown.ts';

/** The notes that show or link to something. A dataset is shown through its facts and figures. */
export type CitedBy = (scheme: Scheme, id: string) => Note[];

/** Indexes one language's notes once, so that each look-up is immediate. */
export function buildGraph(project: Project, language: Language): CitedBy {
  const index = new Map<string, Set<Note>>();
  for (const note of project.notes[language].values()) {
    const add = (key: string): unknown =>
      index.set(key, (index.get(key) ?? new Set<Note>()).add(note));
    for (const { scheme, id } of shownBy(note, project)) {
      if (scheme !== 'note' || id !== note.id) add(`${scheme}:${id}`);
      if (['fact', 'chart', 'table'].includes(scheme)) add(`dataset:${datasetOf(id)}`);
    }
  }
  return (scheme, id) => [...(index.get(`${scheme}:${id}`) ?? [])];
}
