import { isSame, merge } from './merge.ts';
import { accountOf, runsAbout, withAccountFor } from './subject.ts';
import { PIECES, type Desk, type Work } from './work.ts';

/** Each step may hold a large run in memory. */
const STEPS_KEPT = 20;

/** The work before a step, with all that was typed and marked since. */
function reverted(from: Work, to: Work, current: Work): Work {
  if (from === to) return current;
  const notes = merge(to.notes, current.notes, from.notes);
  // What was typed since is about another project, so it must not be written over this one's.
  if (to.notes.otherAccounts?.some((account) => isSame(account, accountOf(from.notes)))) {
    Object.assign(notes, accountOf(current.notes), { otherAccounts: current.notes.otherAccounts });
  }
  return { ...from, notes: withAccountFor(notes, from.runs, runsAbout(from.notes, from.runs)) };
}

/** The loads, removals, imports and clearings that can be taken back. */
export class History {
  #steps: { from: Desk; to: Desk }[] = [];

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  record(from: Desk, to: Desk): void {
    this.#steps = [...this.#steps, { from, to }].slice(-STEPS_KEPT);
  }

  undo(current: Desk): Desk {
    const step = this.#steps.pop();
    if (!step) return current;
    const desk = { ...step.from };
    for (const piece of PIECES) desk[piece] = reverted(desk[piece], step.to[piece], current[piece]);
    return desk;
  }
}
