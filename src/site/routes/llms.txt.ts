import type { APIRoute } from 'astro';
import { COMMON_LANGUAGE, LANGUAGES, type Language } from '../../text/language.ts';
import { plainText } from '../../notes/inline.ts';
import type { NoteId } from '../../evidence/ids.ts';
import type { Note } from '../../notes/note.ts';
import { absoluteUrl, datasetJsonUrl, withBase } from '../addresses.ts';
import { getCatalog } from '../catalog.ts';
import { markdownPath } from '../markdown/address.ts';
import { getProject, known } from '../project.ts';
import { SITE_NAME } from '../settings.ts';
import { translator } from '../strings.ts';

const FIRST_NOTES = ['short-answer', 'guide'];
const SKILL = 'skills/measure-tests/SKILL.md';

function item(title: string, path: string, description: string | undefined): string {
  const link = `- [${plainText(title).replace(/[[\]]/g, '\\$&')}](${absoluteUrl(path)})`;
  return description ? `${link}: ${plainText(description)}` : link;
}

function noteItem({ language, id, frontmatter: { title, description } }: Note): string {
  return item(title, withBase(markdownPath(language, id)), description);
}

function firstSection(): string[] {
  const t = translator(COMMON_LANGUAGE, 'markdown');
  const { notes } = getCatalog(COMMON_LANGUAGE);
  const items = FIRST_NOTES.map((id) => noteItem(known(notes, id as NoteId, 'note')));
  const skill = item(t('skill'), withBase(SKILL), t('skill-description'));
  return [`## ${t('start')}`, [...items, skill].join('\n')];
}

function noteSections(language: Language): string[] {
  const t = translator(language, 'site');
  const { groups, notes } = getCatalog(language);
  const ungrouped = [...notes.values()].filter(({ frontmatter }) => !frontmatter.group);
  return [
    ...groups.map(({ label, notes }) => ({ title: plainText(label[language]), notes })),
    { title: SITE_NAME, notes: ungrouped },
  ].flatMap(({ title, notes }) => [
    `## ${title} (${t('language.name')})`,
    notes.map(noteItem).join('\n'),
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
    ...firstSection(),
    ...LANGUAGES.flatMap(noteSections),
    `## ${t('note.data')}`,
    datasets.join('\n'),
  ];
  return new Response(`${blocks.join('\n\n')}\n`);
};
