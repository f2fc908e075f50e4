import type { Note } from '../../notes/note.ts';
import type { Step } from '../../project/schema/flow.ts';

/** The group whose pages sum up the others. */
export const SUMMARIES = 'start';

/** The groups that a reader comes for: the answer, the workflow, their own tests. They start open. */
export const JOURNEYS = [SUMMARIES, 'flow', 'measure'];

export interface SidebarItem {
  note: Note;
  /** The number of the step whose main note this is. */
  step?: number;
  /** Whether it is another note of the step above it. */
  under?: true;
}

/** A group's notes in the order given, except that a step's other notes follow its main one. */
export function entriesOf(notes: Note[], steps: Pick<Step, 'notes'>[]): SidebarItem[] {
  const byId = new Map(notes.map((note) => [note.id, note]));
  const led = new Map<Note, SidebarItem[]>();
  const placed = new Set<Note>();
  for (const [at, step] of steps.entries()) {
    const [main, ...others] = step.notes.map((id) => byId.get(id));
    if (!main || placed.has(main)) continue;
    const under = others.filter((note): note is Note => note !== undefined && !placed.has(note));
    for (const note of [main, ...under]) placed.add(note);
    led.set(main, [
      { note: main, step: at + 1 },
      ...under.map((note): SidebarItem => ({ note, under: true })),
    ]);
  }
  return notes.flatMap((note) => led.get(note) ?? (placed.has(note) ? [] : { note }));
}
