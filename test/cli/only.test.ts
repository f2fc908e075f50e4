import { describe, expect, test } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { fixturePath } from '../reports/samples.ts';
import { fileWith, strykerJson } from './samples.ts';

async function escapes(run: string, ...flags: string[]) {
  const { exit, stdout, stderr } = await runCli(['escapes', run, '--json', '--list', ...flags]);
  const { list = [], warnings = [], total } = JSON.parse(stdout ?? '{}');
  return {
    exit,
    stderr,
    total,
    places: list.map(({ path, line }: { path: string; line?: number }) => `${path}:${line ?? ''}`),
    codes: warnings.map(({ code }: { code: string }) => code),
  };
}

describe('--only', () => {
  const files = { 'src/a.ts': ['Survived'], 'src/ui/b.ts': ['NoCoverage'], 'lib/c.ts': ['Killed'] };

  test.each([
    [['src/*.ts'], ['src/a.ts:1']],
    [['b.ts'], ['src/ui/b.ts:1']],
    [['./src/ui/'], ['src/ui/b.ts:1']],
    [['src\\ui\\*'], ['src/ui/b.ts:1']],
    [
      ['**/{a,c}.ts', 'ui'],
      ['src/a.ts:1', 'src/ui/b.ts:1'],
    ],
  ])('%j', async (globs, places) => {
    const flags = globs.flatMap((glob) => ['--only', glob]);
    expect(await escapes(fileWith(strykerJson(files)), ...flags)).toMatchObject({
      exit: 0,
      places,
    });
  });

  test('refuses a pattern that matches nothing, even beside one that does', async () => {
    const result = await escapes(fileWith(strykerJson(files)), '--only=src', '--only=scr/**');
    expect(result).toMatchObject({ exit: 2, stderr: expect.stringMatching(/scr.*src\/a\.ts/) });
  });

  test('does not make an empty run usable', async () => {
    expect(await escapes(fileWith(strykerJson({})), '--only=a')).toMatchObject({ exit: 2 });
  });

  test('makes a run of one module whole, and no other', async () => {
    const run = fixturePath('mutmut/changes/library-head-scoped');
    expect(await escapes(run, '--only', '**/lists.py')).toMatchObject({
      exit: 0,
      total: { killed: 20, survived: 4, other: 0 },
      codes: [],
    });
    expect(await escapes(run, '--only', '*.py')).toMatchObject({ exit: 2, codes: ['unfinished'] });
  });
});
