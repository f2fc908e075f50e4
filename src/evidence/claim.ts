import { tidy } from '../text/numbers.ts';
import { findQuantity, type Facts, type Quantity } from './fact.ts';
import { qualify } from './ids.ts';
import type { ClaimSpec, RelationKind } from './schema/claim.ts';
import type { Dataset } from './schema/dataset.ts';

export interface Relation {
  kind: RelationKind;
  /** Full references. Only `sameOrder` has more than one list. */
  lists: string[][];
  /** `unknown`: a fact is missing. `unfit`: its facts cannot stand in this relation. */
  verdict: 'true' | 'false' | 'unknown' | 'unfit';
}

/** The relations of each claim, by `dataset.key`. */
export type Claims = ReadonlyMap<string, Relation[]>;

export function resolveClaims(datasets: ReadonlyMap<string, Dataset>, facts: Facts): Claims {
  return new Map(
    [...datasets].flatMap(([dataset, { claims }]) =>
      Object.entries(claims).map(
        ([key, spec]) => [qualify(key, dataset), relationsOf(spec, dataset, facts)] as const,
      ),
    ),
  );
}

function relationsOf(spec: ClaimSpec, dataset: string, facts: Facts): Relation[] {
  return [spec]
    .flat()
    .flatMap((relations) => Object.entries(relations) as [RelationKind, string[] | string[][]][])
    .map(([kind, given]) => {
      const lists = (kind === 'sameOrder' ? (given as string[][]) : [[given].flat(2)]).map((list) =>
        list.map((reference) => qualify(reference, dataset)),
      );
      const quantities = lists.map((list) => list.flatMap((id) => findQuantity(facts, id) ?? []));
      const isKnown = quantities.flat().length === lists.flat().length;
      return { kind, lists, verdict: isKnown ? judge(kind, quantities) : 'unknown' };
    });
}

/** The values that a quantity covers: one, or a range. A share counts as its percentage. */
export interface Extent {
  low: number;
  high: number;
  isRate: boolean;
}

export function extentOf(quantity: Quantity): Extent | undefined {
  if (quantity.kind === 'change' || quantity.kind === 'date') return undefined;
  if (quantity.kind === 'range') {
    const { low, high } = quantity;
    return { low: low.value, high: high.value, isRate: low.kind === 'percent' };
  }
  const value = tidy(quantity.kind === 'share' ? (100 * quantity.k) / quantity.n : quantity.value);
  return { low: value, high: value, isRate: quantity.kind !== 'count' };
}

export const COMPARISONS = {
  less: (a, b) => a.high < b.low,
  more: (a, b) => a.low > b.high,
  equal: (a, b) => a.low === b.low && a.high === b.high,
  near: (a, b) => tidy(Math.max(a.high - b.low, b.high - a.low)) <= tidy(b.high / 10),
  atMost: (a, b) => a.high <= b.low,
  atLeast: (a, b) => a.low >= b.high,
  overlap: (a, b) => a.low <= b.high && b.low <= a.high,
} satisfies Record<string, (a: Extent, b: Extent) => boolean>;

function judge(kind: RelationKind, quantities: Quantity[][]): Relation['verdict'] {
  const measure = kind === 'overlap' ? intervalOf : extentOf;
  const lists = quantities.map((list) => list.flatMap((quantity) => measure(quantity) ?? []));
  const [extents = []] = lists;
  const [first, ...others] = extents;
  if (!first || lists.flat().length !== quantities.flat().length) return 'unfit';
  const verdict = (holds: boolean): Relation['verdict'] => (holds ? 'true' : 'false');

  if (kind === 'none') return verdict(extents.every(({ high }) => high === 0));
  if (kind === 'all' || kind === 'most') {
    if (!extents.every(({ isRate }) => isRate)) return 'unfit';
    return verdict(extents.every(({ low }) => (kind === 'all' ? low === 100 : low > 50)));
  }
  const isEven = (list: Extent[]): boolean =>
    list.length === extents.length && list.every(({ isRate }) => isRate === list[0]?.isRate);
  if (!lists.every(isEven)) return 'unfit';
  if (kind === 'sameOrder') return verdict(new Set(lists.map(ranking)).size === 1);
  return verdict(others.every((other) => COMPARISONS[kind](first, other)));
}

export function intervalOf(quantity: Quantity): Extent | undefined {
  const interval = quantity.kind === 'share' ? quantity.interval : undefined;
  return interval && { ...interval, isRate: true };
}

function ranking(list: Extent[]): string {
  return list.map((one) => list.filter((other) => COMPARISONS.less(other, one)).length).join();
}
