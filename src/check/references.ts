import { qualify } from '../evidence/ids.ts';
import type { Dataset } from '../evidence/schema/dataset.ts';
import { isExcuse, referenceOf, type Scheme } from '../notes/citation.ts';
import type { Place } from '../notes/place.ts';
import { allNotes, paths, type DataFile, type Project } from '../project/project.ts';

export type Kind = Exclude<Scheme, 'plain' | 'name'> | 'group' | 'unit' | 'actor';

export interface Reference {
  kind: Kind;
  /** For a fact, with its part. */
  id: string;
  place: Place;
}

/** Every id that a note or a data file names. */
export function* allReferences(project: Project): Generator<Reference> {
  const notes = allNotes(project);
  const inData = [...project.dataFiles.values()].flatMap((file) => file.texts);
  const citations = [...notes, ...inData.map((text) => text.passage)].flatMap(
    (owner) => owner.citations,
  );
  for (const citation of citations) {
    const { scheme, id, place } = citation;
    if (isExcuse(scheme)) continue;
    yield { kind: scheme, id: scheme === 'note' ? id : referenceOf(citation), place };
  }

  for (const { frontmatter, placeOf } of notes) {
    yield* listed('dataset', frontmatter.datasets, (at) => placeOf('datasets', at));
    yield* listed('step', frontmatter.steps, (at) => placeOf('steps', at));
    yield* listed('group', [frontmatter.group], () => placeOf('group'));
  }
  for (const [id, dataset] of project.datasets) yield* inDataset(id, dataset, project);
  const flowFile = project.dataFiles.get(paths.flow);
  if (flowFile) yield* inFlow(project, flowFile);
}

function listed(
  kind: Kind,
  ids: (string | undefined)[],
  placeOf: (at: number) => Place,
): Reference[] {
  return ids.flatMap((id, at) => (id === undefined ? [] : { kind, id, place: placeOf(at) }));
}

function* inDataset(id: string, dataset: Dataset, project: Project): Generator<Reference> {
  const { placeOf } = project.dataFiles.get(paths.dataset(id)) as DataFile;
  const facts = (cells: unknown[]): (string | undefined)[] =>
    cells.map((cell) => (typeof cell === 'string' ? qualify(cell, id) : undefined));

  yield* listed('source', [dataset.source], () => placeOf('source'));
  for (const [key, fact] of Object.entries(dataset.facts)) {
    const missing = project.faults.flatMap((one) => (one.id === `${id}.${key}` ? one.unknown : []));
    yield* listed('fact', missing, () => placeOf('facts', key));
    yield* listed('source', [fact.source], () => placeOf('facts', key, 'source'));
    yield* listed('fact', facts([fact.reproduces]), () => placeOf('facts', key, 'reproduces'));
    if ('casesFrom' in fact) {
      yield* listed('fact', facts([fact.casesFrom]), () => placeOf('facts', key, 'casesFrom'));
    }
    if ('unit' in fact) yield* listed('unit', [fact.unit], () => placeOf('facts', key, 'unit'));
  }
  for (const key of Object.keys(dataset.claims)) {
    const named = project.claims.get(qualify(key, id))?.flatMap(({ lists }) => lists.flat());
    yield* listed('fact', named ?? [], () => placeOf('claims', key));
  }
  for (const [at, { parts, total }] of dataset.sums.entries()) {
    yield* listed('fact', facts([...parts, total]), () => placeOf('sums', at));
  }
  for (const kind of ['charts', 'tables'] as const) {
    for (const [key, { rows }] of Object.entries(dataset[kind])) {
      for (const [row, { cells }] of rows.entries()) {
        yield* listed('fact', facts(cells), (at) => placeOf(kind, key, 'rows', row, 'cells', at));
      }
    }
  }
}

function* inFlow({ flow }: Project, { placeOf }: DataFile): Generator<Reference> {
  for (const list of ['steps', 'sidePaths'] as const) {
    for (const [step, { actors, notes }] of flow[list].entries()) {
      yield* listed('actor', actors, (at) => placeOf(list, step, 'actors', at));
      yield* listed('note', notes, (at) => placeOf(list, step, 'notes', at));
    }
  }
  for (const [at, { from, to }] of flow.loops.entries()) {
    yield* listed('step', [from, to], () => placeOf('loops', at));
  }
  for (const [at, { step, actor }] of flow.exits.entries()) {
    yield* listed('step', [step], () => placeOf('exits', at, 'step'));
    yield* listed('actor', [actor], () => placeOf('exits', at, 'actor'));
  }
}
