import type { Module, Mutant, Run } from '../reports/model.ts';
import type { Side } from '../reports/problem.ts';
import type { Language } from '../text/language.ts';

export const SIDES = ['before', 'after'] as const;
export const MARKS = ['missing-test', 'spec-gap', 'noise', 'equivalent'] as const;
export const COSTS = ['tests', 'seconds', 'tokens'] as const;
export const LAYER_COUNTS = ['planted', 'excluded', 'caught', 'controls', 'falseAlarms'] as const;

export type Mark = (typeof MARKS)[number];
export type Cost = (typeof COSTS)[number];
export type LayerCount = (typeof LAYER_COUNTS)[number];

/** Numbers are kept as typed, so that a half-typed or mistaken one is not lost. */
export type Layer = Record<LayerCount | 'name', string>;

/** What the reader types and marks. */
export interface Annotations {
  change: string;
  costs: Record<Side, Record<Cost, string>>;
  /** The language that each cost was typed in. The first release did not record it. */
  typedIn?: Partial<Record<Side, Partial<Record<Cost, Language>>>>;
  /** By `markId`. */
  marks: Record<string, Mark>;
  layers: Layer[];
}

export interface NamedRun {
  name: string;
  example?: boolean;
  run: Run;
}

export type Runs = Partial<Record<Side, NamedRun>>;

/** The reader's work as an example found it, kept until the example goes. */
export interface Aside {
  runs: Runs;
  notes: Annotations;
  /** The annotations as the example left them. What differs from these was typed since. */
  filled: Annotations;
}

/** Its keys are those of the saved format. */
export interface Work {
  runs: Runs;
  notes: Annotations;
  aside?: Aside;
}

export function emptyLayer(): Layer {
  return { name: '', planted: '', excluded: '', caught: '', controls: '', falseAlarms: '' };
}

export function emptyAnnotations(): Annotations {
  const costs = (): Record<Cost, string> => ({ tests: '', seconds: '', tokens: '' });
  return { change: '', costs: { before: costs(), after: costs() }, marks: {}, layers: [] };
}

export function emptyWork(): Work {
  return { runs: {}, notes: emptyAnnotations() };
}

export function runsIn(runs: Runs): NamedRun[] {
  return SIDES.flatMap((side) => runs[side] ?? []);
}

function swapped<Value>({ before, after }: Partial<Record<Side, Value>>): Record<Side, Value> {
  return { ...(after && { before: after }), ...(before && { after: before }) } as Record<
    Side,
    Value
  >;
}

/** A cost is its run's, so it changes sides with it. */
function swapCosts(annotations: Annotations): Annotations {
  const { costs, typedIn } = annotations;
  return { ...annotations, costs: swapped(costs), typedIn: typedIn && swapped(typedIn) };
}

export function swapSides({ runs, notes, aside }: Work): Work {
  return {
    runs: swapped(runs),
    notes: swapCosts(notes),
    aside: aside && { ...aside, filled: swapCosts(aside.filled) },
  };
}

/** A mark follows its mutant to another run of the same code, and never to edited code. */
export function markId({ id, fingerprints }: Module, { key }: Mutant): string {
  const [any = '-'] = Object.values(fingerprints);
  return `${id} ${fingerprints.syntax ?? fingerprints.text ?? any} ${key}`;
}
