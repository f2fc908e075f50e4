// Writes a dataset and its note in each language, ready to be edited.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { key } from '../src/evidence/schema/common.ts';
import { paths } from '../src/project/project.ts';
import { readProject } from '../src/project/read.ts';
import { fill } from '../src/text/fill.ts';
import { LANGUAGES } from '../src/text/language.ts';
import { orStop, stop } from './stop.ts';

const TEMPLATES = new URL('../content/templates/', import.meta.url);

const { name, root } = orStop('Usage: npm run new -- NAME [FOLDER]', () => {
  const [name, root = '.', ...more] = parseArgs({ allowPositionals: true }).positionals;
  if (!name || more.length > 0 || !key.safeParse(name).success) {
    throw new Error(
      'Give one name, in lower-case letters, digits and hyphens, as in "parser-test".',
    );
  }
  return { name, root };
});

const { groups } = readProject(root);
// The note needs a place in the sidebar, or no reader could reach it.
const group = 'measure' in groups ? 'measure' : Object.keys(groups)[0];
if (!group)
  stop(`${join(root, paths.groups)} gives no group for the note. Is this the project's folder?`);

const files = [
  { path: paths.dataset(name), template: 'dataset.json' },
  ...LANGUAGES.map((language) => ({
    path: paths.note(name, language),
    template: `${language}.mdx`,
  })),
];
const taken = files.find(({ path }) => existsSync(join(root, path)));
if (taken) stop(`${taken.path} exists already, so nothing was written. Choose another name.`);

const values = new Map(Object.entries({ name, group }));
for (const { path, template } of files) {
  const text = fill(readFileSync(new URL(template, TEMPLATES), 'utf8'), (one) => values.get(one));
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
  console.log(`Wrote ${path}`);
}
console.log('Put your own values in the dataset, then run "npm run check -- --fix".');
