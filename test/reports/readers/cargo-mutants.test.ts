import { expect, test } from 'vitest';
import { changes } from '../../../src/reports/changes.ts';
import { compare } from '../../../src/reports/compare.ts';
import { readRun } from '../../../src/reports/read.ts';
import { summarize } from '../../../src/reports/summary.ts';
import { counts, filesOf, fixture, fixtureText, mutantsOf, read, refusal } from '../samples.ts';

const run = (name: string) => readRun(fixture(`cargo-mutants/${name}`));
const plan = (name: string) => fixtureText(`cargo-mutants/${name}/mutants.json`);
const outcomes = (name: string) => fixtureText(`cargo-mutants/${name}/outcomes.json`);
const folder = (mutants: string, results: string, at = 'mutants.out') =>
  filesOf({ [`${at}/mutants.json`]: mutants, [`${at}/outcomes.json`]: results });

/** As the file stands while the run is going. */
function interrupted(name: string, mutants: number) {
  const report = JSON.parse(outcomes(name));
  const done = report.outcomes.slice(0, mutants + 1);
  return JSON.stringify({ ...report, outcomes: done, total_mutants: mutants, end_time: null });
}

test('an escape has its function, its lines and its diff', async () => {
  const mutants = mutantsOf(await run('before'));
  expect(mutants.find(({ label }) => label === 'replace < with <= in is_underpaid')).toMatchObject({
    outcome: 'survived',
    function: 'is_underpaid',
    line: 4,
    diff: { lead: '    paid ', removed: '<', added: '<=', trail: ' fee(minutes)' },
  });
  expect(mutants.find(({ label }) => label === 'replace fee -> i32 with 0')).toMatchObject({
    outcome: 'killed',
    line: 8,
    endLine: 12,
    diff: undefined,
  });
});

test('timeouts, unviable mutants, constants and wide characters', async () => {
  const odd = await run('odd');
  expect(summarize(odd).total).toEqual(counts(1, 8, 0, 1, 1));
  const byLabel = new Map(mutantsOf(odd).map((mutant) => [mutant.label, mutant]));
  expect(byLabel.get('replace + with -')).toMatchObject({ function: undefined, line: 1 });
  expect(byLabel.get('replace || with && in pago')!.diff).toMatchObject({
    removed: '||',
    trail: ' x == 1 }',
  });
});

test('an older plan has no diffs, so they come from their own files', async () => {
  const bare = JSON.parse(plan('odd')).map((mutant) => ({ ...mutant, diff: undefined }));
  const files = fixture('cargo-mutants/odd').filter(({ name }) => !name.endsWith('mutants.json'));
  files.push(...filesOf({ 'cargo-mutants/odd/mutants.json': JSON.stringify(bare) }));
  expect(await readRun(files)).toEqual(await run('odd'));
});

test('an edit that leaves the same mutants still makes a function new', async () => {
  const edited = await readRun(
    folder(plan('before').replaceAll('/ 60', '/ 30'), outcomes('before')),
  );
  const { newEscapes, oldEscapes } = changes(await run('before'), edited);
  expect(new Set(newEscapes.map(({ after }) => after.function))).toEqual(new Set(['fee']));
  expect(new Set(oldEscapes.map(({ path }) => path))).toEqual(new Set(['src/audit.rs']));
  expect(compare(await run('before'), edited).verdict).toBe('not-comparable');
});

test('an interrupted run is unfinished, although its totals add up', async () => {
  const summary = summarize(await readRun(folder(plan('before'), interrupted('before', 10))));
  expect(summary.usable).toBe(false);
  expect(summary.warnings).toContainEqual({ code: 'unfinished', params: { count: 12 } });
});

test('a red suite aborts the run', async () => {
  expect(summarize(await run('red'))).toMatchObject({
    usable: false,
    warnings: [{ code: 'aborted' }],
  });
});

test.each([
  ['baseline-skip', { code: 'baseline-skipped', params: {} }],
  ['iterate', { code: 'earlier-catches-omitted', params: { count: 8 } }],
])('the run "%s" comes with a warning', async (name, warning) => {
  expect(summarize(await run(name)).warnings).toContainEqual(warning);
});

test('outcomes.json alone is read when it shows that the run ended', async () => {
  expect(summarize(await read(outcomes('before'))).total).toEqual(counts(8, 14));
});

test.each([
  ['the outcomes of an interrupted run', interrupted('before', 10)],
  ['the outcomes of a red suite, which have an end time', outcomes('red')],
  ['the plan', plan('before')],
])('%s, given alone, ask for the folder', async (_, text) => {
  expect(await refusal(read(text))).toMatchObject({ code: 'cargo-folder' });
});

test('the previous run is passed over, with a warning', async () => {
  const old = folder(plan('after'), outcomes('after'), 'mutants.out.old');
  const summary = summarize(await readRun([...old, ...folder(plan('before'), outcomes('before'))]));
  expect(summary.total).toEqual(counts(8, 14));
  expect(summary.warnings).toMatchObject([{ code: 'passed-over' }]);
});

test('the previous run does not stand in for one that has no result', async () => {
  const old = folder(plan('after'), outcomes('after'), 'mutants.out.old');
  const files = [...old, ...filesOf({ 'mutants.out/mutants.json': plan('before') })];
  expect(await refusal(readRun(files))).toMatchObject({ code: 'cargo-folder' });
});

test('an empty plan is an empty run', async () => {
  const summary = summarize(await read('[]', 'mutants.json'));
  expect(summary).toMatchObject({ tool: 'cargo-mutants', warnings: [{ code: 'empty' }] });
});

test.each([
  ["another run's outcomes", plan('before'), outcomes('head'), { code: 'several-runs' }],
  [
    'half of the outcomes',
    plan('before'),
    outcomes('before').slice(0, 9000),
    { code: 'truncated' },
  ],
  ['no spans', plan('before').replaceAll('"span"', '"x"'), '', { where: '[0].span' }],
])('a folder with %s is refused', async (_, mutants, results, expected) => {
  expect(await refusal(readRun(folder(mutants, results)))).toMatchObject(expected);
});
