import type { Language } from '../text/language.ts';
import type { Scheme } from '../notes/citation.ts';
import type { Note } from '../notes/note.ts';
import { buildGraph } from '../project/graph.ts';
import type { Step } from '../project/schema/flow.ts';
import { getProject, perProject } from './project.ts';

/** What pages need to know of each other, indexed once for each language. */
export const getCatalog = perProject((language: Language) => {
  const project = getProject();
  const notes = project.notes[language];
  const byOrder = [...notes.values()].sort((a, b) => a.frontmatter.order - b.frontmatter.order);
  const members = Map.groupBy(byOrder, (note) => note.frontmatter.group);
  const groups = Object.entries(project.groups)
    .map(([id, label]) => ({ id, label, notes: members.get(id) ?? [] }))
    .filter((group) => group.notes.length > 0);
  const ranks = new Map(groups.flatMap(({ notes }) => notes).map((note, rank) => [note, rank]));
  const citedBy = buildGraph(project, language);
  return {
    notes,
    groups,
    /** The notes that show or link to any of `targets`, in the order of the sidebar. */
    citing: (...targets: [Scheme, string][]): Note[] =>
      [...new Set(targets.flatMap((target) => citedBy(...target)))].sort(
        (a, b) => (ranks.get(a) ?? -1) - (ranks.get(b) ?? -1),
      ),
  };
});

/** The step whose main note this is, with its number. */
export function stepOf({ id }: Note): (Step & { number: number }) | undefined {
  return getProject()
    .flow.steps.map((step, at) => ({ ...step, number: at + 1 }))
    .find(({ notes }) => notes[0] === id);
}

/** A step's main note goes by the step's name, so that the step has no other. */
export function shortName(note: Note): string {
  const { sidebar, title } = note.frontmatter;
  return stepOf(note)?.title[note.language] ?? sidebar?.label ?? title;
}

/** The terms that a note cites, in the order read. */
export function termsOf({ citations }: Note): string[] {
  return [...new Set(citations.filter(({ scheme }) => scheme === 'term').map(({ id }) => id))];
}
