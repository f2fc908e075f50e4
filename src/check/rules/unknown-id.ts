import { allSteps } from '../../project/schema/flow.ts';
import { closest } from 'fastest-levenshtein';
import { partsOf } from '../../evidence/fact.ts';
import { splitPart } from '../../evidence/ids.ts';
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
      if (known[kind].has(id)) {
        if (kind === 'fact') yield* unknownPart(reference, project);
      } else if (!homesOf(kind, id).some((path) => project.unreadable.has(path))) {
        const fix = known[kind].size
          ? `Did you mean "${closest(id, [...known[kind]])}"?`
          : `Add it to ${homesOf(kind, id)[0]}.`;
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
  const why =
    fact.spec.kind === 'share' && fact.spec.sampling !== 'sample'
      ? ' Only a sample has an interval.'
      : '';
  yield {
    place,
    message: `The fact ${id} has no part "#${part}".${why}`,
    fix: parts.length ? `Use one of: #${parts.join(', #')}.` : `Remove "#${part}".`,
  };
}

function knownIds(project: Project): Record<Kind, Set<string>> {
  const { datasets, flow, guide } = project;
  const inDatasets = (field: 'facts' | 'charts' | 'tables'): Set<string> =>
    new Set(
      [...datasets].flatMap(([id, dataset]) =>
        Object.keys(dataset[field]).map((key) => `${id}.${key}`),
      ),
    );
  const ids = (things: { id: string }[]): Set<string> => new Set(things.map(({ id }) => id));
  return {
    fact: inDatasets('facts'),
    claim: new Set(project.claims.keys()),
    chart: inDatasets('charts'),
    table: inDatasets('tables'),
    dataset: new Set(datasets.keys()),
    source: new Set(project.sources.keys()),
    term: new Set(project.terms.keys()),
    note: ids(allNotes(project)),
    step: ids(allSteps(flow)),
    guide: ids(guide.steps),
    group: new Set(Object.keys(project.groups)),
    unit: new Set(Object.keys(project.units)),
    actor: new Set(Object.keys(flow.actors)),
  };
}

/** The files that would define an id. If one is unreadable, that is the problem to report. */
function homesOf(kind: Kind, id: string): string[] {
  const dataset = [paths.dataset(id.replace(/\..*/, ''))];
  return {
    fact: dataset,
    claim: dataset,
    chart: dataset,
    table: dataset,
    dataset,
    source: [paths.source(id)],
    term: [paths.term(id)],
    note: LANGUAGES.map((language) => paths.note(id, language)),
    step: [paths.flow],
    actor: [paths.flow],
    guide: [paths.guide],
    group: [paths.groups],
    unit: [paths.units],
  }[kind];
}
