import { expect, test } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { fixturePath } from '../reports/samples.ts';
import { fileWith, strykerJson } from './samples.ts';

const real = (name: string) => fixturePath(`mutmut/changes/${name}`);
const changes = (base: string, head: string, ...flags: string[]) =>
  runCli(['changes', real(base), real(head), ...flags]);

// The library's head adds a function to one file, and weakens the tests of another.
test.each([
  ['library-base', 'library-head', [], [34, 4, 2], [], 1],
  ['library-base', 'library-head', ['--max-escapes', '99'], [34, 4, 2], [], 1],
  ['library-base', 'library-head-scoped', [], [null, null, null], ['unfinished'], 2],
  ['library-base', 'library-head-scoped', ['--only', '**/lists.py'], [0, 4, 0], [], 1],
  [
    'study-spec-05',
    'study-spec-06',
    ['--max-escapes=47'],
    [0, 48, 252],
    ['unconfirmed-functions'],
    1,
  ],
  [
    'study-spec-05',
    'study-spec-06',
    ['--max-escapes=48'],
    [0, 48, 252],
    ['unconfirmed-functions'],
    0,
  ],
  ['study-spec-05', 'study-spec-06', ['--only', 'app/entrega'], [0, 48, 0], [], 1],
])('%s to %s with %j', async (base, head, flags, counts, codes, exit) => {
  const result = await changes(base, head, '--json', ...flags);
  const json = JSON.parse(result.stdout!);
  expect(json.status).toBe(['pass', 'fail', 'not-measured'][exit]);
  expect([json.regressions, json.newEscapes, json.oldEscapes]).toEqual(counts);
  expect(json.warnings.map(({ code }: { code: string }) => code)).toEqual(codes);
  expect(result.exit).toBe(exit);
});

test('old escapes are counted, and listed only when asked', async () => {
  const { stdout } = await changes('library-base', 'library-head');
  expect(stdout).toMatch(/^Regressions:$[^]*^New escapes:$[^]*^Old escapes .* 2$/m);
  expect(stdout).not.toContain('Old escapes:');
  expect((await changes('library-base', 'library-head', '--list')).stdout).toContain(
    'Old escapes:',
  );
  const { list } = JSON.parse(
    (await changes('library-base', 'library-head', '--list', '--json')).stdout!,
  );
  expect(list).toHaveLength(34 + 4 + 2);
  expect(list[34]).toMatchObject({ kind: 'newEscapes', function: 'truncated_list', line: 44 });
});

test('Markdown opens with the verdict', async () => {
  const { stdout } = await changes('library-base', 'library-head', '--markdown', '--lang', 'pt');
  expect(stdout).toMatch(/^\*\*Reprovado[^]*\| Regressões .*\| 34 \|[^]*### Escapes novos/);
});

test('an unusable run shows no zeros', async () => {
  const { stdout } = await changes('library-base', 'library-head-scoped');
  expect(stdout).toMatch(/unfinished.*--only[^]*Not measured/);
  expect(stdout).not.toContain('Regressions');
});

test('kills that turned into errors do not pass', async () => {
  const run = (status: string) =>
    fileWith(strykerJson({ 'a.ts': ['Killed', status, status, status] }));
  expect((await runCli(['changes', run('Killed'), run('RuntimeError')])).exit).toBe(2);
});
