import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkProject } from '../../src/check/check.ts';
import { problemLines } from '../../src/check/report.ts';
import { loadProject } from '../../src/project/load.ts';
import { readFiles } from '../../src/project/read.ts';

// Each was written by a release, and is never regenerated.
const filesOf = (name) =>
  Object.entries(unzipSync(readFileSync(`test/check/fixtures/${name}.zip`)))
    .filter(([path]) => !path.endsWith('/'))
    .map(([path, bytes]) => [path, strFromU8(bytes)]);

test.each(['first-release-export', 'second-release-export'])(
  "the workbench's %s passes when unpacked into the site (full size)",
  (name) => {
    const project = loadProject(new Map([...readFiles('.'), ...filesOf(name)]));
    expect(project.datasets.has('my-measurement')).toBe(true);
    expect(problemLines(checkProject(project))).toEqual([]);
  },
);

test("the first release's own files open whole, and only their wording is refused (full size)", () => {
  const released = loadProject(new Map(filesOf('first-release')));
  expect(released.notes.en.size).toBe(42);
  const wording = ['unbacked', 'bare-number', 'wrong-number'];
  const others = checkProject(released).filter(({ rule }) => !wording.includes(rule));
  expect(problemLines(others)).toEqual([]);
});
