import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { COMMON_LANGUAGE } from '../../src/text/language.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PRACTICE = join(ROOT, 'content/practice');
const ENVIRONMENT = join(ROOT, '.cache/trial-venv');

/** Returns what the command printed. It must end with one of `codes`. */
export function run(cwd: string, [command = '', ...args]: string[], codes = [0]): string {
  const PATH = join(ENVIRONMENT, 'bin') + delimiter + process.env.PATH;
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: { ...process.env, PATH, NO_COLOR: '1', FORCE_COLOR: undefined },
    encoding: 'utf8',
  });
  if (status !== null && codes.includes(status)) return stdout;
  throw new Error(`${command} ${args.join(' ')} failed: ${error ?? stdout.slice(-2000) + stderr}`);
}

/** Installs the tools at the versions that the practice project pins. */
export function installTools(): void {
  run(ROOT, ['python3', '-m', 'venv', '--clear', ENVIRONMENT]);
  run(ROOT, ['pip', 'install', '-q', '-r', join(PRACTICE, 'python/requirements.txt')]);
}

/** Calls `work` on a throwaway copy of the Python practice project, and a folder beside it. */
export function inPracticeCopy<Result>(work: (project: string, beside: string) => Result): Result {
  const beside = mkdtempSync(join(tmpdir(), 'teste-verde-trial-'));
  const project = join(beside, 'project');
  try {
    for (const name of ['parking', 'tests', 'pyproject.toml']) {
      cpSync(join(PRACTICE, 'python', name), join(project, name), { recursive: true });
    }
    cpSync(join(PRACTICE, `common/SPEC.${COMMON_LANGUAGE}.md`), join(project, 'SPEC.md'));
    run(project, ['git', 'init', '-q']); // The recipes take their files from git.
    return work(project, beside);
  } finally {
    rmSync(beside, { recursive: true, force: true });
  }
}

/** Tries each invented bug against the project's tests. */
export function plantBugs(project: string): { bugs: { patch: string; outcome: string }[] } {
  const planter = [process.execPath, join(ROOT, 'content/recipes/plant-bugs.mjs')];
  const args = [join(ROOT, 'trial/bugs'), '--json', '--', 'python -m pytest -q'];
  return JSON.parse(run(project, [...planter, ...args], [0, 1]));
}
