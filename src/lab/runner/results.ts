import type { RunnerTask, RunnerTestCase, RunnerTestFile, TestError } from 'vitest';
import type { Failure, TestResult } from '../program.ts';
import { ROOT } from './loader.ts';

const READERS_FRAME = new RegExp(`${ROOT}/([^\\s:]+):(\\d+):\\d+`);

// eslint-disable-next-line no-control-regex -- Vitest colours its messages for a terminal.
const COLOURS = /\u001b\[\d+m/g;

export function failureOf(error: Partial<TestError>): Failure {
  const [, file, line] = READERS_FRAME.exec(String(error.stack)) ?? [];
  return {
    message: [error.name, error.message].filter(Boolean).join(': ').replace(COLOURS, ''),
    diff: error.diff?.replace(COLOURS, ''),
    place: file ? { file, line: Number(line) } : undefined,
  };
}

/** The error of a task, or of the hook or suite around it that kept it from running. */
function errorAround(task: RunnerTask | undefined): TestError | undefined {
  return task && (task.result?.errors?.[0] ?? errorAround(task.suite));
}

function tasksIn(task: RunnerTask): RunnerTask[] {
  return [task, ...(task.type === 'suite' ? task.tasks.flatMap(tasksIn) : [])];
}

function resultOf(test: RunnerTestCase): TestResult {
  const state = test.result?.state;
  const error = state === 'pass' || !state ? undefined : errorAround(test);
  // As Stryker reads it: a test that a failed hook skipped has failed.
  return {
    id: test.id,
    name: test.fullTestName,
    file: test.file.name,
    line: test.location?.line,
    state: state === 'pass' ? 'pass' : error ? 'fail' : 'skip',
    milliseconds: test.result?.duration ?? 0,
    failure: error && failureOf(error),
  };
}

export function testsIn(file: RunnerTestFile): TestResult[] {
  return tasksIn(file).flatMap((task) => (task.type === 'test' ? [resultOf(task)] : []));
}

/** An error on import, or in a hook around the tests. */
export function crashIn(file: RunnerTestFile): Failure | undefined {
  const suites = tasksIn(file).filter(({ type }) => type === 'suite');
  const [error] = suites.flatMap(({ result }) => result?.errors ?? []);
  return error && failureOf(error);
}
