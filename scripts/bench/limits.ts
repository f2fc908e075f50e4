import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleCli } from '../bundle-cli.mjs';
import { LIMIT_INPUTS, type LimitInput } from './limit-inputs.ts';
import type { Result } from './target.ts';

const HEAP_MEGABYTES = 2048;
/** For each run that a command takes. */
const READ_SECONDS = 60;
const REFUSAL_SECONDS = 3;
const RUNS_BY_COMMAND = { escapes: 1, compare: 2, changes: 2 };

function attempt(cli: string, command: string, files: string[], input: LimitInput): Result {
  const { what, refusal } = input;
  const [expected, limit] = refusal
    ? ['refused', REFUSAL_SECONDS]
    : ['read', READ_SECONDS * files.length];
  const start = performance.now();
  const { status, signal, stderr } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MEGABYTES}`, cli, command, ...files],
    { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8', timeout: limit * 1000 },
  );
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const holds = refusal ? status === 2 && refusal.test(stderr) : status === 0;
  const outcome = holds ? expected : `ended by ${signal ?? `exit ${status}`}`;
  return {
    what: `${command}, ${refusal ? 'past' : 'at'} the limit of ${what}`,
    measured: `${outcome} in ${seconds} s`,
    target: `${expected} within ${limit} s and ${HEAP_MEGABYTES} MB of heap`,
    holds,
  };
}

/** Gives each command each input, as all its runs, with its heap and its time capped. */
export function measureLimits(folder: string): Result[] {
  const file = join(folder, 'input');
  const cli = bundleCli();
  return LIMIT_INPUTS.flatMap((input) => {
    writeFileSync(file, input.make());
    return Object.entries(RUNS_BY_COMMAND).map(([command, runs]) =>
      attempt(cli, command, Array<string>(runs).fill(file), input),
    );
  });
}
