// Runs the reader's code. It is only ever started inside the sandbox.
import { FRAMEWORK_MODULES, installGlobals, runFile } from './run-file.ts';
import { setSafeTimers } from 'vitest/internal/browser';
import type { Job, Program, RunnerMessage } from '../program.ts';
import { resembleNode } from './node-globals.ts';
import { watch } from './realm.ts';

export type RunnerRequest = { programs: Partial<Record<Job['version'], Program>> } | { job: Job };

function serve(port: MessagePort): void {
  const send: (message: RunnerMessage) => void = port.postMessage.bind(port);
  const programs: Partial<Record<Job['version'], Program>> = {};
  resembleNode();
  setSafeTimers();
  installGlobals();
  const isUntouched = watch([globalThis, FRAMEWORK_MODULES]);

  port.onmessage = async ({ data }: MessageEvent<RunnerRequest>) => {
    if ('programs' in data) return void Object.assign(programs, data.programs);
    try {
      const result = await runFile(programs[data.job.version] ?? {}, data.job, (test) =>
        send({ type: 'test', name: test.fullTestName, line: test.location?.line }),
      );
      send({ type: 'done', result, isClean: isUntouched() });
    } catch (error) {
      // The code broke Vitest itself, as by replacing a method that all arrays share.
      const coverage = { static: {}, perTest: {} };
      const result = { tests: [], crash: { message: String(error) }, coverage, steps: 0 };
      send({ type: 'done', result, isClean: false });
    }
  };
  send({ type: 'ready' });
}

addEventListener('message', ({ ports: [port] }) => port && serve(port), { once: true });
