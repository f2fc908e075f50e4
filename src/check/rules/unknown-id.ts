import { allSteps } from '../../project/schema/flow.ts';
import { closest } from 'fastest-levenshtein';
import { partsOf } from '../../evidence/fact.ts';
import { datasetOf, splitPart } from '../../evidence/ids.ts';
import { LANGUAGES } from '../../text/language.ts';
import { LINK_SCHEMES } from '../../notes/citation.ts';
import type { Fault } from '../../project/violation.ts';
import { allNotes, paths, type Project } from '../../project/project.ts';
import { allReferences, type Kind, type Reference } from '../references.ts';
import type { Rule } from '../rule.ts';

const UNKNOWN_SCHEME = /^(?!https?:|mailto:)[a-z]+:/i;

export const unknownId: Rule = {
  id: 'unknown-id',
  *run(project, { passages }) {
    const known = knownIds(project);
    for (const reference of allReferences(project)) {
      const { kind, place } = reference;
      const id = kind === 'fact' ? splitPart(reference.id).id : reference.id;
      const [ids, homesOf] = known[kind];
      if (ids.has(id)) {
        if (kind === 'fact') yield* unknownPart(reference, project);
      } else if (!homesOf(id).some((path) => project.unreadable.has(path))) {
        const fix = ids.size
          ? `Did you mean "${closest(id, [...ids])}"?`
          : `Add it to ${homesOf(id)[0]}.`;
        yield { place, message: `There is no ${kind} "${id}".`, fix };
      }
    }

    for (const { url, place } of passages.flatMap((passage) => passage.links)) {
      if (!UNKNOWN_SCHEME.test(url)) continue;
      yield {
        place,
        message: `"${url}" is neither a citation nor a web address.`,
        fix: `Write an inline link that starts with one of: ${LINK_SCHEMES.join(':, ')}:.`,
      };
    }
  },
};

function* unknownPart({ id: reference, place }: Reference, { facts }: Project): Generator<Fault> {
  const { id, part } = splitPart(reference);
  const fact = facts.get(id);
  if (part === undefined || !fact) return;
  const parts = [...partsOf(fact.quantity).keys()];
  if (parts.includes(part)) return;
  const lacksInterval = fact.quantity.kind === 'share' && !fact.quantity.interval;
  const why = lacksInterval ? ' Only a sample has an interval.' : '';
  yield {
    place,
    message: `The fact ${id} has no part "#${part}".${why}`,
    fix: parts.length ? `Use one of: #${parts.join(', #')}.` : `Remove "#${part}".`,
  };
}

/** The ids of a kind, and the files that would define one: an unreadable one is reported instead. */
type Known = [ids: Set<string>, homesOf: (id: string) => string[]];

function knownIds(project: Project): Record<Kind, Known> {
  const { datasets, flow, guide } = project;
  const inDatasets = (field: 'facts' | 'claims' | 'charts' | 'tables'): Known => {
    const ids = [...datasets].flatMap(([id, own]) =>
      Object.keys(own[field]).map((key) => `${id}.${key}`),
    );
    return [new Set(ids), (id) => [paths.dataset(datasetOf(id))]];
  };
  const ids = (things: { id: string }[]): Set<string> => new Set(things.map(({ id }) => id));
  return {
    fact: inDatasets('facts'),
    claim: inDatasets('claims'),
    chart: inDatasets('charts'),
    table: inDatasets('tables'),
    dataset: [new Set(datasets.keys()), (id) => [paths.dataset(id)]],
    source: [new Set(project.sources.keys()), (id) => [paths.source(id)]],
    term: [new Set(project.terms.keys()), (id) => [paths.term(id)]],
    note: [ids(allNotes(project)), (id) => LANGUAGES.map((language) => paths.note(id, language))],
    step: [ids(allSteps(flow)), () => [paths.flow]],
    actor: [new Set(Object.keys(flow.actors)), () => [paths.flow]],
    guide: [ids(guide.steps), () => [paths.guide]],
    group: [new Set(Object.keys(project.groups)), () => [paths.groups]],
    unit: [new Set(Object.keys(project.units)), () => [paths.units]],
  };
}
