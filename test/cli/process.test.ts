import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { fileWith, folderOf, resultsText, strykerJson } from './samples.ts';

// The Node that ran npm, which may be older than the one that runs the tests.
const NODE = process.env.npm_node_execpath ?? process.execPath;
const CLI = resolve('scripts/cli.mjs');
const MODULES = 5000;
const LARGE = strykerJson(
  Object.fromEntries(Array.from({ length: MODULES }, (_, at) => [`${at}.ts`, ['Killed']])),
);

test('npm run -s cli prints only the JSON, and reads paths from where it was typed', () => {
  const { status, stdout } = spawnSync(
    `npm --prefix "${resolve('.')}" run -s cli -- escapes run.txt --json`,
    { cwd: folderOf({ 'run.txt': resultsText('killed') }), shell: true, encoding: 'utf8' },
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout).total.killed).toBe(1);
});

test('reads standard input, and long output arrives whole through a pipe', () => {
  const { stdout } = spawnSync(NODE, [CLI, 'escapes', '-', '--json'], {
    input: LARGE,
    maxBuffer: Infinity,
  });
  expect(JSON.parse(String(stdout)).modules).toHaveLength(MODULES);
});

test('a reader that stops early is no error', async () => {
  const child = spawn(NODE, [CLI, 'escapes', fileWith(LARGE), '--json']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});
