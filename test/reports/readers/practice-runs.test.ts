// Real runs of PIT, cargo-mutants and Gremlins: see fixtures/remake.sh. The expected counts are
// those that each tool printed.
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { changes } from '../../../src/reports/changes.ts';
import { compare } from '../../../src/reports/compare.ts';
import { readRun } from '../../../src/reports/read.ts';
import { summarize } from '../../../src/reports/summary.ts';
import { counts, fixture } from '../samples.ts';

const TOOLS = [
  {
    tool: 'PIT',
    pattern: 'pit/NAME.xml',
    untested: 'dry-run',
    weak: counts(4, 6, 2),
    paths: ['parking/Audit.java', 'parking/Fees.java'],
    unchanged: 8,
    added: ['Audit.half', 'Audit.half'],
    confirmed: false,
  },
  {
    tool: 'cargo-mutants',
    pattern: 'cargo-mutants/NAME',
    untested: 'check',
    weak: counts(8, 14),
    paths: ['src/audit.rs', 'src/fees.rs'],
    unchanged: 14,
    added: Array(5).fill('half'),
    confirmed: true,
  },
  {
    tool: 'Gremlins',
    pattern: 'gremlins/NAME.json',
    untested: 'dry-run',
    weak: counts(3, 6, 2),
    paths: ['audit.go', 'fees.go'],
    // With no functions in the report, the whole of the edited file is new.
    unchanged: 5,
    added: Array(4).fill('audit.go'),
    confirmed: false,
  },
];

describe.each(TOOLS)('$tool', (example) => {
  const { tool, pattern, untested, weak, paths, unchanged, added, confirmed } = example;
  const files = (name: string) => fixture(pattern.replace('NAME', name));
  const run = (name: string) => readRun(files(name));
  const escapes = weak.survived + weak.uncovered;

  test('a run has the counts that the tool printed', async () => {
    const summary = summarize(await run('before'));
    expect(summary).toMatchObject({ tool, total: weak, usable: true, warnings: [] });
    expect(summary.modules.map(({ path }) => path).sort()).toEqual(paths);
  });

  test('a zip of a project reads like the report itself', async () => {
    const entries = await Promise.all(
      files('before').map(async (file) => [`project/${file.name}`, await file.read()]),
    );
    const others = { 'project/pom.xml': '<project/>', 'project/list.json': '[1]' };
    for (const [name, text] of Object.entries(others)) entries.push([name, Buffer.from(text)]);
    const zip = zipSync(Object.fromEntries(entries));
    const zipped = await readRun([{ name: 'a.zip', size: zip.length, read: async () => zip }]);
    expect(zipped).toEqual(await run('before'));
  });

  test('the stronger suite is better, and the way back is worse', async () => {
    const [before, after] = [await run('before'), await run('after')];
    expect(compare(before, after).verdict).toBe('better');
    expect(compare(before, after).newlyCaught).toHaveLength(escapes);
    expect(compare(after, before).verdict).toBe('worse');
  });

  test('runs over different code get no verdict', async () => {
    expect(compare(await run('before'), await run('head')).verdict).toBe('not-comparable');
  });

  test('a run that tested nothing is unusable', async () => {
    expect(summarize(await run(untested)).usable).toBe(false);
  });

  test('a change is sorted, although lines moved', async () => {
    const head = await run('head');
    const weakened = changes(await run('after'), head);
    expect(weakened.regressions).toHaveLength(unchanged);
    expect(weakened.newEscapes.map(({ path, after }) => after.function ?? path)).toEqual(added);
    expect(!weakened.warnings.some(({ code }) => code === 'unconfirmed-functions')).toBe(confirmed);
    const sameTests = changes(await run('before'), head);
    expect(sameTests.regressions).toEqual([]);
    expect(sameTests.oldEscapes).toHaveLength(unchanged);
  });
});
