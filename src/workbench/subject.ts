// The note and the costs are about one project. They leave the page with it, and return with it.
import { hash } from '../reports/hash.ts';
import { emptyAccount, isBlankAccount, runsIn } from './work.ts';
import type { Account, Annotations, NamedRun, Runs } from './work.ts';

/** Enough that a later run still has one of them. */
const NAMES_KEPT = 50;

function namesIn({ run, example, lab }: NamedRun): string[] {
  // The lab starts from an example's project, and its tests are the reader's.
  if (example) return [lab ? 'lab' : `example ${run.tool}`];
  const names = run.modules.flatMap(({ id, mutants }) => {
    const functions = new Set(mutants.flatMap((mutant) => mutant.function ?? []));
    // A path alone says little: most projects have a `src/index.ts`.
    return functions.size > 0 ? [...functions].map((name) => hash(`${id} ${name}`)) : hash(id);
  });
  return names.sort();
}

const subjects = new WeakMap<Runs, string[]>();

/** A sample of the runs' functions, by which their project is known again. */
export function subjectOf(runs: Runs): string[] {
  const subject = subjects.get(runs) ?? [
    ...new Set(runsIn(runs).flatMap((run) => namesIn(run).slice(0, NAMES_KEPT))),
  ];
  subjects.set(runs, subject);
  return subject;
}

export function accountOf({ change, costs, typedIn, subject }: Account): Account {
  return { change, costs, typedIn, subject };
}

/** The annotations, with the account that belongs to `runs`. */
export function withAccountFor(notes: Annotations, runs: Runs): Annotations {
  const names = new Set(runsIn(runs).flatMap(namesIn));
  const fits = ({ subject = [] }: Account): boolean => subject.some((name) => names.has(name));
  const isBlank = isBlankAccount(notes);
  // What was typed before any run is about the first one.
  if (!isBlank && !notes.subject?.length) return { ...notes, subject: subjectOf(runs) };
  if (!isBlank && fits(notes)) return notes;
  const others = [...(isBlank ? [] : [accountOf(notes)]), ...(notes.otherAccounts ?? [])];
  const found = others.find(fits);
  const otherAccounts = others.filter((account) => account !== found);
  return {
    ...notes,
    ...accountOf(found ?? emptyAccount()),
    otherAccounts: otherAccounts.length > 0 ? otherAccounts : undefined,
  };
}
