// The quick loop: runs its steps side by side, and shows the output of those that fail.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';

/** Each row is a series of npm scripts that stops at its first failure. The longest go first. */
const SERIES = [
  // The type checker and the build both write .astro/, so they must not overlap.
  ['check', 'build', 'test:browser -- journeys', 'types'],
  ['test:unit'],
  ['lint'],
  ['format:check'],
];

const secondsSince = (start: number): string => ((performance.now() - start) / 1000).toFixed(0);

async function passes(script: string): Promise<boolean> {
  const start = performance.now();
  const child = spawn(`npm run -s ${script}`, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (part) => output.push(part));
  const [code] = await once(child, 'close');
  console.log(`${code === 0 ? 'ok  ' : 'FAIL'} npm run ${script} (${secondsSince(start)} s)`);
  if (code !== 0) console.log(Buffer.concat(output).toString());
  return code === 0;
}

const failed: string[] = [];

async function work(queue: Iterable<string[]>): Promise<void> {
  for (const series of queue) {
    for (const script of series) {
      if (await passes(script)) continue;
      failed.push(script);
      break;
    }
  }
}

const start = performance.now();
const queue = SERIES.values();
await Promise.all(Array.from({ length: availableParallelism() }, () => work(queue)));
const outcome = failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'All passed';
console.log(`\n${outcome} (${secondsSince(start)} s).`);
if (failed.length > 0) process.exitCode = 1;
