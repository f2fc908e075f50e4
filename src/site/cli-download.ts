import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The libraries' licences ask to travel with their code. */
function licences(inputs: string[]): string {
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const texts = [...new Set(folders)].sort().map((folder) => {
    const files = readdirSync(folder).filter((name) => /^licen[sc]e/i.test(name));
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const bodies = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
    return [`Includes ${name} (${license}).`, ...bodies].join('\n\n');
  });
  return texts.join('\n\n').replaceAll('\r', '').replace(/^/gm, '// ');
}

let bundled: string | undefined;

/** The text of /downloads/teste-verde.mjs, and of its copy in each practice project. */
export function cliDownload(): string {
  return (bundled ??= bundle());
}

/** The command and its libraries, for Node 20. */
function bundle(): string {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: process.cwd(),
    entryPoints: ['src/cli/download.ts'],
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  return `${outputFiles[0]?.text}\n${licences(Object.keys(metafile.inputs))}\n`;
}
