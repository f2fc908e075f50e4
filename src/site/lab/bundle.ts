// The lab's scripts are bundled apart from the site's: its workers need stand-ins for Node, and
// no other page should share a chunk with it.
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { builtinModules } from 'node:module';
import { basename, resolve } from 'node:path';

const STAND_INS = resolve('src/lab/stand-ins.ts');

/** Imported along with what the lab uses, and never called. */
const UNUSED = [
  ...builtinModules,
  'angular-html-parser',
  'browserslist',
  'semver',
  'svelte/compiler',
  'tinybench',
  'vite/module-runner',
];

/** Babel's helpers each install a copy of these. One is enough: the instrumenter's. */
const ONE_COPY = ['@babel/generator', '@babel/parser', '@babel/traverse'];

const standIns: Plugin = {
  name: 'stand-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind, resolveDir }) => {
      const name = path.replace(/^node:/, '');
      if (name === 'path') return bundler.resolve('pathe', { kind, resolveDir });
      return UNUSED.includes(name) ? { path: STAND_INS } : undefined;
    });
  },
};

export interface LabScripts {
  /** Each script's text, by its name, which holds a hash of that text. */
  files: Map<string, string>;
  entries: Record<'page' | 'planter' | 'runner', string>;
}

async function bundle(name: string, entry: string, options: BuildOptions) {
  const { outputFiles = [] } = await build({
    entryPoints: { [name]: entry },
    entryNames: '[name].[hash]',
    chunkNames: 'part.[hash]',
    outdir: 'lab',
    bundle: true,
    minify: true,
    target: 'es2022',
    legalComments: 'eof',
    write: false,
    logLevel: 'error',
    ...options,
  });
  return outputFiles.map(({ path, text }) => [basename(path, '.js'), text] as const);
}

export async function bundleLab(): Promise<LabScripts> {
  const worker = { format: 'iife', plugins: [standIns] } satisfies BuildOptions;
  const outputs = await Promise.all([
    bundle('page', 'src/site/lab/page.ts', { format: 'esm', splitting: true }),
    bundle('planter', 'src/lab/planter/worker.ts', {
      ...worker,
      alias: Object.fromEntries(ONE_COPY.map((name) => [name, name])),
      define: { process: JSON.stringify({ env: {}, versions: {} }) },
    }),
    // Vitest finds an inline snapshot by the name of a function in the stack trace.
    bundle('runner', 'src/lab/runner/worker.ts', {
      ...worker,
      minify: false,
      minifyWhitespace: true,
    }),
  ]);
  const files = new Map(outputs.flat());
  const named = (entry: string): string =>
    [...files.keys()].find((name) => name.startsWith(`${entry}.`)) as string;
  return {
    files,
    entries: { page: named('page'), planter: named('planter'), runner: named('runner') },
  };
}
