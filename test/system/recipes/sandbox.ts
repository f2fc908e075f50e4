import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const ROOT = path.resolve(import.meta.dirname, '../../..');

/** The Node that npm was started with may be older than the one that runs Vitest. */
export const NODE = process.env.RECIPE_NODE ?? process.env.npm_node_execpath ?? process.execPath;

export const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^(GIT|CLAUDE)_/.test(key))),
  PATH: `${path.dirname(NODE)}${path.delimiter}${process.env.PATH}`,
  GIT_CONFIG_GLOBAL: os.devNull,
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

export const RECIPES = fs
  .readdirSync(`${ROOT}/content/recipes`)
  .map((file) => path.parse(file).name);

export const recipePath = (name: string) => path.join(ROOT, 'content/recipes', `${name}.mjs`);

/** Text as a redirect in Windows PowerShell saves it. */
export const utf16 = (text: string) =>
  Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');

export type Files = Record<string, string | Buffer>;

/** A throwaway folder. Its name holds a space, an accent and brackets, as real ones do. */
export function sandbox(files: Files = {}) {
  const temporary = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'recipe-')));
  onTestFinished(() => fs.rmSync(temporary, { recursive: true, force: true }));
  const dir = path.join(temporary, 'outer', 'meu projeto [ação]');
  fs.mkdirSync(dir, { recursive: true });

  const at = (name: string) => path.resolve(dir, name);
  const prepared = (name: string) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    return at(name);
  };
  const exec = (program: string, args: string[], options: SpawnSyncOptions = {}) => {
    const env = { ...ENV, TMPDIR: temporary, ...options.env };
    const run = spawnSync(program, args, { cwd: dir, timeout: 120_000, ...options, env });
    return { status: run.status, out: String(run.stdout), err: String(run.stderr) };
  };
  const box = {
    dir,
    at,
    exec,
    read: (name: string) => fs.readFileSync(at(name), 'utf8'),
    exists: (name: string) => fs.existsSync(at(name)),
    remove: (name: string) => fs.rmSync(at(name), { recursive: true }),
    link: (name: string, target: string) => fs.symlinkSync(target, prepared(name)),
    write(more: Files) {
      for (const [name, content] of Object.entries(more)) fs.writeFileSync(prepared(name), content);
    },
    run: (recipe: string, args: string[], options?: SpawnSyncOptions) =>
      exec(NODE, [recipePath(recipe), ...args], options),
    git(...args: string[]) {
      const run = exec('git', args);
      if (run.status !== 0) throw new Error(`git ${args.join(' ')}: ${run.err}`);
    },
    commit() {
      if (!box.exists('.git')) box.git('init', '-q', '-b', 'main');
      box.git('add', '-A');
      box.git('commit', '-q', '--allow-empty', '-m', 'Change');
    },
  };
  box.write(files);
  return box;
}

/** A sandbox in which git would track the files. */
export function repository(files: Files = {}) {
  const box = sandbox(files);
  box.git('init', '-q', '-b', 'main');
  return box;
}

export type Sandbox = ReturnType<typeof sandbox>;

/** The code blocks of one language on a recipe's page. */
export function blocksOn(name: string, language: string, kind: string) {
  const page = fs.readFileSync(`${ROOT}/content/docs/${language}/recipe-${name}.mdx`, 'utf8');
  const blocks = [...page.matchAll(/^```(\w+).*\n([^]*?)^```$/gm)];
  return blocks.filter((block) => block[1] === kind).map((block) => block[2]!);
}

/** What a recipe gives when it could not check: exit 2, and the cause on standard error. */
export const refusal = (cause: RegExp) => ({ status: 2, err: expect.stringMatching(cause) });
