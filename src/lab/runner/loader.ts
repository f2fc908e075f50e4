import type { CompiledFile, Program } from '../program.ts';
import { env } from './node-globals.ts';

/** Marks the reader's files in a stack trace. */
export const ROOT = '/project';

type Script = (...values: unknown[]) => unknown;
const scripts = new WeakMap<CompiledFile, Script>();

function scriptOf(path: string, file: CompiledFile): Script {
  // The wrapper shares the code's first line, so that a stack trace gives the reader's line numbers.
  const body = `${file.hasTopLevelAwait ? 'async ' : ''}function () {${file.code}\n}`;
  const wrapped = `(exports, module, require, __import, __meta) => (${body}).call(exports)`;
  const text = `${wrapped}\n//# sourceURL=${ROOT}/${path}`;
  const script = scripts.get(file) ?? ((0, eval)(text) as Script);
  scripts.set(file, script);
  return script;
}

export interface Loader {
  load(path: string): Promise<unknown>;
  /** The next import of each file evaluates it again. */
  reset(): void;
}

/** A new loader evaluates each file anew, so no module keeps state from an earlier run. */
export function loaderOf(program: Program, frameworks: Record<string, object>): Loader {
  const modules = new Map<string, { exports: unknown; finished?: unknown }>();
  const fileAt = (path: string): CompiledFile => program[path] as CompiledFile;

  function evaluate(path: string): { exports: unknown; finished?: unknown } {
    const known = modules.get(path);
    if (known) return known;
    const file = fileAt(path);
    const module: { exports: unknown; finished?: unknown } = { exports: {} };
    modules.set(path, module);
    const pathOf = (specifier: string): string => {
      if (Object.hasOwn(file.resolved, specifier)) return file.resolved[specifier] as string;
      throw new Error(`Cannot find module '${specifier}'`);
    };
    const require = (name: string): unknown => frameworks[name] ?? evaluate(pathOf(name)).exports;
    const importLater = async (name: string): Promise<unknown> => {
      const loaded = (frameworks[name] ?? (await load(pathOf(name)))) as object;
      return '__esModule' in loaded ? loaded : { ...loaded, default: loaded };
    };
    const meta = { env, url: `file://${ROOT}/${path}` };
    module.finished = scriptOf(path, file)(module.exports, module, require, importLater, meta);
    return module;
  }

  /** Imports come first, so that a top-level `await` in one has ended before it is required. */
  async function load(path: string, importers: string[] = []): Promise<unknown> {
    const chain = [...importers, path];
    for (const next of fileAt(path).imports) if (!chain.includes(next)) await load(next, chain);
    const module = evaluate(path);
    await module.finished;
    return module.exports;
  }

  return { load, reset: () => modules.clear() };
}
