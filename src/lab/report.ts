import type { MutantResult, MutationTestResult } from 'mutation-testing-report-schema/api';
import type { Mutant, TestResult } from './program.ts';
import { isTestFile, type Files } from './project.ts';

export type Report = MutationTestResult;

function inReadingOrder({ location: a }: Mutant, { location: b }: Mutant): number {
  return a.start.line - b.start.line || a.start.column - b.start.column;
}

/** What Stryker's JSON reporter would write. A mutant that was not tried yet is pending. */
export function reportOf(files: Files, mutants: Mutant[], tests: TestResult[]): Report {
  const report: Report = {
    schemaVersion: '1.0',
    thresholds: { high: 80, low: 60 },
    framework: { name: 'StrykerJS' },
    files: {},
  };
  const testFiles: Report['testFiles'] = {};
  for (const [path, source] of Object.entries(files)) {
    if (isTestFile(path)) {
      const own = tests.filter(({ file }) => file === path);
      testFiles[path] = { source, tests: own.map(({ id, name }) => ({ id, name })) };
    } else report.files[path] = { language: 'typescript', source, mutants: [] };
  }
  for (const { file, ...mutant } of mutants.toSorted(inReadingOrder)) {
    const result: MutantResult = { ...mutant, status: mutant.status ?? 'Pending' };
    report.files[file]?.mutants.push(result);
  }
  return { ...report, testFiles };
}

/** The files that were measured, as they were then. */
export function filesOf({ files, testFiles }: Report): Files {
  const entries = Object.entries({ ...files, ...testFiles });
  return Object.fromEntries(entries.map(([path, { source }]) => [path, source ?? '']));
}

export function mutantsIn({ files }: Report): Mutant[] {
  return Object.entries(files).flatMap(([file, { mutants }]) =>
    mutants.map((mutant) => ({ ...mutant, file })),
  );
}

export function testNames({ testFiles = {} }: Report, ids: string[] = []): string[] {
  const tests = Object.values(testFiles).flatMap((file) => file.tests);
  return tests.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
}
