import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { installFromCondaForge } from '../../scripts/find-node.mjs';

function findActionlint(): string {
  if (spawnSync('actionlint', ['-version']).status === 0) return 'actionlint';
  const prefix = installFromCondaForge('actionlint=1.7');
  if (prefix) return join(prefix, 'bin', 'actionlint');
  throw new Error(
    'This test needs actionlint (https://github.com/rhysd/actionlint). Install it, or put ' +
      'micromamba, mamba or conda on PATH and this test will fetch it.',
  );
}

/** What actionlint finds wrong with the text of a GitHub workflow, a line for each finding. */
export function lintWorkflow(yaml: string): string[] {
  const run = spawnSync(findActionlint(), ['-oneline', '-no-color', '-'], {
    input: yaml,
    encoding: 'utf8',
  });
  if (run.status !== 0 && run.status !== 1) {
    throw new Error(`actionlint did not run: ${run.error ?? run.stderr}`);
  }
  return run.stdout.split('\n').filter(Boolean);
}
