// Which files are the product's source, and so must be measured when they change.
import { posix } from 'node:path';
import { isClutter } from '../../reports/input/file.ts';
import type { Tree } from './tree.ts';

/** `foreign` is source in a language that the run's tool does not mutate. */
export type Role = 'source' | 'foreign' | 'test' | 'other';

const LANGUAGES: [tools: RegExp, files: RegExp][] = [
  [/^StrykerJS$/, /\.(?:[cm]?[jt]sx?|vue|svelte)$/],
  [/^mutmut$/, /\.py$/],
  [/^(?:PIT|Stryker4s)$/, /\.(?:java|kt|scala|groovy)$/],
  [/^Stryker\.NET$/, /\.cs$/],
  [/^Infection$/, /\.php$/],
  [/^cargo-mutants$/, /\.rs$/],
  [/^Gremlins$/, /\.go$/],
];

const TEST_NAME =
  /^(?:test_.*|tests?|conftest|.*[._-](?:test|spec|test-d|bench|stories)|.*(?:Tests?|IT|Spec))\.\w+$/;
const TEST_FOLDER =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|specs?|e2e|testdata|benches|[^/]+\.Tests?)\//;
/** Beside a manifest or at the root, these are settings and docs. Deeper down they are code. */
const SETTINGS =
  /^(?:docs?\/|(?:[^/]*[.-](?:config|conf|setup|workspace)|setup|noxfile|build|[gG]ulpfile|Gruntfile)\.\w+$)/;
const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'setup.cfg',
  'Cargo.toml',
  'go.mod',
  'composer.json',
];
/** Type declarations, and this command's own file with the recipes'. */
const NEVER_RUN =
  /\.d\.[cm]?ts$|(?:^|\/)(?:teste-verde|test-lock|protect-tests|diff-guard|red-first|golden-check|plant-bugs|blind-review)\.mjs$/;

/** The folders around a file, innermost first, each with its slash. The root is ''. */
export function foldersAround(file: string): string[] {
  const parts = file.split('/').slice(0, -1);
  return [...parts.map((_, at) => `${parts.slice(0, parts.length - at).join('/')}/`), ''];
}

/** `mutated` are the files that the run has mutants of, which shows where the source is. */
export function rolesFor(tool: string, mutated: string[], tree: Tree): (file: string) => Role {
  const own = LANGUAGES.filter(
    ([tools, files]) => tools.test(tool) || mutated.some((file) => files.test(file)),
  );
  const extensions = new Set(mutated.map((file) => posix.extname(file)));
  const [files, folders] = [new Set(mutated), new Set(mutated.map((file) => posix.dirname(file)))];
  const isSetting = (file: string): boolean =>
    foldersAround(file).some(
      (folder) =>
        SETTINGS.test(file.slice(folder.length)) &&
        (folder === '' || MANIFESTS.some((name) => tree.statOf(folder + name))),
    );
  return (file) => {
    if (files.has(file)) return 'source';
    const isOwn = extensions.has(posix.extname(file)) || own.some(([, names]) => names.test(file));
    const isCode = isOwn || LANGUAGES.some(([, names]) => names.test(file));
    if (!isCode || NEVER_RUN.test(file) || file.split('/').some(isClutter) || isSetting(file))
      return 'other';
    const isTest =
      TEST_NAME.test(posix.basename(file)) ||
      (TEST_FOLDER.test(file) && !folders.has(posix.dirname(file)));
    if (isTest) return isOwn ? 'test' : 'other';
    return isOwn ? 'source' : 'foreign';
  };
}
