import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lintWorkflow } from './actionlint.ts';

const workflow = readFileSync('.github/workflows/pages.yml', 'utf8');

test('the GitHub Pages workflow passes actionlint', () => {
  expect(lintWorkflow(workflow)).toEqual([]);
});

test('actionlint notices a mistyped output', () => {
  const found = lintWorkflow(workflow.replace('outputs.base_url', 'outputs.base_uri'));
  expect(found).toEqual([expect.stringContaining('"base_uri" is not defined')]);
});
