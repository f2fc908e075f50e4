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
      send({ type: 'broken', message: String(error) });
    }
  };
  send({ type: 'ready' });
}

addEventListener('message', ({ ports: [port] }) => port && serve(port), { once: true });
