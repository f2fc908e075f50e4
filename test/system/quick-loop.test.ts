import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Runs the loop in a project whose scripts only say that they ran. */
function loop(failing?: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'teste-verde-loop-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const stubs = Object.keys(scripts).map((name) => [
    name,
    name === failing ? 'echo the reason; exit 1; echo' : `echo >> ran ${name}`,
  ]);
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: Object.fromEntries(stubs) }));
  const run = spawnSync(process.execPath, [resolve('scripts/test.ts')], { cwd, encoding: 'utf8' });
  return { ...run, ran: readFileSync(join(cwd, 'ran'), 'utf8').trim().split('\n').sort() };
}

test('the loop runs each of its steps once', () => {
  const { status, ran } = loop();
  expect(ran).toEqual([
    'build',
    'check',
    'format:check',
    'lint',
    'test:browser journeys',
    'test:unit',
    'types',
  ]);
  expect(status).toBe(0);
});

test('a failed step fails the loop, shows why, and stops only what follows it', () => {
  const { status, stdout, ran } = loop('build');
  expect(status).toBe(1);
  expect(stdout).toMatch(/FAIL npm run build.*\nthe reason/);
  expect(ran).toEqual(['check', 'format:check', 'lint', 'test:unit']);
});
