import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fileOf, type InputFile } from '../../src/reports/input/file.ts';
import type { Module, Outcome, Run } from '../../src/reports/model.ts';
import { ReportError } from '../../src/reports/problem.ts';
import { readRun } from '../../src/reports/read.ts';

export function fixturePath(name: string) {
  return fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
}

export function fixtureText(name: string) {
  return readFileSync(fixturePath(name), 'utf8');
}

/** A file, or every file of a folder, named from the fixtures' root. */
export function fixture(name: string): InputFile[] {
  const path = fixturePath(name);
  if (statSync(path).isFile()) return [fileOf(name, readFileSync(path))];
  return readdirSync(path).flatMap((child) => fixture(join(name, child).replaceAll('\\', '/')));
}

type Contents = Record<string, string | Uint8Array>;

export function filesOf(contents: Contents) {
  return Object.entries(contents).map(([name, content]) => fileOf(name, content));
}

export function read(content: string | Uint8Array, name = 'input') {
  return readRun([fileOf(name, content)]);
}

/** The code and the parameters of the error that reading must end in. */
export async function refusal(reading: Promise<unknown>) {
  const error = await reading.then(
    () => new Error('The input was accepted.'),
    (thrown) => thrown,
  );
  if (!(error instanceof ReportError)) throw error;
  return { code: error.code, ...error.params };
}

export function meta(codes: Record<string, unknown>, rest = {}) {
  return JSON.stringify({ exit_code_by_key: codes, ...rest });
}

export function at(line: number, column: number, endLine: number, endColumn: number) {
  return { start: { line, column }, end: { line: endLine, column: endColumn } };
}

export function report(mutants: unknown[], source?: string, rest = {}) {
  return JSON.stringify({ files: { 'a.ts': { source, mutants } }, ...rest });
}

export function mutantsOf(run: Run) {
  return run.modules.flatMap((module) => module.mutants);
}

export function moduleOf(path: string, outcomes: Outcome[], fingerprints = {}): Module {
  const mutants = outcomes.map((outcome, index) => ({
    key: `m${index}`,
    outcome,
    label: '',
    ...(outcome === 'error' && { unjudged: true }),
  }));
  return { id: path, path, fingerprints, mutants };
}

export function runOf(...outcomes: Outcome[]): Run {
  return { tool: 'tool', modules: [moduleOf('a.py', outcomes)] };
}

export function counts(killed: number, survived: number, uncovered = 0, timeout = 0, other = 0) {
  return { killed, survived, uncovered, timeout, other };
}

const STATUS_BY_LETTER: Record<string, string> = {
  K: 'Killed',
  S: 'Survived',
  I: 'Ignored',
  T: 'Timeout',
  R: 'RuntimeError',
  C: 'CompileError',
};
const MUTANT = /\b[KSITRC]\b/g;

/** The code that a marked source stands for. */
export const unmarked = (text: string) => text.replace(MUTANT, 'x');

/** A Stryker report in which each capital that stands alone in a source is a mutant. */
export function strykerOf(files: Record<string, string>, rest = {}) {
  const results = Object.entries(files).map(([path, text]) => {
    const mutants = text.split('\n').flatMap((line, index) =>
      [...line.matchAll(MUTANT)].map((match) => ({
        status: STATUS_BY_LETTER[match[0]],
        mutatorName: 'Zero',
        replacement: '0',
        location: at(index + 1, match.index + 1, index + 1, match.index + 2),
      })),
    );
    return [path, { source: unmarked(text), mutants }];
  });
  return JSON.stringify({
    framework: { name: 'StrykerJS' },
    files: Object.fromEntries(results),
    ...rest,
  });
}
