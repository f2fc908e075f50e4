import type { Side } from '../../reports/problem.ts';
import type { Phrasebook } from '../../workbench/phrasebook.ts';
import type { AnalysisView, View } from '../../workbench/view.ts';
import type { Annotations, Piece } from '../../workbench/work.ts';
import type { Ask } from './connect.ts';

/** What the sections of the page share. */
export interface Bench {
  root: HTMLElement;
  phrasebook: Phrasebook;
  ask: Ask;
  piece: Piece;
  freeSide: Side;
  analysis: AnalysisView;
  annotations: Annotations;
  /** `edit` changes the annotations in place. */
  annotate(edit: (annotations: Annotations) => void): void;
  /** Says whether the task succeeded. `at` holds the parts `progress` and `error`. */
  perform(at: HTMLElement, task: () => Promise<View | undefined>): Promise<boolean>;
}

/** Sets a section up, and returns how to draw what has changed. */
export type Section = (bench: Bench) => { drawAnalysis?(): void; drawAnnotations?(): void };
