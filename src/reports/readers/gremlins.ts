import { objectOf, objectsIn, positionOf, textOf } from '../input/json.ts';
import type { Outcome } from '../model.ts';
import { ReportError } from '../problem.ts';
import { modulesByFile, type Placed } from './by-file.ts';
import type { Reader } from './reader.ts';

const OUTCOME_BY_STATUS = new Map<string, Outcome>([
  ['KILLED', 'killed'],
  ['LIVED', 'survived'],
  ['NOT COVERED', 'uncovered'],
  ['TIMED OUT', 'timeout'],
  ['NOT VIABLE', 'error'],
  ['SKIPPED', 'ignored'],
  ['RUNNABLE', 'pending'],
]);

function placedIn(entry: unknown, index: number, file: string): Placed[] {
  const malformed = (part: string) =>
    new ReportError('malformed', { file, where: `files[${index}].${part}` });
  const { file_name: name, mutations } = objectOf(entry);
  const path = textOf(name)?.replaceAll('\\', '/');
  if (!path) throw malformed('file_name');
  if (!Array.isArray(mutations)) throw malformed('mutations');
  const found = mutations.map(objectOf).map((mutation, at) => {
    const [type, status] = [textOf(mutation.type), textOf(mutation.status)];
    const [line, column] = [positionOf(mutation.line), positionOf(mutation.column)];
    if (!type || !status || !line || !column) throw malformed(`mutations[${at}]`);
    return { type, status, line, column };
  });
  found.sort((a, b) => a.line - b.line || a.column - b.column || (a.type < b.type ? -1 : 1));
  // The report names no function, so a mutant is anchored by its order in the file.
  return found.map(({ type, status, line, column }, order) => {
    const label = `${type} ${line}:${column}`;
    const outcome = OUTCOME_BY_STATUS.get(status) ?? 'unknown';
    const anchor = `${order} ${type} ${column}`;
    return { path, mutant: { key: label, outcome, label, line, anchor } };
  });
}

/** The file of `gremlins unleash --output`. Its totals leave mutants out, so they are not read. */
export const gremlins: Reader = {
  names: /\.json$/i,
  // A tool that sorts the keys puts the files first.
  recognizes: ({ text }) =>
    /"go_module"\s*:|"file_name"\s*:\s*"[^"]*",\s*"mutations"/.test(text.slice(0, 4000)),
  read(file) {
    const [report = {}, second] = objectsIn(file);
    if (second) throw new ReportError('several-runs', { files: file.name });
    if (!Array.isArray(report.files)) {
      throw new ReportError('malformed', { file: file.name, where: 'files' });
    }
    const placed = report.files.flatMap((entry, index) => placedIn(entry, index, file.name));
    return {
      tool: 'Gremlins',
      modules: modulesByFile(placed),
      root: textOf(report.go_module),
    };
  },
};
