import type { Fact, Facts } from './fact.ts';
import { datasetOf } from './ids.ts';
import type { Origin } from './schema/common.ts';
import type { Dataset } from './schema/dataset.ts';

/** Who a figure is owed to: a source, or an origin that has none, such as the site. */
export type Credit = { source: string; secondHand?: true | undefined } | { origin: Origin };

interface Evidence {
  datasets: ReadonlyMap<string, Dataset>;
  facts: Facts;
}

export function datasetCredit({ origin, source }: Dataset): Credit {
  return origin === 'site' || source === undefined ? { origin } : { source };
}

/** Who gives a fact, then who gave what it is calculated from. A credit may repeat. */
export function factCredits({ id, spec, inputs, tallies }: Fact, evidence: Evidence): Credit[] {
  const { origin, source, secondHand } = spec;
  const dataset = evidence.datasets.get(datasetOf(id)) as Dataset;
  const own: Credit[] = [];
  if (origin) own.push({ origin });
  if (source) own.push({ source });
  if (own.length === 0) own.push(datasetCredit(dataset));
  if (tallies.size > 0) own.push({ origin: 'site' });
  return [
    ...own.map((credit) => ('source' in credit ? { ...credit, secondHand } : credit)),
    ...inputs.flatMap((input) => factCredits(evidence.facts.get(input) as Fact, evidence)),
  ];
}
