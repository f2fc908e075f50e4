import { COMMON_LANGUAGE, LANGUAGES, type Language } from '../../text/language.ts';
import { HOME } from '../../notes/note.ts';
import { startOf } from '../../notes/place.ts';
import type { Fault } from '../../project/violation.ts';
import { paths, type Project } from '../../project/project.ts';
import { shownBy } from '../../project/shown.ts';
import type { Rule } from '../rule.ts';

export const flow: Rule = {
  id: 'flow',
  *run(project) {
    yield* stepsWithoutNotes(project);
    // The link that would reach a note may be in an unreadable one.
    if (project.unreadable.size > 0) return;
    for (const language of LANGUAGES) yield* unreachableNotes(project, language);
  },
};

function* stepsWithoutNotes(project: Project): Generator<Fault> {
  const file = project.dataFiles.get(paths.flow);
  if (!file) return;
  const seen = new Set<string>();
  for (const list of ['steps', 'sidePaths'] as const) {
    for (const [at, { id, notes }] of project.flow[list].entries()) {
      if (seen.has(id)) {
        const message = `Two steps have the id "${id}".`;
        yield { place: file.placeOf(list, at, 'id'), message, fix: 'Rename one of them.' };
      }
      seen.add(id);

      const place = file.placeOf(list, at, 'notes');
      if (notes.length === 0) {
        yield {
          place,
          message: `The step "${id}" has no note.`,
          fix: 'List the note that holds its evidence.',
        };
      }
      for (const note of notes) {
        if (project.notes[COMMON_LANGUAGE].get(note)?.frontmatter.steps.includes(id) !== false)
          continue;
        yield {
          place,
          message: `The step "${id}" lists the note "${note}", which does not name that step.`,
          fix: `Add "${id}" to the note's "steps", or take the note off this list.`,
        };
      }
    }
  }
}

function* unreachableNotes(project: Project, language: Language): Generator<Fault> {
  const notes = project.notes[language];
  const reached = new Set(
    notes.values().filter(({ id, frontmatter }) => id === HOME || frontmatter.group),
  );
  if (reached.size === notes.size) return;
  for (const note of reached) {
    for (const { scheme, id } of shownBy(note, project)) {
      const linked = scheme === 'note' && notes.get(id);
      if (linked) reached.add(linked);
    }
  }
  for (const note of notes.values()) {
    if (reached.has(note)) continue;
    yield {
      place: startOf(note.path),
      message: 'No reader can reach this note from the home page or the sidebar.',
      fix: `Give it a "group", or link to it, as in [text](note:${note.id}).`,
    };
  }
}
