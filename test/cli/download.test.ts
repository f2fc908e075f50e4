import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { cliDownload } from '../../src/site/cli-download.ts';
import { folderOf, strykerJson } from './samples.ts';

// The Node that ran npm, which may be older than the one that runs the tests.
const NODE = process.env.npm_node_execpath ?? process.execPath;
const source = cliDownload();

test('the download runs by itself, in a folder with no node_modules', () => {
  const cwd = folderOf({
    'teste-verde.mjs': source,
    'base.json.gz': gzipSync(strykerJson({ 'a.ts': ['Killed', 'Killed'] })),
    'head.json': strykerJson({ 'a.ts': ['Killed', 'Killed', 'Survived'] }),
  });
  const run = (line: string) =>
    spawnSync(NODE, ['teste-verde.mjs', ...line.split(' ')], { cwd, encoding: 'utf8' });
  expect(run('changes base.json.gz head.json --only *.ts --lang pt')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Escapes novos:\na.ts:3'),
    stderr: '',
  });
  expect(run('--version').stdout).toBe(`${manifest.version}\n`);
});

test("it carries its libraries' licences, and no path of this machine", () => {
  expect(source).toMatch(/Includes fflate \(MIT\)[^]*Permission is hereby granted/);
  expect(source).not.toContain(process.cwd());
});
