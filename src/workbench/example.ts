import type { Side } from '../reports/problem.ts';
import { merge } from './merge.ts';
import { emptyAnnotations, runsIn, SIDES } from './work.ts';
import type { Annotations, Aside, Runs, Work } from './work.ts';

/** What an example says that it changed, and how many tests each of its runs has. */
export interface ExampleFacts {
  change: string;
  tests: Record<Side, string>;
}

/** The first release filled these in, and kept no record of having done so. */
const FIRST_RELEASE = {
  changes: [
    'Added tests of limits and invalid input',
    'Novos testes de limites e entradas inválidas',
  ],
  tests: { before: '6', after: '31' },
};

export function isExample({ runs }: Work): boolean {
  return runsIn(runs).some(({ example }) => example);
}

function filledWith({ change, tests }: ExampleFacts): Annotations {
  const filled = { ...emptyAnnotations(), change };
  for (const side of SIDES) filled.costs[side].tests = tests[side];
  return filled;
}

function asideOf({ aside, notes }: Work): Aside {
  const change = FIRST_RELEASE.changes.includes(notes.change) ? notes.change : '';
  const filled = filledWith({ change, tests: FIRST_RELEASE.tests });
  return aside ?? { runs: {}, notes: emptyAnnotations(), filled };
}

/** The reader's own work: what the example set aside, with all that was typed since. */
export function withoutExample(work: Work): Work {
  if (!isExample(work)) return work;
  const { runs, notes, filled } = asideOf(work);
  return { runs, notes: merge(filled, work.notes, notes) };
}

export function withExample(work: Work, runs: Runs, facts: ExampleFacts): Work {
  const own = withoutExample(work);
  const filled = filledWith(facts);
  // Marks and layers are never an example's, so they stay on the page.
  const { marks, layers } = own.notes;
  return {
    runs,
    notes: { ...filled, marks, layers },
    aside: { runs: own.runs, notes: { ...own.notes, marks: {}, layers: [] }, filled },
  };
}
