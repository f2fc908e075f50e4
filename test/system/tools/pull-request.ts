import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { plainEnvironment, typeLines } from './shell.ts';

export const WORKFLOW = '.github/workflows/mutation.yml';

/** The project's tools are installed already, so these lines are left out. */
const INSTALLS = /^(?:npm ci|pip install -r requirements\.txt)$/m;

/** Text to append to each file, or null to delete it. */
export type Edits = Record<string, string | null>;

/**
 * Commits the edits in a clone of the project's main branch, and runs the workflow's shell steps on
 * that commit as GitHub does. The status is that of the first step to fail.
 */
export function openPullRequest(project: string, edits: Edits, PATH: string) {
  const clone = mkdtempSync(`${project}-pull-`);
  typeLines([`git clone -qb main "${project}" .`, 'git switch -q --detach'], clone);
  for (const [path, text] of Object.entries(edits)) {
    if (text === null) rmSync(join(clone, path));
    else appendFileSync(join(clone, path), text);
  }
  const [, commit] = typeLines(['git add . && git commit -qm Edit', 'git rev-parse HEAD'], clone);
  symlinkSync(join(project, 'node_modules'), join(clone, 'node_modules'), 'dir');
  appendFileSync(join(clone, '.git/info/exclude'), 'node_modules\n');

  const { env, steps } = parse(readFileSync(join(project, WORKFLOW), 'utf8')).jobs.escapes;
  const summary = join(clone, '.git', 'summary');
  appendFileSync(summary, '');
  const BASE = env.BASE.replace('${{ github.base_ref }}', 'main');
  const github = { GITHUB_SHA: commit!.trim(), GITHUB_STEP_SUMMARY: summary };
  const options = { cwd: clone, env: { ...plainEnvironment(), ...github, PATH, BASE } };
  let status: number | null = 0;
  for (const { run } of steps) {
    if (status !== 0 || !run) continue;
    const script = run.replace(INSTALLS, '');
    status = spawnSync('bash', ['-e', '-c', script], { ...options, stdio: 'ignore' }).status;
  }
  return { status, summary: readFileSync(summary, 'utf8') };
}
