import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { resultsText } from '../cli/samples.ts';
import { plainEnvironment, typeLines } from './tools/shell.ts';

const home = mkdtempSync(join(tmpdir(), 'teste-verde-package-'));
const source = join(home, 'source');
const QUICKLY = '--prefer-offline --no-audit --no-fund';

// The Node that ran npm, and not the newer one that the launcher may have found for Vitest.
const node = process.env.npm_node_execpath ?? process.execPath;
const env = {
  ...plainEnvironment(),
  PATH: dirname(node) + delimiter + process.env.PATH,
  // The slowest part of a build, and no part of what is tested here.
  PREVIEW_IMAGES: 'off',
};

// A repository of the working tree, so that uncommitted work is tested and dist/ is left alone.
beforeAll(() => {
  const made = /^(\.git|\.astro|\.cache|\.stryker-tmp|node_modules|dist|lib|test-results)$/;
  for (const name of readdirSync('.').filter((entry) => !made.test(entry))) {
    cpSync(name, join(source, name), { recursive: true });
  }
  const git = 'git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false';
  typeLines(['git init', 'git add -A', `${git} commit -m test`, `npm ci ${QUICKLY}`], source, env);
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

test('a plain npm ci builds nothing', () => {
  expect(existsSync(join(source, 'node_modules', 'astro'))).toBe(true);
  expect(['dist', 'lib'].filter((name) => existsSync(join(source, name)))).toEqual([]);
});

test('a global install from git stops and says to pack first', () => {
  const [output] = typeLines(['! npm install --global --prefix global "$SPEC"'], home, {
    ...env,
    SPEC: `git+${pathToFileURL(source)}`,
  });
  expect(output).toContain('Pack it first');
});

function pack(): string {
  // The name alone must reach standard output, since the docs pass it on to `npm install`.
  const [, name] = typeLines(['tarball=$(npm pack -s)', 'echo "$tarball"'], source, env);
  return join(source, name!.trim());
}

describe.each([
  {
    name: 'tarball',
    base: '/',
    spec: pack,
  },
  { name: 'git', base: '/under/here/', spec: () => `git+${pathToFileURL(source)}` },
])('installed from $name', ({ name, base, spec }) => {
  const cwd = join(home, name);
  const bin = join(cwd, 'node_modules', '.bin', 'teste-verde');
  const run = (...args: string[]) => spawnSync(bin, args, { cwd, env, encoding: 'utf8' });

  beforeAll(() => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    writeFileSync(join(cwd, 'weak.txt'), resultsText('killed', 'survived', 'no tests'));
    writeFileSync(join(cwd, 'strong.txt'), resultsText('killed', 'killed', 'survived'));
    typeLines([`npm install ${QUICKLY} "$SPEC"`], cwd, { ...env, SPEC: spec(), BASE_PATH: base });
  });

  test('it brings no Astro', () => {
    const installed = readdirSync(join(cwd, 'node_modules'));
    expect(installed).toContain('teste-verde');
    expect(installed.filter((one) => /astro|vite|esbuild/.test(one))).toEqual([]);
  });

  test('escapes', () => {
    const { status, stdout } = run('escapes', 'weak.txt', '--json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout).total).toMatchObject({ killed: 1, survived: 1, uncovered: 1 });
  });

  test('compare', () => {
    expect(run('compare', 'weak.txt', 'strong.txt').status).toBe(0);
    const { status, stdout } = run('compare', 'strong.txt', 'weak.txt');
    expect(stdout).toMatch(/^Worse/m);
    expect(status).toBe(1);
  });

  test('changes', () => {
    const { status, stdout } = run('changes', 'strong.txt', 'weak.txt', '--json');
    expect([status, JSON.parse(stdout).regressions]).toEqual([1, 1]);
  });

  test('the download that the build made, away from any node_modules', () => {
    const file = join(home, `${name}.mjs`);
    cpSync(join(cwd, 'node_modules', 'teste-verde', 'dist', 'downloads', 'teste-verde.mjs'), file);
    const { stdout } = spawnSync(node, [file, 'escapes', 'weak.txt', '--json'], { cwd });
    expect(JSON.parse(String(stdout)).total).toMatchObject({ killed: 1, survived: 1 });
  });

  test('serve', async () => {
    const server = spawn(bin, ['serve', '--port', '0'], { cwd, env });
    onTestFinished(() => void server.kill());
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    expect(String(line)).toMatch(new RegExp(`http://localhost:\\d+${base} `));
    const url = String(line).match(/http\S+/)![0];

    const page = await (await fetch(`${url}pt/guide/`)).text();
    const styles = page.match(/href="([^"]+\.css)"/)![1]!;
    for (const path of [styles, 'pagefind/pagefind.js', 'downloads/parking-python.zip']) {
      expect((await fetch(new URL(path, url))).status, path).toBe(200);
    }
    const missing = await fetch(`${url}no-such-page/`);
    expect(missing.status).toBe(404);
    expect(await missing.text()).toContain('Teste Verde');
  });
});
