import type { AstroConfig, AstroIntegration } from 'astro';
import { readFileSync, writeFileSync } from 'node:fs';
import { HOME } from '../../notes/note.ts';
import { LANGUAGES, type Language } from '../../text/language.ts';
import { getProject } from '../project.ts';
import { translator } from '../strings.ts';
import { markdownPath } from './address.ts';
import { toMarkdown } from './convert.ts';

/** Both paths are from the site's root. */
interface NoteFiles {
  language: Language;
  page: string;
  markdown: string;
}

function allNotes(): NoteFiles[] {
  return LANGUAGES.flatMap((language) =>
    [...getProject().notes[language].keys()].map((id) => ({
      language,
      page: id === HOME ? `${language}/` : `${language}/${id}/`,
      markdown: markdownPath(language, id),
    })),
  );
}

function convert(html: string, { language, page }: NoteFiles, root: URL): string {
  const full = (path: string): string => new URL(path, root).href;
  const markdown = new Map(allNotes().map((note) => [full(note.page), full(note.markdown)]));
  const tryIt = translator(language, 'markdown')('interactive');
  return toMarkdown(html, { page: full(page), markdown }, tryIt);
}

/** Serves each note as Markdown too. It goes before `rules()`, which checks the links to them. */
export function markdownNotes(): AstroIntegration {
  let config: AstroConfig;
  return {
    name: 'teste-verde:markdown',
    hooks: {
      'astro:config:done': (options) => void (config = options.config),
      'astro:server:setup': ({ server }) => {
        server.middlewares.use((request, response, next) => {
          const note = allNotes().find(
            ({ markdown }) => request.originalUrl === config.base + markdown,
          );
          const [address] = server.resolvedUrls?.local ?? [];
          if (!note || !address) return next();
          const root = new URL(config.base, address);
          fetch(new URL(note.page, root))
            .then(async (page) => {
              const markdown = convert(await page.text(), note, root);
              response.setHeader('Content-Type', 'text/markdown; charset=utf-8').end(markdown);
            })
            .catch(next);
        });
      },
      'astro:build:done': ({ dir }) => {
        const root = new URL(config.base, config.site);
        for (const note of allNotes()) {
          const html = readFileSync(new URL(`${note.page}index.html`, dir), 'utf8');
          writeFileSync(new URL(note.markdown, dir), convert(html, note, root));
        }
      },
    },
  };
}
