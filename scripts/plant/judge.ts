import { findProblems, RULES } from '../../src/check/check.ts';
import { createContext } from '../../src/check/rule.ts';
import { findQuantity } from '../../src/evidence/fact.ts';
import { parseEntry } from '../../src/project/entry.ts';
import { loadProject, type Files } from '../../src/project/load.ts';
import { allNotes, type Project } from '../../src/project/project.ts';
import { shownBy } from '../../src/project/shown.ts';
import type { Violation } from '../../src/project/violation.ts';
import type { Fate, Plant } from './plant.ts';
import { isTrueOf } from './truth.ts';

const DIGITS_CHANGED = ['off-by-one', 'digits-swapped', 'separator', 'k-and-n-swapped'];

/** Gives a function that makes one plant in memory, runs the rules, and says what came of it. */
export function createJudge(files: Files): (plant: Plant) => Fate {
  const entries = new Map([...files].map(([path, text]) => [path, parseEntry(path, text)]));
  const load = (changed: Files): Project =>
    loadProject(
      new Map([...files, ...changed]),
      (path, text) => (!changed.has(path) && entries.get(path)) || parseEntry(path, text),
    );
  const sound = load(new Map());
  const context = createContext(sound);
  const keyOf = ({ place, message }: Violation): string => `${place().path} ${message}`;
  const known = new Set(findProblems(sound, context).map(keyOf));
  const isNew = (violation: Violation): boolean => !known.has(keyOf(violation));
  const drawn = drawnIn(sound);

  return ({ kind, edits, citation }) => {
    const changed = new Map<string, string>();
    for (const { path, start, end, text } of edits.toSorted((a, b) => b.start - a.start)) {
      const before = changed.get(path) ?? files.get(path) ?? '';
      changed.set(path, before.slice(0, start) + text + before.slice(end));
    }
    const project = load(changed);

    if (kind === 'stored-value') {
      if (findProblems(project, createContext(project, context.lexers)).some(isNew))
        return 'caught';
      return drawnIn(project) === drawn ? 'escaped' : 'redrawn';
    }
    // No fact changed, so only the changed files' text needs reading again.
    const passages = [
      ...allNotes(project).flatMap((note) => (changed.has(note.path) ? note.passages : [])),
      ...[...changed.keys()].flatMap(
        (path) => project.dataFiles.get(path)?.texts.map((text) => text.passage) ?? [],
      ),
    ];
    // With both languages changed, a slip in pairing them must not count as a catch.
    const rules = RULES.filter(({ id }) => id !== 'parity' || edits.length === 1);
    if (findProblems(project, { ...context, passages }, rules).some(isNew)) return 'caught';

    const quantity = citation && findQuantity(project.facts, citation.target.replace(/^fact:/, ''));
    const isTrue = quantity && isTrueOf(citation.label, citation.language, quantity);
    return isTrue && DIGITS_CHANGED.includes(kind) ? 'still-true' : 'escaped';
  };
}

/** The values of the charts and tables that notes show. */
function drawnIn(project: Project): string {
  const values = allNotes(project).flatMap((note) => {
    const citations = note.citations.filter(
      ({ scheme }) => scheme === 'chart' || scheme === 'table',
    );
    return shownBy({ ...note, citations, components: new Set() }, project).map(
      ({ scheme, id }) => scheme === 'fact' && findQuantity(project.facts, id),
    );
  });
  return JSON.stringify(values);
}
