import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { plainEnvironment, typeLines } from './shell.ts';

export const WORKFLOW = '.github/workflows/mutation.yml';

/** The project's tools are installed already, so these steps are left out. */
const INSTALLS = /^(?:npm ci|pip install -r requirements\.txt)$/;

/**
 * Appends text to files in a clone of the project's main branch, and runs the workflow's shell
 * steps on that commit as GitHub does. The status is that of the first step to fail.
 */
export function openPullRequest(project: string, additions: Record<string, string>, PATH: string) {
  const clone = mkdtempSync(`${project}-pull-`);
  typeLines([`git clone -qb main "${project}" .`, 'git switch -q --detach'], clone);
  for (const [path, text] of Object.entries(additions)) appendFileSync(join(clone, path), text);
  typeLines(['git add .', 'git commit -qm "A change"'], clone);
  // The guide's repository tracks the code and the tests alone.
  for (const name of [
    'teste-verde.mjs',
    'package.json',
    'stryker.config.json',
    'vitest.config.ts',
  ]) {
    if (existsSync(join(project, name))) cpSync(join(project, name), join(clone, name));
  }
  // As the guide says to, so that any changed file can be mutated.
  const settings = join(clone, 'pyproject.toml');
  if (existsSync(settings)) {
    writeFileSync(settings, readFileSync(settings, 'utf8').replace(/^only_mutate.*\n/m, ''));
  }
  symlinkSync(join(project, 'node_modules'), join(clone, 'node_modules'));

  const { env, steps } = parse(readFileSync(join(project, WORKFLOW), 'utf8')).jobs.escapes;
  const summary = join(clone, '.git', 'summary');
  appendFileSync(summary, '');
  const BASE = env.BASE.replace('${{ github.base_ref }}', 'main');
  const options = {
    cwd: clone,
    env: { ...plainEnvironment(), PATH, BASE, GITHUB_STEP_SUMMARY: summary },
  };
  let status: number | null = 0;
  for (const { run } of steps) {
    if (status !== 0 || !run || INSTALLS.test(run)) continue;
    status = spawnSync('bash', ['-e', '-c', run], { ...options, stdio: 'ignore' }).status;
  }
  return { status, summary: readFileSync(summary, 'utf8') };
}
