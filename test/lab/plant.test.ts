import { expect, test } from 'vitest';
import { compileAll, plant } from '../../src/lab/planter/plant.ts';
import { problemsOf } from '../../src/lab/problem.ts';

const CODE = 'export const one = () => 1;';
const files = (code: string, tests = '') => ({ 'module.ts': code, 'module.test.ts': tests });

function problemIn(code: string, tests?: string) {
  try {
    compileAll(files(code, tests));
  } catch (error) {
    const [{ code, place }] = problemsOf(error);
    return `${code} ${place?.file}:${place?.line}`;
  }
}

test.each([
  ['\n\nexport const a = (;', '', 'syntax module.ts:3'],
  [CODE, '\ntest("a", () => {', 'syntax module.test.ts:2'],
  ['\nexport const a = <b>hi</b>;', '', 'syntax module.ts:2'],
  ['\nimport _ from "lodash"; _();', '', 'unknown-import module.ts:2'],
  ['\nexport * from "./other";', '', 'unknown-import module.ts:2'],
  ['export function a() {\n return require("fs") }', '', 'unknown-import module.ts:2'],
  ['export const a = (name) =>\n import(name);', '', 'unknown-import module.ts:2'],
  [CODE, '\n\nimport "https://example.invalid/a.js";', 'unknown-import module.test.ts:3'],
  [CODE, 'import a from "./a";\nimport b from "./b"; a(b);', 'second-module module.test.ts:2'],
  [CODE, '\nimport "node:assert";', 'node-only module.test.ts:2'],
  [CODE, '\nvi.mock("./a");', 'module-mock module.test.ts:2'],
  [CODE, '\njest.requireActual("./a");', 'module-mock module.test.ts:2'],
  [CODE, 'expect(1)\n.toMatchSnapshot();', 'snapshot module.test.ts:2'],
  ['export const a = () =>\n Buffer.from("a");', '', 'node-only module.ts:2'],
])('refuses %j with %j', (code, tests, expected) => {
  expect(problemIn(code, tests)).toBe(expected);
});

test.each([
  'import type { A } from "elsewhere";',
  'import { A } from "elsewhere"; let a: A;',
  'import { one } from "@/lib/one"; one();',
  'import { one } from "../src"; one();',
  'import { one } from "./one.js"; one(require("./one"));',
  'const Buffer = 1; vi.mocked(Buffer);',
])('accepts %j', (tests) => {
  expect(problemIn(CODE, tests)).toBeUndefined();
});

test('a mutant has the position that a report gives it, counted from one', async () => {
  const { mutants } = await plant(files('\nexport const a = true;'));
  expect(mutants).toMatchObject([
    {
      replacement: 'false',
      location: { start: { line: 2, column: 18 }, end: { line: 2, column: 22 } },
    },
  ]);
});

test('too many mutants are refused before any test runs', async () => {
  const code = Array.from({ length: 2001 }, (_, at) => `let a${at} = true;`).join('\n');
  await expect(plant(files(code))).rejects.toMatchObject({
    problems: [{ code: 'too-many-mutants', params: { count: 2001 } }],
  });
});
