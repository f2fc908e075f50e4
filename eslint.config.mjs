import js from '@eslint/js';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import astro from 'eslint-plugin-astro';
import globals from 'globals';
import { builtinModules } from 'node:module';
import { fileURLToPath } from 'node:url';
import typescript from 'typescript-eslint';

/** What each folder of src/ may import besides itself. Data flows one way. */
const LAYERS = {
  text: [],
  evidence: ['text'],
  statements: ['text', 'evidence'],
  notes: ['text', 'evidence'],
  project: ['text', 'evidence', 'notes'],
  check: ['text', 'evidence', 'statements', 'notes', 'project'],
  figures: ['text', 'evidence', 'notes'],
  reports: ['text'],
  workbench: ['text', 'evidence', 'reports'],
  lab: ['text', 'reports'],
  cli: ['text', 'reports'],
  site: [
    'text',
    'evidence',
    'statements',
    'notes',
    'project',
    'check',
    'figures',
    'reports',
    'workbench',
    'lab',
  ],
};
const RUNS_IN_BROWSER = ['text', 'evidence', 'reports', 'workbench', 'lab'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const barred = Object.keys(LAYERS).filter((other) => ![layer, ...allowed].includes(other));
  const patterns = [
    {
      regex: `^(\\.\\.?/)*\\.\\./(src/)?(${[...barred, 'scripts', 'test'].join('|')})/`,
      message: `src/${layer} may import only from: ${allowed.join(', ') || 'itself'}.`,
    },
  ];
  if (layer !== 'site') {
    patterns.push({ regex: '^(astro|@astrojs/)', message: 'Only src/site knows Astro.' });
  }
  if (RUNS_IN_BROWSER.includes(layer)) {
    const regex = `^node:|^(${builtinModules.join('|')})$`;
    patterns.push({ regex, message: `src/${layer} must run in a browser.` });
  }
  // `no-restricted-imports` does not look at `import()`.
  const dynamic = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2F')}/]`,
    message,
  }));
  return defineConfig({
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...dynamic],
    },
  });
});

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  { ignores: ['test/**/fixtures/'] },
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-dynamic-delete': 'off',
    },
  },
  {
    // A reader audits a recipe before running it, a screen at a time.
    files: ['content/recipes/**'],
    rules: { 'max-lines-per-function': ['error', 50] },
  },
  layerRules,
);
