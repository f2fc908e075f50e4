import { defaultConfig, workerState } from './vitest-state.ts';
import * as vitest from 'vitest';
import { processError, startTests } from 'vitest/internal/browser';
import type { Failure, FileResult, Job, Program } from '../program.ts';
import { failWaitingTest, JEST_CONFIG, jestGlobals } from './jest.ts';
import { loaderOf, ROOT, type Loader } from './loader.ts';
import { nextTask, watchTimers } from './realm.ts';
import { crashIn, failureOf, testsIn } from './results.ts';
import { Switches } from './switches.ts';

const { vi, TestRunner } = vitest;
const GLOBALS = ['suite', 'assert', 'vi', 'vitest', 'expectTypeOf', 'assertType', 'onTestFinished'];

/** What the globals below give, for the file that is running. */
let current: { switches: Switches; loader: Loader; api: object; strays: Failure[] } | undefined;

export const FRAMEWORK_MODULES = {
  vitest: { __esModule: true, ...vitest },
  '@jest/globals': { __esModule: true, ...jestGlobals },
};

function onStrayError(event: Event, error: unknown): void {
  event.preventDefault();
  if (!failWaitingTest(error)) current?.strays.push(failureOf(processError(error)));
}

export function installGlobals(): void {
  for (const name of [...Object.keys(jestGlobals), ...GLOBALS]) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => [current?.api, vitest, jestGlobals].map((api) => Object(api)[name]).find(Boolean),
      set: (value) => Object.defineProperty(globalThis, name, { value, writable: true }),
    });
  }
  Object.defineProperty(globalThis, '__stryker__', { get: () => current?.switches });
  vi.resetModules = () => (current?.loader.reset(), vi);
  // What these add is kept out of reach, so a call leaves a trace that retires the worker.
  for (const name of ['addEqualityTesters', 'addSnapshotSerializer'] as const) {
    const add = vitest.expect[name];
    vitest.expect[name] = (addition: unknown) => {
      Object.assign(vitest.expect, { extendedBy: name });
      add(addition as never);
    };
  }
  addEventListener('error', (event) => onStrayError(event, event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => onStrayError(event, event.reason));
}

/** Vitest's own runner, which loads from memory and tells the switches which test is running. */
class LabRunner extends TestRunner {
  job!: Job;
  onTest!: (test: vitest.RunnerTestCase) => void;
  override trace = undefined as never;

  override importFile(): unknown {
    return current?.loader.load(this.job.file);
  }

  onBeforeRunFiles(): void {
    current?.switches.startTests();
  }

  override async onBeforeRunTask(test: vitest.RunnerTestCase): Promise<void> {
    await super.onBeforeRunTask(test);
    if (test.mode !== 'run' || !current) return;
    current.switches.currentTestId = test.id;
    this.onTest(test);
  }

  override onAfterRunTask(test: vitest.RunnerTestCase): void {
    super.onAfterRunTask(test);
    if (current) current.switches.currentTestId = undefined;
    // One failure is enough to catch a mutant.
    if (this.job.mutant && test.result?.state === 'fail') this.cancel('test-failure');
  }
}

function putBackWhatVitestChanged(): void {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
}

export async function runFile(
  program: Program,
  job: Job,
  onTest: LabRunner['onTest'],
): Promise<FileResult> {
  const isJest = program[job.file]?.isJest;
  const switches = new Switches(job.mutant);
  const strays: Failure[] = [];
  const loader = loaderOf(program, FRAMEWORK_MODULES);
  current = { switches, loader, strays, api: isJest ? jestGlobals : vitest };
  // The same object each time, because Vitest's default suite keeps the first one that it sees.
  const config = Object.assign(workerState.config, defaultConfig(), isJest && JEST_CONFIG, {
    includeTaskLocation: job.version === 'plain',
  });
  const runner = Object.assign(new LabRunner(config as vitest.SerializedConfig), { job, onTest });
  const cancelTimers = watchTimers();

  const [file] = (await startTests([`${ROOT}/${job.file}`], runner)) as [vitest.RunnerTestFile];
  putBackWhatVitestChanged();
  await nextTask();
  await nextTask();
  cancelTimers();
  const { mutantCoverage: coverage, steps, overrun } = switches;
  return { tests: testsIn(file), crash: crashIn(file) ?? strays[0], coverage, steps, overrun };
}
