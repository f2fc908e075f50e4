import { compute, type Scalar } from './compute.ts';
import { partsOf, type Fact, type Quantity } from './fact.ts';
import { datasetOf, qualify, splitPart, type FactId } from './ids.ts';
import type { Dataset } from './schema/dataset.ts';
import type { FactSpec } from './schema/fact.ts';

/** Why a fact has no value. A fact that only depends on a faulty one gets none of its own. */
export type FactFault =
  { id: FactId; unknown: string } | { id: FactId; unknown?: never; message: string; fix: string };

class Unresolved extends Error {}

/** Computes every fact of every dataset. `tallies` are counts of the site's own data. */
export function resolveFacts(
  datasets: ReadonlyMap<string, Dataset>,
  tallies: ReadonlyMap<string, number>,
): { facts: Map<FactId, Fact>; faults: FactFault[] } {
  const specs = new Map<FactId, FactSpec>();
  for (const [dataset, { facts }] of datasets) {
    for (const [key, spec] of Object.entries(facts)) specs.set(qualify(key, dataset), spec);
  }
  const facts = new Map<FactId, Fact>();
  const faults: FactFault[] = [];
  const failed = new Set<FactId>();
  const pending: FactId[] = [];

  function resolve(id: FactId, spec: FactSpec): Quantity {
    const known = facts.get(id);
    if (known) return known.quantity;
    if (failed.has(id)) throw new Unresolved();

    const inputs = new Set<FactId>();
    const fail = (message: string, fix: string): never => {
      faults.push({ id, message, fix });
      throw new Unresolved();
    };
    const unknown = (name: string): never => {
      faults.push({ id, unknown: name });
      throw new Unresolved();
    };
    const lookUp = (reference: string): Scalar => {
      const full = qualify(reference, datasetOf(id));
      const { id: input, part } = splitPart(full);
      if (pending.includes(input)) {
        const cycle = [...pending.slice(pending.indexOf(input)), input].join(' -> ');
        fail(`is derived from itself: ${cycle}`, 'Store a measured value in one of them.');
      }
      const whole = resolve(input, specs.get(input) ?? unknown(full));
      const quantity = part === undefined ? whole : (partsOf(whole).get(part) ?? unknown(full));
      inputs.add(input);
      if (quantity.kind === 'count' || quantity.kind === 'percent') return quantity;
      return fail(
        `uses ${full}, which is a ${quantity.kind} and not a single number`,
        'Name one part of it, as in "#k", "#n", "#low" or "#to".',
      );
    };
    const counted = new Map<string, number>();
    const tally = (name: string): number => {
      const count =
        tallies.get(name) ??
        fail(
          `counts "${name}", which is no tally`,
          `Use one of: ${[...tallies.keys()].join(', ')}.`,
        );
      counted.set(name, count);
      return count;
    };

    pending.push(id);
    try {
      const quantity = compute(spec, { lookUp, tally, fail });
      facts.set(id, { id, spec, quantity, inputs: [...inputs], tallies: counted });
      return quantity;
    } catch (error) {
      failed.add(id);
      throw error;
    } finally {
      pending.pop();
    }
  }

  for (const [id, spec] of specs) {
    try {
      resolve(id, spec);
    } catch (error) {
      if (!(error instanceof Unresolved)) throw error;
    }
  }
  return { facts, faults };
}
