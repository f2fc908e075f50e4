import type { Place } from '../../lab/problem.ts';
import type { Mutant } from '../../lab/program.ts';
import type { Session } from './session.ts';
import type { Setup } from './setup.ts';
import type { Words } from './words.ts';

/** What the parts of the page share. */
export interface Lab {
  root: HTMLElement;
  setup: Setup;
  words: Words;
  session: Session;
  /** The mutants of the result that shows, and the one whose story is told. */
  mutants: Mutant[];
  chosen?: Mutant;
  choose(mutant: Mutant): void;
  /** Opens a file at a line. */
  show(place: Place, options?: { focus: boolean }): void;
  notify(message: string): void;
  redraw(): void;
}

/** Sets up one part of the page, and gives the function that draws it. */
export type Section = (lab: Lab) => () => void;
