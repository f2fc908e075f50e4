import { hash } from '../reports/hash.ts';
import { isEscape, type Module, type Mutant, type Run } from '../reports/model.ts';
import { twinsOf, type Placed } from './twins.ts';
import { runsIn, type Annotations, type Runs, type Work } from './work.ts';

type Marks = Annotations['marks'];

const RETIRED_KEPT = 10;

const editions = new WeakMap<Module, string>();

/** Tells one state of a module's code from another. With no hash, by lines and escapes. */
function editionOf(module: Module): string {
  let edition = editions.get(module);
  if (edition === undefined) {
    const hashes = Object.entries(module.fingerprints).sort();
    const keys = module.mutants.map(({ key, line, outcome }) =>
      hashes.length === 0 ? [key, line, isEscape(outcome) && outcome].join() : key,
    );
    edition = `${module.id} @${hash(JSON.stringify([hashes, keys.sort()]))}`;
    editions.set(module, edition);
  }
  return edition;
}

/** Names one mutant of one edition of its module. A mark reaches any other only as a copy. */
export function markId(module: Module, { key }: Mutant): string {
  return `${editionOf(module)} ${key}`;
}

const idOf = ({ module, mutant }: Placed): string => markId(module, mutant);

/** The modules of `run` that have a mark in any edition. An unmarked one records a mark taken off. */
function markedPart(run: Run, marks: Marks): Run {
  const ids = new Set(Object.keys(marks).map((id) => id.replace(/ @\w+ .*/s, '')));
  return { ...run, modules: run.modules.filter(({ id }) => ids.has(id)) };
}

/** Gives each escape of `run` the mark of its twin in the first earlier run that has one. */
export function carryMarks(marks: Marks, run: Run, onPage: Run[], retired: Run[]): Marks {
  const carried = { ...marks };
  const settled = new Set<Mutant>();
  const seenWithCode = new Set<Module>();
  for (const donor of [...onPage, ...retired]) {
    const marked = new Set(markedPart(donor, marks).modules);
    if (marked.size === 0) continue;
    const { twins, compared } = twinsOf(donor, run);
    for (const { before, after, byName } of twins) {
      // A retired run lacks its unmarked files, so code that seems to have moved may be their copy.
      const mayBeCopy = before.module.id !== after.module.id && retired.includes(donor);
      if (!marked.has(before.module) || mayBeCopy) continue;
      // A likeness of names does not overrule what a later run's code showed.
      if (settled.has(after.mutant) || (byName && seenWithCode.has(after.module))) continue;
      settled.add(after.mutant);
      const mark = marks[idOf(before)];
      if (mark) carried[idOf(after)] = mark;
    }
    for (const module of compared) seenWithCode.add(module);
  }
  return carried;
}

/** `work.retired`, after what is needed to pass on the marks of the runs that `next` lacks. */
export function retire(work: Work, next: Runs): Run[] {
  const staying = runsIn(next);
  const leaving = runsIn(work.runs)
    .filter((named) => !staying.includes(named))
    .map(({ run }) => markedPart(run, work.notes.marks))
    .map(({ tool, survivorsOnly, modules }) => ({
      tool,
      survivorsOnly,
      modules: modules.map((module) => ({
        ...module,
        units: undefined,
        mutants: module.mutants.map((mutant) => ({ ...mutant, diff: undefined })),
      })),
    }));
  const seen = new Set<string>();
  return [...leaving.reverse(), ...(work.retired ?? [])]
    .filter(({ modules }) => {
      const name = modules.map(editionOf).join();
      return modules.length > 0 && !seen.has(name) && seen.add(name);
    })
    .slice(0, RETIRED_KEPT);
}

const mirrors = new WeakMap<Runs, Map<string, string>>();

/** Each escape's id, to that of its twin in the other run. */
function mirrorOf(runs: Runs): Map<string, string> {
  let mirror = mirrors.get(runs);
  if (!mirror) {
    const twins = runs.before && runs.after ? twinsOf(runs.before.run, runs.after.run).twins : [];
    const pairs = twins.map(({ before, after }) => [idOf(before), idOf(after)] as const);
    mirror = new Map([...pairs, ...pairs.map(([before, after]) => [after, before] as const)]);
    mirrors.set(runs, mirror);
  }
  return mirror;
}

/** `edited`, with each edit since `base` made to the same escape in the other run too. */
export function mirrorMarks(base: Marks, edited: Marks, runs: Runs): Marks {
  const mirrored = { ...edited };
  for (const id of Object.keys({ ...base, ...edited })) {
    const mark = edited[id];
    const twin = mark !== base[id] && mirrorOf(runs).get(id);
    if (twin && mark) mirrored[twin] = mark;
    else if (twin) Reflect.deleteProperty(mirrored, twin);
  }
  return mirrored;
}
