import type { Warning } from './problem.ts';
import type { UnitKind } from './source/syntax.ts';

/** The last four are `other` in the counts. */
export const OUTCOMES = [
  'killed',
  'survived',
  'uncovered',
  'timeout',
  'error',
  'ignored',
  'pending',
  'unknown',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The code reads `lead + removed + trail`, and the mutant `lead + added + trail`. */
export interface Diff {
  lead: string;
  removed: string;
  added: string;
  trail: string;
}

export interface Mutant {
  /** Unique in its module, and the same in another run over the same code. */
  key: string;
  outcome: Outcome;
  /** What the tool calls it: mutmut's name for the mutant, or the mutator. */
  label: string;
  function?: string;
  line?: number;
  /** The last line of the code that it replaces, when that is not `line`. */
  endLine?: number;
  /** Tells it from the others of its function, wherever that moves. Absent when `key` does. */
  anchor?: string;
  /** `KIND:HASH` of the function or statement around it. Only hashes of one kind can be compared. */
  code?: string;
  /** The tests failed to judge it: a survivor that faced none, or a crash, even one called a kill. */
  unjudged?: boolean;
  /** The tool itself dropped it, because other mutants test the same code. */
  redundant?: boolean;
  /** How long its tests took, as mutmut measured it. A result from a cache repeats it. */
  seconds?: number;
  /** Kept for escapes only. */
  diff?: Diff;
}

/** A function, or a statement outside any. */
export interface Unit {
  kind: UnitKind;
  name?: string;
  decorated?: boolean;
  /** `KIND:HASH`, the same while only comments and formatting change. */
  code: string;
  /** `lines` are those that hold code which runs. mutmut's copies have no place. */
  place?: { first: number; last: number; lines: number[] };
}

export interface Module {
  /** Unique in its run, and the same whichever of the tool's formats was read. */
  id: string;
  path: string;
  /** Hashes of the code, by how each was made. Only hashes of one kind can be compared. */
  fingerprints: Record<string, string>;
  mutants: Mutant[];
  /** All of its code, mutated or not, where the report holds it. */
  units?: Unit[];
}

export interface Run {
  tool: string;
  modules: Module[];
  /** The input leaves out the killed mutants, so the total is unknown. */
  survivorsOnly?: boolean;
  /** The report says of every survivor that it faced no test. */
  survivorsUntested?: boolean;
  /** The hash of each test file as it was in the run, by path, where the report holds them. */
  testFiles?: Record<string, string>;
  /** The tool may have kept results from an earlier run. */
  incremental?: boolean;
  /** What the reading found that the counts do not show. */
  caveats?: Warning[];
}

/** As its reports name it. */
export const INFECTION = 'Infection';

export function mutantsOf(run: Run): Mutant[] {
  return run.modules.flatMap(({ mutants }) => mutants);
}

/** Whether the tests, or the lack of one, decided the outcome. */
export function isJudged({ outcome, unjudged }: Mutant): boolean {
  return !unjudged && (isCaught(outcome) || isEscape(outcome));
}

export function isCaught(outcome: Outcome): boolean {
  return outcome === 'killed' || outcome === 'timeout';
}

export function isEscape(outcome: Outcome): boolean {
  return outcome === 'survived' || outcome === 'uncovered';
}
