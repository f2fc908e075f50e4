import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

/** Git as a reader has it, with a name, but without the settings of whoever runs the tests. */
const GIT = {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_AUTHOR_NAME: 'Reader',
  GIT_AUTHOR_EMAIL: 'reader@example.com',
  GIT_COMMITTER_NAME: 'Reader',
  GIT_COMMITTER_EMAIL: 'reader@example.com',
};

/** A reader's environment: without what npm and Vitest set for this project's own scripts. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  const ours =
    /^(VITEST|INIT_CWD$|NODE_ENV$|BASE_URL$|npm_(lifecycle|package|command|config_(local_prefix|loglevel)))/;
  const kept = Object.entries(process.env).filter(([name]) => !ours.test(name));
  return { ...Object.fromEntries(kept), ...GIT };
}

/** Runs lines in one bash, as if typed in turn, and returns what each printed. */
export function typeLines(lines: string[], cwd: string, env = plainEnvironment()): string[] {
  const logs = mkdtempSync(join(tmpdir(), 'teste-verde-logs-'));
  const script = lines.map((line, index) => `{ ${line}\n} > "$LOGS/${index}" 2>&1`).join('\n');
  const { status, error } = spawnSync('bash', ['-eo', 'pipefail', '-c', script], {
    cwd,
    env: { ...env, LOGS: logs },
    stdio: 'ignore',
    timeout: 800_000,
  });
  const printed = lines
    .map((_, index) => join(logs, String(index)))
    .filter((log) => existsSync(log))
    .map((log) => stripVTControlCharacters(readFileSync(log, 'utf8')));
  rmSync(logs, { recursive: true });
  if (status === 0) return printed;
  throw new Error(
    `"${lines[printed.length - 1] ?? 'bash'}" failed (${error ?? status}):\n${printed.at(-1)?.slice(-4000)}`,
  );
}
