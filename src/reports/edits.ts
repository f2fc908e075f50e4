// What a change did to the source, and what the run must therefore have measured.
import type { Doubt } from './doubts.ts';
import type { Requirement } from './gate.ts';
import { groupBy } from './group.ts';
import { isJudged, type Module, type Mutant, type Unit } from './model.ts';
import type { Warning } from './problem.ts';
import { TOKENS } from './source/outline.ts';

export type LineRange = [first: number, last: number];
export const WHOLE_FILE: LineRange[] = [[0, Infinity]];

/** A source file whose code changed. */
export interface Edit {
  path: string;
  /** Absent when the run has no mutant of the file. */
  module?: Module;
  /** Its new and edited units. */
  units: Unit[];
  /** A statement outside functions was rewritten, which can change what unedited functions do. */
  rewritesStatement: boolean;
  ranges: LineRange[];
}

/** What the project's own files add to a report. Only the command has them. */
export interface Checkout {
  /** Absent when no earlier commit is known to compare with. */
  edits?: Edit[];
  flaws: Warning[];
  doubts: Doubt[];
  /** Whether a report's path, or a folder, is there. */
  has(path: string): boolean;
  /** The units of a report's file as it is now: none if it is gone, absent if that is unknown. */
  unitsOf(path: string): Unit[] | undefined;
  /** Whether a test, or any other file of code, changed. */
  codeChanged: boolean;
}

const identityOf = ({ name, code, decorated }: Unit): string => `${code} ${decorated} ${name}`;

/** A second copy of a unit is new too. */
function changedUnits(before: Unit[], after: Unit[]): Unit[] {
  const earlier = groupBy(before, identityOf);
  return after.filter((unit) => !earlier.get(identityOf(unit))?.pop());
}

export function differences(
  before: Unit[],
  after: Unit[],
): Pick<Edit, 'units' | 'rewritesStatement'> {
  const rewritesStatement = changedUnits(after, before).some(({ kind }) => kind === 'statement');
  return { units: changedUnits(before, after), rewritesStatement };
}

function isIn({ line, code, function: name }: Mutant, { place, ...unit }: Unit): boolean {
  if (!line || !place) return name !== undefined && name === unit.name;
  // Two units may share a line, or one hold another.
  const isOwn = !code?.startsWith(`${TOKENS}:`) || code === unit.code || !unit.code;
  return isOwn && line >= place.first && line <= place.last;
}

export function mutantsIn(module: Module | undefined, unit: Unit): Mutant[] {
  return module?.mutants.filter((mutant) => isIn(mutant, unit)) ?? [];
}

function touches(ranges: LineRange[], line: number, endLine = line): boolean {
  return ranges.some(([first, last]) => line <= last && endLine >= first);
}

/** The mutants on changed lines; where an edited unit has no judged one there, all of its own. */
export function mutantsOfEdit({ module, units, ranges }: Edit): Mutant[] {
  const chosen = units.flatMap((unit) => {
    const all = mutantsIn(module, unit);
    const touched = all.filter(({ line, endLine }) => !line || touches(ranges, line, endLine));
    return touched.some(isJudged) ? touched : all;
  });
  const isChosen = new Set(chosen);
  return module?.mutants.filter((mutant) => isChosen.has(mutant)) ?? [];
}

/** Each changed function must be measured, and so must something of what changed in the file. */
export function requirementsOf({ path, module, units, rewritesStatement }: Edit): Requirement[] {
  const functions = units.filter(({ kind }) => kind === 'function');
  const required = functions.map((unit): Requirement => {
    const code = unit.decorated
      ? 'decorated-function'
      : module
        ? 'function-not-measured'
        : 'not-mutated';
    const place = { path, function: unit.name, line: unit.place?.first };
    return { mutants: mutantsIn(module, unit), otherwise: { code, place } };
  });
  // A new constant is measured through the changed function that uses it.
  const statements = units.filter(({ kind }) => kind === 'statement');
  if (module && statements.length > 0 && (rewritesStatement || functions.length === 0)) {
    const place = { path, line: statements[0]?.place?.first };
    const mutants = statements.flatMap((unit) => mutantsIn(module, unit));
    required.push({ mutants, otherwise: { code: 'statement-not-measured', place } });
  }
  const ofFile: Requirement = {
    mutants: module?.mutants ?? [],
    otherwise: { code: 'not-mutated', place: { path } },
  };
  return required.length > 0 ? required : [ofFile];
}

export interface ChangedLines {
  total: number;
  withMutant: number;
  without: { path: string; lines: number[] }[];
}

/**
 * A line has a mutant when a judged one starts there: emptying a whole function says little of each
 * of its lines. Absent when the report has no line numbers.
 */
export function changedLinesOf(edits: Edit[]): ChangedLines | undefined {
  const result: ChangedLines = { total: 0, withMutant: 0, without: [] };
  for (const { path, module, units, ranges } of edits) {
    if (module?.mutants.every(({ line }) => !line) || units.some(({ place }) => !place))
      return undefined;
    const running = units.filter(({ kind }) => kind !== 'declaration');
    const lines = [...new Set(running.flatMap(({ place }) => place?.lines ?? []))]
      .filter((line) => touches(ranges, line))
      .sort((a, b) => a - b);
    const mutated = new Set(module?.mutants.filter(isJudged).map(({ line }) => line));
    const without = lines.filter((line) => !mutated.has(line));
    result.total += lines.length;
    result.withMutant += lines.length - without.length;
    if (without.length > 0) result.without.push({ path, lines: without });
  }
  return result;
}

/** As in `3-5, 9`. */
export function lineList(lines: number[]): string {
  const all = new Set(lines);
  const ranges = lines
    .filter((line) => !all.has(line - 1))
    .map((first) => {
      let last = first;
      while (all.has(last + 1)) last++;
      return last > first ? `${first}-${last}` : `${first}`;
    });
  return ranges.join(', ');
}
