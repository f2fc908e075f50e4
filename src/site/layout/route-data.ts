import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import type { Language } from '../../text/language.ts';
import { plainText } from '../../notes/inline.ts';
import { HOME } from '../../notes/note.ts';
import { absoluteUrl, noteUrl, withBase } from '../addresses.ts';
import { getCatalog, shortName } from '../catalog.ts';
import regular from '../fonts/literata-400-normal.woff2?url';
import bold from '../fonts/literata-600-normal.woff2?url';
import { languageOf } from '../language.ts';
import { getProject, perProject } from '../project.ts';
import { translator } from '../strings.ts';
import { previewTags } from './preview-tags.ts';
import { entriesOf, JOURNEYS } from './sidebar.ts';
import { subjectOf } from './subject.ts';

const getNavigation = perProject((language: Language) => {
  const t = translator(language, 'flow');
  const groups = getCatalog(language).groups.map(({ id, label, notes }) => ({
    type: 'group' as const,
    label: plainText(label[language]),
    badge: undefined,
    collapsed: !JOURNEYS.includes(id),
    entries: entriesOf(notes, getProject().flow.steps).map(({ note, step, under }) => ({
      type: 'link' as const,
      label: plainText(shortName(note)),
      href: noteUrl(language, note.id),
      isCurrent: false,
      badge: undefined,
      attrs: {
        'data-step': step,
        'data-under': under && '',
        'data-from': /\d/.test(plainText(shortName(note))) ? `note:${note.id}` : undefined,
      },
    })),
  }));
  const stops = groups.flatMap(({ label, entries }) =>
    entries.map((link) => ({ group: label, link })),
  );

  /** "Previous" and "Next" say so when they lead to another step or into another group. */
  const neighbour = (from: number, to: number) => {
    if (!stops[to]) return undefined;
    const { group, link } = stops[to];
    const step = link.attrs['data-step'];
    if (step) {
      const label = `${t('step', { number: String(step) })}: ${link.label}`;
      return { ...link, label, attrs: { 'data-from': 'flow' } };
    }
    return group === stops[from]?.group ? link : { ...link, label: `${group}: ${link.label}` };
  };
  const pagination = new Map(
    stops.map(({ link }, at) => [
      link.href,
      { prev: neighbour(at, at - 1), next: neighbour(at, at + 1) },
    ]),
  );
  return { groups, pagination };
});

function setNavigation(route: StarlightRouteData, language: Language, here: string): void {
  const { groups, pagination } = getNavigation(language);
  route.sidebar = groups.map((group) => ({
    ...group,
    entries: group.entries.map((link) =>
      link.href === here ? { ...link, isCurrent: true } : link,
    ),
  }));
  route.pagination = pagination.get(here) ?? route.pagination;
}

const PRELOADS: StarlightRouteData['head'] = [regular, bold].map((href) => ({
  tag: 'link',
  attrs: { rel: 'preload', as: 'font', type: 'font/woff2', crossorigin: '', href },
}));

/** Fills in Starlight's page from the project at each render, so nothing of it can go stale. */
export const onRequest = defineRouteMiddleware((context) => {
  const route = context.locals.starlightRoute;
  const language = languageOf(context);
  const { note } = subjectOf(context);

  setNavigation(route, language, context.url.pathname);
  if (note?.id === HOME) {
    route.hasSidebar = false;
    route.toc = undefined;
  }

  // Starlight names the default language, but it is the entry page that chooses one.
  for (const { attrs } of route.head) {
    if (attrs?.hreflang === 'x-default') attrs.href = absoluteUrl(withBase(''));
  }

  // Datasets share the home page's image.
  route.head.push(...PRELOADS, ...previewTags(language, note?.id ?? HOME));
});
