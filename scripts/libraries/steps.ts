import { fileURLToPath } from 'node:url';
import { blockAfter, pick, readPractices } from '../../src/site/guide/practice.ts';
import type { PythonLibrary, ScriptLibrary } from './libraries.ts';

const ROOT = new URL('../../', import.meta.url);
const CLI = `node "${fileURLToPath(new URL('scripts/cli.mjs', ROOT))}"`;
const practices = readPractices(ROOT);

const append = (path: string, text: string) => `cat >> ${path} <<'END'\n\n${text}\nEND`;

/** The guide's lines for one stack, by block. */
function guide(stack: string) {
  const { setup, commands, files } = pick(practices, stack, 'practice project');
  return { files, install: pick(setup, 'tool', 'block'), run: pick(commands, 'run', 'block') };
}

/** Shell lines that leave `coverage.json` and `escapes.json` in an empty folder. */
export function pythonSteps(library: PythonLibrary): string[] {
  const { name, version, source, modules, tests, alsoCopy = [], needs = [] } = library;
  const { files, install, run } = guide('python');
  const list = (items: string[]) => JSON.stringify(items);
  const settings = blockAfter(pick(files, 'pyproject.toml', 'file'), 'Copy these')
    .replace(/(?<=^source_paths = ).*/m, list([source]))
    .replace(/(?<=^only_mutate = ).*/m, list(modules))
    .replace(/(?<=^pytest_add_cli_args_test_selection = ).*/m, list(tests))
    .replace(/(?<=^also_copy = ).*/m, (given) => list([...JSON.parse(given), ...alsoCopy]));
  const pytest = files['requirements.txt']?.match(/^pytest==.+$/m)?.[0];
  return [
    'python3 -m venv .venv',
    '. .venv/bin/activate',
    `pip download --no-deps --no-binary ${name} ${name}==${version}`,
    'tar xzf ./*.tar.gz --strip-components=1',
    `pip install -e . ${pytest} ${needs.join(' ')}`,
    ...install,
    `coverage run --rcfile=/dev/null --include=${modules.join()} -m pytest ${tests.join(' ')}`,
    'coverage json --rcfile=/dev/null -o coverage.json',
    append('pyproject.toml', settings),
    ...run,
    `${CLI} escapes mutants-before --json > escapes.json`,
  ];
}

function coverageCommand({ runner, tests, modules }: ScriptLibrary): string {
  const each = (flag: string) => modules.map((path) => `${flag}=${path}`).join(' ');
  if (runner === 'vitest') {
    return `${tests} --coverage --coverage.reporter=json-summary ${each('--coverage.include')}`;
  }
  if (runner === 'jest') {
    return `${tests} --coverage --coverageReporters=json-summary ${each('--collectCoverageFrom')}`;
  }
  return `nyc --reporter=json-summary ${each('--include')} ${tests}`;
}

export function scriptSteps(library: ScriptLibrary): string[] {
  const { name, version, modules, runner, tests, needs = [], added = {} } = library;
  const { files, install, run } = guide('typescript');
  const plugin = `@stryker-mutator/${runner}-runner`;
  const settings = {
    ...JSON.parse(pick(files, 'stryker.config.json', 'file')),
    mutate: modules,
    testRunner: runner,
    ...(runner !== 'vitest' && { vitest: undefined }),
    ...(runner === 'command'
      ? { plugins: [], commandRunner: { command: tests } }
      : { plugins: [plugin] }),
    ...library.settings,
  };
  const forRunner = (line: string) =>
    runner === 'command' ? line.replace(/ \S+vitest\S+/, '') : line.replace('vitest', runner);
  return [
    `tar xzf "$(npm pack -s ${name}@${version})" --strip-components=1`,
    // Its linters and release tools play no part, and are not pinned.
    'npm pkg delete devDependencies scripts',
    `npm install -D -E ${needs.join(' ')}`,
    ...Object.entries(added).map(([path, text]) => append(path, text)),
    `npx ${coverageCommand(library)}`,
    'mv coverage/coverage-summary.json coverage.json',
    ...install.map(forRunner),
    append('stryker.config.json', JSON.stringify(settings)),
    ...run,
    `${CLI} escapes before.json --json > escapes.json`,
  ];
}
