import { splitPart, type FactId } from './ids.ts';
import type { FactSpec } from './schema/fact.ts';
import type { Interval } from './wilson.ts';

export type Approximation = FactSpec['approximate'];

export type Direction = 'up' | 'down';

interface Measure {
  unit?: string | undefined;
  approximate?: Approximation;
  direction?: Direction | undefined;
}

export interface Count extends Measure {
  kind: 'count';
  value: number;
}

/** `value` is in percent: 95 for 95%. */
export interface Percent extends Measure {
  kind: 'percent';
  value: number;
}

export interface Share extends Measure {
  kind: 'share';
  k: number;
  n: number;
  /** Only a sample has one. */
  interval?: Interval | undefined;
}

export interface Change extends Measure {
  kind: 'change';
  from: Count | Percent;
  to: Count | Percent;
}

/** A stored range of counts, or the `#interval` of a share, in percent. */
interface Range extends Measure {
  kind: 'range';
  low: Count | Percent;
  high: Count | Percent;
}

export interface CalendarDate extends Measure {
  kind: 'date';
  day?: number | undefined;
  month: number;
  year?: number | undefined;
}

/** What a citation is compared with: a fact's value, or one part of it. */
export type Quantity = Count | Percent | Share | Change | Range | CalendarDate;

export interface Fact {
  id: FactId;
  /** As written in the dataset: label, flags, sampling and derivation. */
  spec: FactSpec;
  quantity: Quantity;
  /** The facts that it is directly derived from. */
  inputs: FactId[];
  /** The counts of the site's own data that it is directly derived from. */
  tallies: ReadonlyMap<string, number>;
}

/** The parts that can be named after `#`. */
export function partsOf(quantity: Quantity): Map<string, Quantity> {
  const parts = new Map<string, Quantity>();
  const { unit, approximate } = quantity;
  if (quantity.kind === 'share') {
    parts.set('k', { kind: 'count', value: quantity.k, unit, approximate });
    // In "about 17 of 23" only the 17 is approximate.
    parts.set('n', { kind: 'count', value: quantity.n, unit });
    if (quantity.interval) {
      const low: Percent = { kind: 'percent', value: quantity.interval.low * 100 };
      const high: Percent = { kind: 'percent', value: quantity.interval.high * 100 };
      parts.set('low', low).set('high', high).set('interval', { kind: 'range', low, high });
    }
  } else if (quantity.kind === 'range') {
    parts.set('low', quantity.low).set('high', quantity.high);
  } else if (quantity.kind === 'change') {
    parts.set('from', quantity.from).set('to', quantity.to);
  }
  return parts;
}

export type Facts = ReadonlyMap<FactId, Fact>;

/** The value of `test-net.caught` or `test-net.caught#k`; nothing when it does not exist. */
export function findQuantity(facts: Facts, reference: string): Quantity | undefined {
  const { id, part } = splitPart(reference);
  const quantity = facts.get(id)?.quantity;
  return quantity && part !== undefined ? partsOf(quantity).get(part) : quantity;
}

/** Whether the dataset holds a value of this fact, and not only a way to derive it. */
export function isStored(spec: FactSpec): boolean {
  return Object.entries(spec).some(
    ([field, value]) => field !== 'decimals' && typeof value === 'number',
  );
}
