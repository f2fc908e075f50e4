import { LabError, type Problem } from './problem.ts';
import type { Failure, FileResult, Job } from './program.ts';
import type { DryRun, Runner } from './trial.ts';

/** Twice what Vitest gives a test. */
const PATIENCE = 10_000;

const detailOf = ({ message, diff }: Failure): string => (diff ? `${message}\n\n${diff}` : message);

function problemsIn(file: string, { tests, crash }: FileResult): Problem[] {
  const failed = tests.flatMap(({ name, line = 1, failure }): Problem[] => {
    if (!failure) return [];
    const place = failure.place ?? { file, line };
    return [{ code: 'test-failed', params: { name }, place, detail: detailOf(failure) }];
  });
  if (failed.length > 0 || !crash) return failed;
  return [{ code: 'crashed', place: crash.place ?? { file, line: 1 }, detail: detailOf(crash) }];
}

/** Runs each test file with no mutant on. Throws unless a test ran and none failed. */
export async function runGreen(
  runner: Runner,
  testFiles: string[],
  version: Job['version'],
): Promise<DryRun> {
  const results: DryRun = new Map();
  for (const file of testFiles) {
    const result = await runner.run({ file, version }, PATIENCE);
    if ('hungIn' in result) {
      const place = { file, line: result.hungIn.line ?? 1 };
      throw new LabError({ code: 'endless', params: { seconds: PATIENCE / 1000 }, place });
    }
    results.set(file, result);
  }
  const problems = [...results].flatMap(([file, result]) => problemsIn(file, result));
  if (problems.length > 0) throw new LabError(...problems);
  if (![...results.values()].some(({ tests }) => tests.some(({ state }) => state === 'pass'))) {
    throw new LabError({ code: 'no-tests', place: { file: testFiles[0] ?? '', line: 1 } });
  }
  return results;
}
