/** What the guide asks a reader to fill in, and what the library's own tests need. */
interface Common {
  name: string;
  version: string;
  modules: string[];
  /** Packages that its tests import or run under. */
  needs?: string[];
}

export interface PythonLibrary extends Common {
  stack: 'python';
  source: string;
  tests: string[];
  alsoCopy?: string[];
}

export interface ScriptLibrary extends Common {
  stack: 'typescript';
  runner: 'vitest' | 'jest' | 'mocha' | 'command';
  /** What runs its tests, and nothing else. */
  tests: string;
  /** Settings that the guide's page adds for this runner. */
  settings?: object;
  /** Files that we supply, by path. */
  added?: Record<string, string>;
}

export type Library = PythonLibrary | ScriptLibrary;

const python = (
  name: string,
  version: string,
  source: string,
  files: string[],
  rest: Partial<PythonLibrary> = {},
): PythonLibrary => {
  const modules = files.map((file) => `${source}/${file}.py`);
  return { stack: 'python', name, version, source, modules, tests: ['tests'], ...rest };
};

/** The same verdict without the diff, which takes so long on large values that mutants time out. */
const QUICK_ASSERT = `require('assert').deepStrictEqual = (actual, expected) => {
  if (!require('util').isDeepStrictEqual(actual, expected)) throw new Error('Not equal');
};`;

/** Chosen by the rule in README.md. */
export const LIBRARIES: Library[] = [
  python('cachetools', '8.0.0', 'src/cachetools', ['_decorator', '_descriptor', 'keys']),
  python('h11', '0.16.0', 'h11', ['_headers', '_receivebuffer'], { tests: ['h11/tests'] }),
  python('iniconfig', '2.3.1', 'src/iniconfig', ['__init__', '_parse', 'exceptions'], {
    tests: ['testing'],
    alsoCopy: ['testing'],
  }),
  python('isodate', '0.7.2', 'src/isodate', ['duration', 'isotzinfo']),
  python('itsdangerous', '2.2.0', 'src/itsdangerous', ['signer', 'exc', 'encoding'], {
    needs: ['freezegun==1.5.5'],
  }),
  python('python-dotenv', '1.2.4', 'src/dotenv', ['cli', 'parser'], {
    needs: ['click==8.5.1', 'ipython==9.18.1'],
  }),
  {
    stack: 'typescript',
    name: '@braintree/sanitize-url',
    version: '7.1.2',
    modules: ['src/index.ts'],
    needs: ['vitest@4.0.16', '@vitest/coverage-v8@4.0.16', 'happy-dom@20.0.11', 'typescript@5.9.3'],
    runner: 'vitest',
    tests: 'vitest run',
  },
  {
    stack: 'typescript',
    name: 'css-what',
    version: '8.1.0',
    modules: ['src/stringify.ts'],
    needs: ['vitest@5.1.2', '@vitest/coverage-v8@5.1.2'],
    runner: 'vitest',
    tests: 'vitest run',
  },
  {
    stack: 'typescript',
    name: 'fast-content-type-parse',
    version: '4.0.1',
    modules: ['index.js'],
    needs: ['nyc@18.0.0'],
    runner: 'command',
    tests: 'node --test',
  },
  {
    stack: 'typescript',
    name: 'json-schema-traverse',
    version: '1.0.0',
    modules: ['index.js'],
    needs: ['mocha@8.4.0', 'nyc@18.0.0'],
    runner: 'mocha',
    tests: 'mocha spec',
    settings: { mochaOptions: { spec: ['spec/*.js'], require: ['./quick-assert.js'] } },
    added: { 'quick-assert.js': QUICK_ASSERT },
  },
  {
    stack: 'typescript',
    name: 'minimist',
    version: '1.2.8',
    modules: ['index.js'],
    needs: ['tape@5.10.2', 'nyc@18.0.0'],
    runner: 'command',
    tests: 'tape test/*.js',
  },
  {
    stack: 'typescript',
    name: 'ts-dedent',
    version: '2.3.0',
    modules: ['src/index.ts'],
    needs: ['jest@30.5.2', 'ts-jest@29.4.15', 'typescript@6.0.3'],
    runner: 'jest',
    tests: 'jest',
    // Its archive leaves this file out.
    added: { 'tsconfig.jest.json': '{ "compilerOptions": { "isolatedModules": true } }' },
  },
];
