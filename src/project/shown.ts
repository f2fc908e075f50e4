import { allSteps } from './schema/flow.ts';
import { qualify, splitPart } from '../evidence/ids.ts';
import type { FigureSpec } from '../evidence/schema/figure.ts';
import type { Target } from '../notes/citation.ts';
import type { Note } from '../notes/note.ts';
import { paths, type DataText, type Project } from './project.ts';

/** The chart or table `dataset.key`. */
export function findFigure(
  project: Project,
  scheme: 'chart' | 'table',
  id: string,
): FigureSpec | undefined {
  const [dataset = '', key = ''] = id.split('.');
  const figures = project.datasets.get(dataset)?.[`${scheme}s`] ?? {};
  return Object.hasOwn(figures, key) ? figures[key] : undefined;
}

/** What a note cites, and what its claims, its figures and the map that it embeds cite. */
export function shownBy(note: Note, project: Project): Target[] {
  const citedIn = (texts: DataText[]): Target[] =>
    texts.flatMap(({ passage }) => (passage.language === note.language ? passage.citations : []));
  const textsOf = (path: string): DataText[] => project.dataFiles.get(path)?.texts ?? [];

  const inFigures = note.citations.flatMap(({ scheme, id }): Target[] => {
    if (scheme !== 'chart' && scheme !== 'table') return [];
    const [dataset = '', key] = id.split('.');
    const cells = (findFigure(project, scheme, id)?.rows ?? []).flatMap((row) => row.cells);
    const facts = cells
      .filter((cell) => typeof cell === 'string')
      .map((cell): Target => ({ scheme: 'fact', ...splitPart(qualify(cell, dataset)) }));
    const texts = textsOf(paths.dataset(dataset)).filter(
      ({ keys }) => keys[0] === `${scheme}s` && keys[1] === key,
    );
    return [...facts, ...citedIn(texts)];
  });

  const inMap: Target[] = note.components.has('FlowMap')
    ? [
        ...citedIn(textsOf(paths.flow)),
        ...allSteps(project.flow)
          .flatMap((step) => step.notes)
          .map((id): Target => ({ scheme: 'note', id, part: undefined })),
      ]
    : [];
  const shown = [...note.citations, ...inFigures, ...inMap];
  const inClaims = shown
    .flatMap(({ scheme, id }) => (scheme === 'claim' && project.claims.get(id)) || [])
    .flatMap(({ lists }) => lists.flat())
    .map((reference): Target => ({ scheme: 'fact', ...splitPart(reference) }));
  return [...shown, ...inClaims];
}
