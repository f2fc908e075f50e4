import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { unmarked } from '../reports/samples.ts';
import { folderOf } from './samples.ts';

export type Files = Record<string, string>;

const SETTINGS = ['user.name=t', 'user.email=t@example.org', 'commit.gpgsign=false'];

/** A repository on a branch off `main`, entered at `folder`. Sources may have their mutants marked. */
export function repository(files: Files, folder = '.') {
  const root = folderOf({});
  const git = (line: string) =>
    execFileSync('git', [...SETTINGS.flatMap((one) => ['-c', one]), ...line.split(' ')], {
      cwd: root,
      stdio: 'pipe',
    });
  function write(changed: Files) {
    for (const [path, text] of Object.entries(changed)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), unmarked(text));
    }
  }
  write(files);
  ['init -b main', 'add -A', 'commit -m base', 'switch -c work'].forEach(git);
  const origin = process.cwd();
  process.chdir(join(root, folder));
  onTestFinished(() => process.chdir(origin));
  return { git, write, root };
}

/** A command's JSON, with each warning as `CODE NAMES` and each listed mutant as `PATH:LINE`. */
export async function answer(...args: string[]) {
  const { exit, stdout, stderr } = await runCli([...args, '--json', '--list']);
  const { list = [], warnings = [], ...rest } = JSON.parse(stdout ?? '{}');
  return {
    ...rest,
    exit,
    stderr,
    list,
    places: list.map(({ path, line }) => `${path}:${line ?? ''}`),
    said: warnings.map(({ code, params }) => `${code} ${params.files ?? ''}`.trim()),
  };
}

/** A function of these marked mutants, on three lines. */
export const fn = (name: string, terms: string) =>
  `export function ${name}() {\n  return ${[...terms].join(' + ')};\n}\n`;
