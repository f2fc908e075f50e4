import type { Fact } from '../../evidence/fact.ts';
import { datasetOf, qualify, splitPart, type FactId } from '../../evidence/ids.ts';
import { COMMON_LANGUAGE, type Localized } from '../../text/language.ts';
import { getProject, perProject } from '../project.ts';

/** The other side of a rerun, as seen from one fact. */
export interface Counterpart {
  role: 'rerun' | 'original';
  reference: string;
  /** Why the two differ; nothing when they are equal. */
  differs: Localized | undefined;
}

const getIndex = perProject(() => {
  const pairs = [...getProject().facts.values()].flatMap(({ id, spec }: Fact) => {
    if (!spec.reproduces) return [];
    const original = qualify(spec.reproduces, datasetOf(id));
    const { differs } = spec;
    return [
      { of: splitPart(original).id, role: 'rerun', reference: id, differs } as const,
      { of: id, role: 'original', reference: original, differs } as const,
    ];
  });
  return Map.groupBy(pairs, ({ of }) => of);
});

export function counterpartsOf(id: FactId): Counterpart[] {
  return getIndex(COMMON_LANGUAGE).get(id) ?? [];
}
