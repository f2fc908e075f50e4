import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REPORT_COMMANDS, runCli } from '../../src/cli/run.ts';
import { serveCommand } from '../../src/cli/serve.ts';
import { LANGUAGES } from '../../src/text/language.ts';

const typed = (line: string) =>
  runCli(line.split(' ').filter(Boolean), [...REPORT_COMMANDS, serveCommand]);

test.each([
  ['', 'Usage:'],
  ['escape x', '"escape" is no command. Use one of: escapes, compare, changes, serve.'],
  ['escapes', 'RUN is missing. Usage: teste-verde escapes RUN [--only GLOB]'],
  ['compare a', 'AFTER is missing.'],
  ['escapes a b', '"b" is one argument too many.'],
  ['escapes a --jsno', 'This command has no --jsno option.'],
  ['escapes a --port 80', 'This command has no --port option.'],
  ['escapes a --json=no', '--json takes no value.'],
  ['escapes a --json --markdown', 'Give --json or --markdown, not both.'],
  ['escapes a --since --json', '--since needs a value.'],
  ['escapes a --only= --only b', '--only needs a value.'],
  ['escapes a --only b.ts c.ts', 'Put the pattern of --only in quotes'],
  ['escapes a --max-escapes -1', '--max-escapes is "-1".'],
  ['changes a b --max-escapes 1.5', '--max-escapes is "1.5".'],
  ['compare a b --since main', 'This command has no --since option.'],
  ['escapes a --lang fr', '--lang is "fr". Give one of: pt, en.'],
  ['changes a --lang pt-BR', 'Falta HEAD.'],
  ['compare - -', 'Only one run can come from standard input.'],
  ['serve --port', '--port needs a value.'],
  ['serve --port 8o', '--port is "8o". Give a whole number from 0 to 65535.'],
  ['serve --port 65536', '--port is "65536".'],
  ['serve --port -1', '--port is "-1".'],
])('"%s" exits 2 and says why', async (line, message) => {
  expect(await typed(line)).toEqual({
    exit: 2,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ['--help', /escapes RUN[^]*compare BEFORE AFTER[^]*serve \[--port N\]/],
  ['escapes -h', /--json[^]*mutants folder[^]*Exits 0/],
  ['compare --help', /1 for worse/],
  ['--version', new RegExp(`^${JSON.parse(readFileSync('package.json', 'utf8')).version}\n$`)],
])('"%s" exits 0', async (line, text) => {
  expect(await typed(line)).toEqual({ exit: 0, stdout: expect.stringMatching(text) });
});

test.each(LANGUAGES)(
  'the help in %s has every string and fills every placeholder',
  async (lang) => {
    for (const name of ['', 'escapes', 'compare', 'changes', 'serve']) {
      const { stdout } = await typed(`${name} --help --lang ${lang}`);
      expect(stdout).toContain('teste-verde');
      expect(stdout).not.toMatch(/[{}]|(?<!-)\b(?:flag|escapes|compare|changes|serve)-\w/);
    }
  },
);
