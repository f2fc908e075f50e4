// Stock Starlight with the same words on as many pages, to measure the site against.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COMMON_LANGUAGE, LANGUAGES, LOCALES, perLanguage } from '../../src/text/language.ts';
import { plainText } from '../../src/notes/inline.ts';
import { allNotes, type Project } from '../../src/project/project.ts';
import { copyProject } from '../copy-project.ts';

const config = (notes: string[]): string => `import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
export default defineConfig({
  site: 'https://example.org',
  cacheDir: '.cache/astro',
  vite: { cacheDir: '.cache/vite' },
  integrations: [starlight({
    title: 'Stock',
    defaultLocale: '${LANGUAGES[0]}',
    locales: ${JSON.stringify(perLanguage((one) => ({ label: one, lang: LOCALES[one] })))},
    sidebar: ${JSON.stringify(notes)},
  })],
});`;

const COLLECTIONS = `import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { defineCollection } from 'astro:content';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`;

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function page(title: string, label: string | undefined, body: string): string {
  return `---\n${JSON.stringify({ title: plainText(title), sidebar: { label } })}\n---\n${body}`;
}

/** A note's body with no frontmatter, components or citations. */
function plainBody(mdx: string): string {
  return mdx
    .replace(/^---.*?^---$/ms, '')
    .replace(/^import .*|<\/?[A-Z][^>]*>/gm, '')
    .replace(/\[([^[\]]*)\]\((?!https?:)[^)]*\)/g, '$1');
}

export function createStock(project: Project): string {
  const root = copyProject();
  for (const ours of ['src', 'content', 'content.config.ts', 'ec.config.mjs'])
    rmSync(join(root, ours), { recursive: true });
  const listed = [...project.notes[COMMON_LANGUAGE].values()].filter(
    (note) => note.frontmatter.group,
  );
  write(join(root, 'astro.config.mjs'), config(listed.map((note) => note.id)));
  write(join(root, 'src/content.config.ts'), COLLECTIONS);

  const docs = join(root, 'src/content/docs');
  for (const { id, language, path, frontmatter } of allNotes(project)) {
    const body = plainBody(readFileSync(path, 'utf8'));
    write(
      join(docs, language, `${id}.mdx`),
      page(frontmatter.title, frontmatter.sidebar?.label, body),
    );
  }
  for (const [id, { title, method, facts }] of project.datasets) {
    for (const language of LANGUAGES) {
      const texts = [method, ...Object.values(facts).map((fact) => fact.label)];
      const body = plainBody(texts.map((text) => text[language]).join('\n\n'));
      write(join(docs, language, 'datasets', `${id}.md`), page(title[language], undefined, body));
    }
  }
  return root;
}

/** Adds the page `embed`: the note `id`, with a Vega-Lite specification drawn on load. */
export function addEmbedPage(root: string, id: string, spec: string): void {
  write(
    join(root, 'src/Embed.astro'),
    `<div id="chart"></div>\n<script>\nimport embed from 'vega-embed';\nembed('#chart', ${spec});\n</script>`,
  );
  const docs = join(root, 'src/content/docs', COMMON_LANGUAGE);
  const note = readFileSync(join(docs, `${id}.mdx`), 'utf8');
  write(
    join(docs, 'embed.mdx'),
    `${note}\n\nimport Embed from '../../../Embed.astro';\n\n<Embed />\n`,
  );
}
