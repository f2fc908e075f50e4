// The note and the costs are about one project, that of the run that was loaded last.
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

const known = new WeakMap<NamedRun, Set<string>>();

function namesOf(run: NamedRun): Set<string> {
  const names = known.get(run) ?? new Set(namesIn(run));
  known.set(run, names);
  return names;
}

function hasAny(run: NamedRun, names: Iterable<string> = []): boolean {
  return [...names].some((name) => namesOf(run).has(name));
}

/** A sample of the runs' functions, by which their project is known again. */
export function subjectOf(runs: NamedRun[]): string[] {
  return [...new Set(runs.flatMap((run) => [...namesOf(run)].slice(0, NAMES_KEPT)))];
}

/** The runs of the same project as `lead`. Halfway through a change of project, the page has two. */
export function projectOf(runs: Runs, lead: NamedRun | undefined): NamedRun[] {
  return runsIn(runs).filter((run) => run === lead || (lead && hasAny(run, namesOf(lead))));
}

/** The runs that `account` is about or, if it is about none of them, the first project's. */
export function runsAbout({ subject }: Account, runs: Runs): NamedRun[] {
  const all = runsIn(runs);
  return projectOf(runs, all.find((run) => hasAny(run, subject)) ?? all[0]);
}

export function isSameProject(a: Account, b: Account): boolean {
  return a.subject?.some((name) => b.subject?.includes(name)) ?? false;
}

export function accountOf({ change, costs, typedIn, subject }: Account): Account {
  return { change, costs, typedIn, subject };
}

/** The annotations, with the account of `project`, which is some or all of `runs`. */
export function withAccountFor(notes: Annotations, runs: Runs, project: NamedRun[]): Annotations {
  if (project.length === 0) return notes;
  const fits = ({ subject }: Account): boolean => project.some((run) => hasAny(run, subject));
  const isBlank = isBlankAccount(notes);
  // What was typed before any run is about the first one.
  if (!isBlank && !notes.subject?.length) return { ...notes, subject: subjectOf(project) };
  if (!isBlank && fits(notes)) return notes;
  // With two projects on the page, even a blank account must say which it is about.
  const subject = project.length < runsIn(runs).length ? subjectOf(project) : undefined;
  const others = [...(isBlank ? [] : [accountOf(notes)]), ...(notes.otherAccounts ?? [])];
  const found = others.find(fits);
  const otherAccounts = others.filter((account) => account !== found);
  return {
    ...notes,
    ...accountOf(found ?? { ...emptyAccount(), subject }),
    otherAccounts: otherAccounts.length > 0 ? otherAccounts : undefined,
  };
}
