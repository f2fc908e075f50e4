import { merge } from './merge.ts';
import type { Run } from '../reports/model.ts';
import { runsIn, type Work } from './work.ts';

/** Each step may hold a large run in memory. */
const STEPS_KEPT = 20;

/** The loads, removals, imports and clearings that can be taken back. */
export class History {
  #steps: { from: Work; to: Work }[] = [];

  get canUndo(): boolean {
    return this.#steps.length > 0;
  }

  /** The latest first. */
  get runs(): Run[] {
    return this.#steps.flatMap(({ from }) => runsIn(from.runs).map(({ run }) => run)).reverse();
  }

  record(from: Work, to: Work): void {
    this.#steps = [...this.#steps, { from, to }].slice(-STEPS_KEPT);
  }

  /** The work before the last step, with all that was typed and marked since. */
  undo(current: Work): Work {
    const step = this.#steps.pop();
    if (!step) return current;
    return { ...step.from, notes: merge(step.to.notes, current.notes, step.from.notes) };
  }
}
