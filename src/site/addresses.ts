import { datasetOf, type FactId, type NoteId } from '../evidence/ids.ts';
import type { Language } from '../text/language.ts';
import { parseTarget } from '../notes/citation.ts';
import { HOME } from '../notes/note.ts';
import { noteWith } from '../project/project.ts';
import { getProject, perProject } from './project.ts';

/** The component that lists each kind of thing. Whichever note embeds it is where links lead. */
const LISTED_BY = { term: 'Glossary', source: 'Sources', step: 'FlowMap', guide: 'GuideStep' };

const getHosts = perProject(
  (language) =>
    new Map(
      Object.entries(LISTED_BY).map(([scheme, component]) => [
        scheme,
        noteWith(getProject(), component, language)?.id,
      ]),
    ),
);

/** A path from the site's root, under the base path. */
export function withBase(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/?$/, '/') + path.replace(/^\//, '');
}

export function absoluteUrl(path: string): string {
  return new URL(path, import.meta.env.SITE).href;
}

export function noteUrl(language: Language, id: NoteId): string {
  return withBase(id === HOME ? `${language}/` : `${language}/${id}/`);
}

export function datasetUrl(language: Language, id: string): string {
  return withBase(`${language}/datasets/${id}/`);
}

export function datasetJsonUrl(id: string): string {
  return withBase(`data/${id}.json`);
}

/** The id of a fact's card on its dataset's page. */
export function factAnchor(id: FactId): string {
  return `fact-${id.slice(datasetOf(id).length + 1)}`;
}

/** Where a link such as `step:fix` leads. Any other address is left as it is. */
export function citationUrl(language: Language, url: string): string {
  const target = parseTarget(url);
  if (!target) return url;
  const { scheme, id, part } = target;
  if (scheme === 'note') return noteUrl(language, id) + (part ? `#${part}` : '');
  if (scheme === 'dataset') return datasetUrl(language, id);
  if (scheme === 'fact') {
    return `${datasetUrl(language, datasetOf(id as FactId))}#${factAnchor(id as FactId)}`;
  }
  return `${noteUrl(language, getHosts(language).get(scheme) ?? HOME)}#${scheme}-${id}`;
}
