import { expect, test } from 'vitest';
import { summarize } from '../../../src/reports/summary.ts';
import { counts, fixtureText, mutantsOf, read, refusal } from '../samples.ts';

const BEFORE = fixtureText('gremlins/before.json');

function reportOf(...statuses: string[]) {
  const mutations = statuses.map((status, at) => ({ type: 'T', status, line: at + 1, column: 1 }));
  return JSON.stringify({ go_module: 'm', files: [{ file_name: 'a.go', mutations }] });
}

test('a mutant is named by its type and its place', async () => {
  expect(mutantsOf(await read(BEFORE))).toContainEqual(
    expect.objectContaining({
      label: 'CONDITIONALS_BOUNDARY 12:13',
      line: 12,
      outcome: 'survived',
    }),
  );
});

test("the list is counted, since the report's total leaves timeouts out", async () => {
  const summary = summarize(await read(fixtureText('gremlins/odd.json')));
  expect(summary.total).toEqual(counts(1, 1, 0, 1));
  expect(summary.modules[0]!.path).toBe('odd/odd.go');
});

test('what lies outside --diff is ignored', async () => {
  const run = await read(fixtureText('gremlins/diff.json'));
  expect(mutantsOf(run).filter(({ outcome }) => outcome === 'ignored')).toHaveLength(11);
});

test('the rarer statuses', async () => {
  const run = await read(reportOf('NOT VIABLE', 'RUNNABLE', 'NEW'));
  expect(mutantsOf(run).map(({ outcome }) => outcome)).toEqual(['error', 'pending', 'unknown']);
});

test('neither the order of the mutants nor that of the keys matters', async () => {
  const { files, ...rest } = JSON.parse(BEFORE);
  for (const { mutations } of files) mutations.reverse();
  const text = JSON.stringify({ files, padding: ' '.repeat(5000), ...rest }, null, 2);
  expect(await read(text)).toEqual(await read(BEFORE));
});

test.each([
  ['cut short', BEFORE.slice(0, 500), { code: 'truncated' }],
  ['pasted twice', BEFORE + BEFORE, { code: 'several-runs' }],
  ['with no files', '{"go_module":"m"}', { where: 'files' }],
  ['with no file name', BEFORE.replace('file_name', 'x'), { where: 'files[0].file_name' }],
  ['with no line', BEFORE.replace('"line"', '"x"'), { where: 'files[0].mutations[0]' }],
])('a report %s is refused', async (_, text, expected) => {
  expect(await refusal(read(text))).toMatchObject(expected);
});
