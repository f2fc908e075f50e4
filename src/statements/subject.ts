import { extentOf } from '../evidence/claim.ts';
import { findQuantity, type Facts, type Quantity } from '../evidence/fact.ts';
import { datasetOf, qualify, splitPart } from '../evidence/ids.ts';
import type { FactOutcome } from '../evidence/schema/fact.ts';
import type { Localized } from '../text/language.ts';

/** What a citation names, with all that its words can be held to. */
export interface Subject {
  quantity: Quantity;
  /** The fact's whole value, and which part of it `quantity` is. */
  whole: Quantity;
  part?: string | undefined;
  /** What the fact counts. The `#n` of a share counts both outcomes: see `outcomeOf`. */
  outcome?: FactOutcome | undefined;
  label?: Localized;
  /** The labels of the facts of the same kind and unit that have another value. */
  alike?: () => Localized[];
  isTarget?: boolean;
  /** Derived by subtraction, so "2 more" may be said of it. */
  isDifference?: boolean;
}

export function findSubject(facts: Facts, reference: string): Subject | undefined {
  const { id, part } = splitPart(reference);
  const [fact, quantity] = [facts.get(id), findQuantity(facts, reference)];
  if (!fact || !quantity) return undefined;
  const { spec } = fact;
  const ends = (spec.kind === 'change' ? [spec.from, spec.to] : []).map((end) =>
    findSubject(facts, qualify(end, datasetOf(id))),
  );
  const [from, to] = ends.map(outcomeOf);
  const end = part === undefined ? undefined : ends[part === 'from' ? 0 : 1];
  return {
    quantity,
    whole: fact.quantity,
    part,
    outcome: spec.outcome ?? (from === to ? from : undefined),
    label: end?.label ?? spec.label,
    alike: () => labelsAlike(facts, fact.quantity),
    isTarget: spec.target === true,
    isDifference: 'value' in spec && typeof spec.value === 'object' && 'difference' in spec.value,
  };
}

function labelsAlike(facts: Facts, own: Quantity): Localized[] {
  const value = extentOf(own)?.low;
  return [...facts.values()].flatMap(({ quantity, spec }) =>
    quantity.kind === own.kind && quantity.unit === own.unit && extentOf(quantity)?.low !== value
      ? spec.label
      : [],
  );
}

export function outcomeOf(subject: Subject | undefined): FactOutcome | undefined {
  return subject?.part === 'n' ? undefined : subject?.outcome;
}
