import { wrap, type Remote } from 'comlink';
import type { Judgement, Runs } from './judge.ts';
import type { Planter } from './planter/worker.ts';
import { LabError, problemsOf, type Problem } from './problem.ts';
import type { Mutant, Program, TestResult } from './program.ts';
import { isTestFile, LIMITS, type Files } from './project.ts';
import { reportOf, type Report } from './report.ts';
import { Sandbox, type Programs } from './sandbox.ts';
import { runGreen } from './suite.ts';
import { tryMutant, type Runner } from './trial.ts';

const MOST_SANDBOXES = 4;

export interface Observer {
  onGreen(tests: TestResult[]): void;
  /** Every mutant is still pending. */
  onPlanted(report: Report): void;
  onTried(mutant: Mutant): void;
}

function checkSize(files: Files): void {
  const limit = LIMITS.charactersPerFile;
  const [file] = Object.entries(files).find(([, text]) => text.length > limit) ?? [];
  if (file) throw new LabError({ code: 'too-large', params: { limit }, place: { file, line: 1 } });
}

function runnerIn(sandbox: Sandbox, programs: Programs, signal: AbortSignal): Runner {
  return {
    run: (job, patience) => sandbox.run(programs, job, patience, signal),
    discard: () => sandbox.discard(),
  };
}

/** Runs tests and plants bugs. Each method throws a `LabError`, or the reason of its signal. */
export class Engine {
  readonly #urls: { planter: string; runner: string };
  #planter?: { worker: Worker; remote: Remote<Planter>; failure: Promise<never> };
  #sandboxes?: Promise<Sandbox[]>;

  constructor(urls: { planter: string; runner: string }) {
    this.#urls = urls;
  }

  async test(files: Files, signal: AbortSignal): Promise<TestResult[]> {
    return this.#testPlain(files, await this.#compile(files), signal);
  }

  judge(runs: Runs): Promise<Judgement> {
    return this.#ask((planter) => planter.judge(runs));
  }

  async measure(files: Files, observer: Observer, stop: AbortSignal): Promise<Report> {
    // One sandbox that fails must end the others' work too.
    const failed = new AbortController();
    const signal = AbortSignal.any([stop, failed.signal]);
    const plain = await this.#compile(files);
    const planting = this.#ask((planter) => planter.plant(files), signal);
    // A red suite is the first thing to tell, so a failure of the planting waits its turn.
    planting.catch(() => undefined);
    const tests = await this.#testPlain(files, plain, signal);
    observer.onGreen(tests);
    const { program, mutants } = await planting;
    const [source = ''] = Object.keys(program);
    if (mutants.every(({ status }) => status === 'Ignored')) {
      throw new LabError({ code: 'no-mutants', place: { file: source, line: 1 } });
    }
    observer.onPlanted(reportOf(files, mutants, tests));

    const programs = { planted: { ...plain, ...program } };
    const sandboxes = await this.#openSandboxes();
    const runners = sandboxes.map((sandbox) => runnerIn(sandbox, programs, signal));
    const testFiles = Object.keys(files).filter(isTestFile);
    const dryRun = await runGreen(runners[0] as Runner, testFiles, 'planted').catch((error) => {
      signal.throwIfAborted();
      throw new LabError({ code: 'unsteady', detail: problemsOf(error)[0]?.detail });
    });
    if ([...dryRun.values()].every(({ steps }) => steps === 0)) {
      throw new LabError({ code: 'not-imported', place: { file: testFiles[0] ?? '', line: 1 } });
    }

    const queue = mutants.entries();
    const tried = [...mutants];
    await Promise.all(
      runners.map(async (runner) => {
        for (const [at, mutant] of queue) {
          tried[at] = await tryMutant(mutant, dryRun, runner);
          observer.onTried(tried[at]);
        }
      }),
    ).finally(() => failed.abort());
    return reportOf(files, tried, tests);
  }

  async #compile(files: Files): Promise<Program> {
    checkSize(files);
    const [program] = await Promise.all([
      this.#ask((planter) => planter.compile(files)),
      this.#openSandboxes(),
    ]);
    return program;
  }

  async #testPlain(files: Files, plain: Program, signal: AbortSignal): Promise<TestResult[]> {
    const [sandbox] = await this.#openSandboxes();
    const runner = runnerIn(sandbox as Sandbox, { plain }, signal);
    const results = await runGreen(runner, Object.keys(files).filter(isTestFile), 'plain');
    return [...results.values()].flatMap(({ tests }) => tests);
  }

  #openSandboxes(): Promise<Sandbox[]> {
    return (this.#sandboxes ??= startSandboxes(this.#urls.runner).catch((error: unknown) => {
      this.#sandboxes = undefined;
      throw error;
    }));
  }

  /** Planting cannot be interrupted, so `stop` ends the worker. The next request starts another. */
  async #ask<Value>(
    request: (planter: Remote<Planter>) => Promise<Value>,
    stop?: AbortSignal,
  ): Promise<Value> {
    stop?.throwIfAborted();
    const planter = (this.#planter ??= startPlanter(this.#urls.planter));
    const stopped = new Promise<never>((_, reject) => {
      stop?.addEventListener('abort', () => reject(stop.reason));
    });
    try {
      return await Promise.race([request(planter.remote), planter.failure, stopped]);
    } catch (error) {
      if (Array.isArray(error)) throw new LabError(...(error as Problem[]));
      planter.worker.terminate();
      if (this.#planter === planter) this.#planter = undefined;
      throw error;
    }
  }
}

async function startSandboxes(url: string): Promise<Sandbox[]> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  const script = await response.text();
  const length = Math.min(navigator.hardwareConcurrency || 1, MOST_SANDBOXES);
  return Array.from({ length }, () => new Sandbox(script));
}

function startPlanter(url: string) {
  const worker = new Worker(url);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) => reject(new Error(message ?? url)));
  });
  return { worker, remote: wrap<Planter>(worker), failure };
}
