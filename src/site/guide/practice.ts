import { strToU8, zipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { key, text } from '../../evidence/schema/common.ts';

const MANIFEST = 'content/practice/projects.json';
export const COMMAND_FILE = 'teste-verde.mjs';
const COMMON = 'content/practice/common/';

const blocks = z.record(key, z.array(text).min(1));
const manifestSchema = z.record(
  key,
  z.strictObject({
    label: text,
    archive: key,
    // Whether it is the whole car park, which the common spec describes.
    spec: z.boolean().default(false),
    // Listed, so that what a run in the folder leaves behind is never shipped.
    files: z.array(text).min(1),
    setup: blocks.default({}),
    commands: blocks,
  }),
);

export interface Practice {
  id: string;
  label: string;
  /** The name of the archive and of the folder inside it. */
  archive: string;
  /** Each file's text, by its path in the project. */
  files: Record<string, string>;
  /** Blocks of shell lines for the reader's own project, which this one does not need. */
  setup: Record<string, string[]>;
  /** Blocks of shell lines, in the order in which a reader runs them. */
  commands: Record<string, string[]>;
}

function textsOf(folder: URL, paths: string[]): Record<string, string> {
  return Object.fromEntries(
    paths.map((path) => [path, readFileSync(new URL(path, folder), 'utf8')]),
  );
}

/** The practice projects of the site at `root`, by id. */
export function readPractices(root: URL): Record<string, Practice> {
  const url = new URL(MANIFEST, root);
  const manifest = manifestSchema.safeParse(JSON.parse(readFileSync(url, 'utf8')));
  if (!manifest.success) throw new Error(`${MANIFEST}:\n${z.prettifyError(manifest.error)}`);
  const common = new URL(COMMON, root);
  const specs = textsOf(
    common,
    readdirSync(common).filter((name) => name.endsWith('.md')),
  );
  return Object.fromEntries(
    Object.entries(manifest.data).map(([id, { spec, ...project }]) => {
      const files = { ...(spec && specs), ...textsOf(new URL(`${id}/`, url), project.files) };
      return [id, { ...project, id, files }];
    }),
  );
}

/** Finds what a component's prop names, or fails the build with the choices. */
export function pick<Value>(choices: Record<string, Value>, name: string, what: string): Value {
  if (Object.hasOwn(choices, name)) return choices[name] as Value;
  throw new Error(`There is no ${what} "${name}". Use one of: ${Object.keys(choices).join(', ')}.`);
}

/** The lines under the comment holding `words`, up to a blank or outer one, and not indented. */
export function blockAfter(text: string, words: string): string {
  const lines = text.split('\n');
  const start = lines.findIndex((line) => line.includes(words)) + 1;
  if (start === 0) throw new Error(`No line of the practice file holds "${words}".`);
  const depth = (lines[start] ?? '').search(/\S/);
  const end = lines.findIndex((line, at) => at > start && line.search(/\S/) < depth);
  const block = lines.slice(start, end === -1 ? undefined : end);
  return block.map((line) => line.slice(depth)).join('\n');
}

/** The project with the text of the command, so that one download is enough to follow the guide. */
export function zipOf({ archive, files }: Practice, command: string): Uint8Array<ArrayBuffer> {
  const entries = Object.entries({ ...files, [COMMAND_FILE]: command }).map(([path, text]) => [
    `${archive}/${path}`,
    strToU8(text),
  ]);
  // A fixed date keeps the bytes the same from build to build.
  return new Uint8Array(zipSync(Object.fromEntries(entries), { mtime: new Date(2020, 0, 1) }));
}
