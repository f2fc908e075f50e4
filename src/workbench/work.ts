import type { Run } from '../reports/model.ts';
import type { Side } from '../reports/problem.ts';
import type { Language } from '../text/language.ts';

export const SIDES = ['before', 'after'] as const;
export const PIECES = ['own', 'example'] as const;
export const MARKS = ['missing-test', 'spec-gap', 'noise', 'equivalent'] as const;
export const COSTS = ['tests', 'seconds', 'tokens'] as const;
export const LAYER_COUNTS = ['planted', 'excluded', 'caught', 'controls', 'falseAlarms'] as const;

export type Piece = (typeof PIECES)[number];
export type Mark = (typeof MARKS)[number];
export type Cost = (typeof COSTS)[number];
export type LayerCount = (typeof LAYER_COUNTS)[number];

/** Numbers are kept as typed, so that a half-typed or mistaken one is not lost. */
export type Layer = Record<LayerCount | 'name', string>;

/** What the reader says of a change, and what it cost. */
export interface Account {
  change: string;
  costs: Record<Side, Record<Cost, string>>;
  /** The language that each cost was typed in. The first release did not record it. */
  typedIn?: Partial<Record<Side, Partial<Record<Cost, Language>>>>;
  /** The project that it is about: see `subjectOf`. */
  subject?: string[];
}

/** What the reader types and marks. */
export interface Annotations extends Account {
  /** Those of projects that have no run on the page. */
  otherAccounts?: Account[];
  /** By `markId`. */
  marks: Record<string, Mark>;
  layers: Layer[];
}

export interface NamedRun {
  name: string;
  /** One of the site's examples, or a run of the lab. */
  example?: boolean;
  lab?: boolean;
  run: Run;
}

export type Runs = Partial<Record<Side, NamedRun>>;

/** Its keys are those of the saved format. */
export interface Work {
  runs: Runs;
  notes: Annotations;
  /** The marked modules of runs that left the page, the latest first, to pass their marks on. */
  retired?: Run[];
}

/** The reader's own work and, apart from it, the latest example. */
export interface Desk extends Record<Piece, Work> {
  shown: Piece;
}

export function emptyLayer(): Layer {
  return { name: '', planted: '', excluded: '', caught: '', controls: '', falseAlarms: '' };
}

export function emptyAccount(): Account {
  const costs = (): Record<Cost, string> => ({ tests: '', seconds: '', tokens: '' });
  return { change: '', costs: { before: costs(), after: costs() } };
}

export function emptyAnnotations(): Annotations {
  return { ...emptyAccount(), marks: {}, layers: [] };
}

export function emptyWork(): Work {
  return { runs: {}, notes: emptyAnnotations() };
}

export function runsIn(runs: Runs): NamedRun[] {
  return SIDES.flatMap((side) => runs[side] ?? []);
}

export function isExample({ runs }: Work): boolean {
  return runsIn(runs).some(({ example }) => example);
}

export function isBlankAccount({ change, costs }: Account): boolean {
  return change === '' && SIDES.every((side) => COSTS.every((cost) => costs[side][cost] === ''));
}

export function isEmpty({ runs, notes }: Work): boolean {
  const kept = [runsIn(runs), notes.layers, Object.keys(notes.marks), notes.otherAccounts ?? []];
  return isBlankAccount(notes) && kept.every(({ length }) => length === 0);
}
