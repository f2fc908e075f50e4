import { unzipSync } from 'fflate';
import { parseHTML } from 'linkedom';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readPractices } from '../../../src/site/guide/practice.ts';
import { plainEnvironment, typeLines } from './shell.ts';

export const practices = readPractices(new URL('../../../', import.meta.url));

/** The pages that show commands, in the order in which a reader follows them. */
export const PAGES = [
  'guide-own-project',
  'guide',
  'guide-changes',
  'guide-languages',
  'guide-troubleshooting',
];

/** Commands that the guide says will fail, since they found something. */
const MAY_FAIL = /^(?:cargo mutants|node teste-verde\.mjs changes) /;

const { facts } = JSON.parse(readFileSync('data/datasets/practice.json', 'utf8'));

export const fact = (key: string): number => facts[key].value;

export const scratch = () => mkdtempSync(join(tmpdir(), 'teste-verde-practice-'));

export const page = (language: string, name: string) =>
  parseHTML(readFileSync(`dist/${language}/${name}/index.html`, 'utf8')).document;

/** Each block, as its copy button gives it. */
export function commandsOn(document: Document, id: string): string[] {
  return [...document.querySelectorAll(`[data-commands="${id}"] [data-code]`)].map((button) =>
    button.getAttribute('data-code')!.replaceAll('\x7f', '\n'),
  );
}

export function write(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Unpacks the built archive and types every block of commands. Returns each block's transcript. */
export function follow(home: string, id: string, settings = {}): Record<string, string> {
  const { archive, commands } = practices[id]!;
  write(home, unzipSync(readFileSync(`dist/downloads/${archive}.zip`)));
  const lines = Object.values(commands)
    .flat()
    .map((line) => (MAY_FAIL.test(line) ? `${line} || echo "exit $?"` : line));
  const printed = typeLines(lines, join(home, archive), { ...plainEnvironment(), ...settings });
  return Object.fromEntries(
    Object.entries(commands).map(([block, typed]) => [
      block,
      typed.map((line) => `$ ${line}\n${printed.shift()}`).join(''),
    ]),
  );
}
