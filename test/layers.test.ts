import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function refusals(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ message }) => message);
}

const ITSELF = 'src/evidence may import only from: text';
const BROWSER = 'src/evidence must run in a browser';

test.each([
  ["import '../project/read.ts';", ITSELF],
  ["import './../project/read.ts';", ITSELF],
  ["import '../../src/project/read.ts';", ITSELF],
  ["export type { Project } from '../project/project.ts';", ITSELF],
  ["await import('../project/read.ts');", ITSELF],
  ["import 'node:fs';", BROWSER],
  ["import 'fs';", BROWSER],
  ["await import('fs/promises');", BROWSER],
  ["import 'astro:content';", 'Only src/site knows Astro'],
])('the linter refuses %s in src/evidence', async (code, message) => {
  expect(await refusals('src/evidence/x.ts', code)).toEqual([expect.stringContaining(message)]);
});

test.each([
  "---\nimport '../../cli/run.ts';\n---\n",
  "<script>\n  import '../../cli/run.ts';\n</script>\n",
])('the linter refuses the command in a component: %j', async (code) => {
  expect(await refusals('src/site/mdx/X.astro', code)).toEqual([
    expect.stringContaining('src/site may import only from'),
  ]);
});

test('the linter allows an import that goes the right way', async () => {
  expect(await refusals('src/notes/x.ts', "import '../evidence/ids.ts';")).toEqual([]);
});
