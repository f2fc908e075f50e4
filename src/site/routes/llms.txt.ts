import type { APIRoute } from 'astro';
import { COMMON_LANGUAGE, LANGUAGES, type Language } from '../../text/language.ts';
import { plainText } from '../../notes/inline.ts';
import { absoluteUrl, datasetJsonUrl, noteUrl } from '../addresses.ts';
import { getCatalog } from '../catalog.ts';
import { getProject } from '../project.ts';
import { SITE_NAME } from '../settings.ts';
import { translator } from '../strings.ts';

function item(title: string, path: string, description: string | undefined): string {
  const link = `- [${plainText(title).replace(/[[\]]/g, '\\$&')}](${absoluteUrl(path)})`;
  return description ? `${link}: ${plainText(description)}` : link;
}

function noteSections(language: Language): string[] {
  const name = translator(language, 'site')('language.name');
  return getCatalog(language).groups.flatMap(({ label, notes }) => [
    `## ${plainText(label[language])} (${name})`,
    notes
      .map(({ id, frontmatter }) =>
        item(frontmatter.title, noteUrl(language, id), frontmatter.description),
      )
      .join('\n'),
  ]);
}

/** An index of the notes and datasets for language models, in the format of llmstxt.org. */
export const GET: APIRoute = () => {
  const t = translator(COMMON_LANGUAGE, 'site');
  const datasets = [...getProject().datasets].map(([id, { title, project }]) =>
    item(title[COMMON_LANGUAGE], datasetJsonUrl(id), project[COMMON_LANGUAGE]),
  );
  const blocks = [
    `# ${SITE_NAME}`,
    `> ${t('tagline')}`,
    t('colophon'),
    ...LANGUAGES.flatMap(noteSections),
    `## ${t('note.data')}`,
    datasets.join('\n'),
  ];
  return new Response(`${blocks.join('\n\n')}\n`);
};
