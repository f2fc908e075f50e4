// What each of the reader's actions does to one piece of work.
import type { Side } from '../reports/problem.ts';
import { carryMarks, mirrorMarks, retire } from './marks.ts';
import { isSame, merge } from './merge.ts';
import {
  accountOf,
  isSameProject,
  projectOf,
  runsAbout,
  subjectOf,
  withAccountFor,
} from './subject.ts';
import { upgradeMarks } from './upgrade.ts';
import { emptyAnnotations, isBlankAccount, runsIn, SIDES } from './work.ts';
import type { Annotations, Layer, NamedRun, Runs, Work } from './work.ts';

/** What an example says that it changed, and how many tests each of its runs has. */
export interface ExampleFacts {
  change: string;
  tests: Record<Side, string>;
}

/** Puts `runs` on the page. A new one takes the marks of the runs that were there before it. */
export function withRuns(work: Work, runs: Runs): Work {
  let { marks } = work.notes;
  let loaded: NamedRun | undefined;
  for (const side of SIDES) {
    const named = runs[side];
    if (!named || named === work.runs[side]) continue;
    const onPage = [work.runs[side] ?? [], runsIn(work.runs)].flat().map(({ run }) => run);
    marks = upgradeMarks(marks, [named.run]);
    marks = carryMarks(marks, named.run, [...new Set(onPage)], work.retired ?? []);
    loaded = named;
  }
  const project = loaded ? projectOf(runs, loaded) : runsAbout(work.notes, runs);
  const notes = withAccountFor(work.notes, runs, project);
  return { runs, notes: { ...notes, marks }, retired: retire(work, runs) };
}

/** Fills in an example's note and costs, unless the reader has typed there. */
export function withFacts(work: Work, { change, tests }: ExampleFacts, stock: string[]): Work {
  const notes = structuredClone(work.notes);
  const isBlank = isBlankAccount(notes);
  if (isBlank || stock.includes(notes.change)) notes.change = change;
  for (const side of isBlank ? SIDES : []) notes.costs[side].tests = tests[side];
  return { ...work, notes: { ...notes, subject: subjectOf(runsIn(work.runs)) } };
}

/** Applies the edit that leads from `base` to `edited`, and leaves all else as it is by now. */
export function withEdit(work: Work, base: Annotations, edited: Annotations): Work {
  const marks = mirrorMarks(base.marks, edited.marks, work.runs);
  const notes = merge(base, { ...edited, marks }, work.notes);
  if (isSame(accountOf(base), accountOf(edited))) return { ...work, notes };
  // A keystroke may arrive after the run of another project that it waited for.
  const left = notes.otherAccounts?.find((account) => isSameProject(account, base));
  if (left && !isSameProject(base, work.notes)) {
    const typed = accountOf(merge(base, edited, { ...emptyAnnotations(), ...left }));
    notes.otherAccounts = notes.otherAccounts?.map((one) => (one === left ? typed : one));
    return { ...work, notes: { ...notes, ...accountOf(work.notes) } };
  }
  const project = runsAbout(notes, work.runs);
  if (project.length > 0) notes.subject = subjectOf(project);
  return { ...work, notes };
}

export function withLayers(work: Work, layers: Layer[]): Work {
  return { ...work, notes: { ...work.notes, layers } };
}

function swapped<Value>({ before, after }: Partial<Record<Side, Value>>): Record<Side, Value> {
  return { ...(after && { before: after }), ...(before && { after: before }) } as Record<
    Side,
    Value
  >;
}

/** A cost is its run's, so it changes sides with it. */
export function swapSides(work: Work): Work {
  const { costs, typedIn } = work.notes;
  const notes = { ...work.notes, costs: swapped(costs), typedIn: typedIn && swapped(typedIn) };
  return { ...work, runs: swapped(work.runs), notes };
}
