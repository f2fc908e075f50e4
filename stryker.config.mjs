/** @type {import('@stryker-mutator/api/core').PartialStrykerOptions} */
export default {
  mutate: ['src/{text,evidence,statements,check,reports}/**/*.ts'],
  testRunner: 'mocha',
  mochaOptions: {
    require: ['test/mutate/register.mjs'],
    // A mutant's run stops at its first failure, so the quickest tests go first.
    spec: ['text', 'evidence', 'statements', 'check', 'reports', 'project'].map(
      (folder) => `test/${folder}/**/*.test.ts`,
    ),
  },
  ignorePatterns: ['dist', 'lib', '.cache', '.astro'],
  reporters: ['json', 'clear-text', 'progress-append-only'],
  clearTextReporter: { reportMutants: false, reportTests: false },
  jsonReporter: { fileName: 'reports/mutation.json' },
  concurrency: 2,
  thresholds: { high: 95, low: 90, break: 90 },
};
