// What Vitest's own worker would have set up. It must exist before Vitest is imported.
import { ROOT } from './loader.ts';
import { env } from './node-globals.ts';

/** There is no disk: an inline snapshot is compared, and none is ever written. */
const snapshotEnvironment = {
  resolvePath: async (path: string) => `${path}.snap`,
  readSnapshotFile: async () => null,
  removeSnapshotFile: async () => undefined,
};

/** Vitest's defaults, with the one test at a time that Stryker asks for. */
export const defaultConfig = (): object => ({
  root: ROOT,
  setupFiles: [],
  tags: [],
  allowOnly: true,
  passWithNoTests: true,
  testTimeout: 5_000,
  hookTimeout: 10_000,
  maxConcurrency: 1,
  clearMocks: true,
  taskTitleValueFormatTruncate: 40,
  sequence: { hooks: 'stack' },
  expect: {},
  fakeTimers: { loopLimit: 10_000, shouldClearNativeTimers: true },
  snapshotOptions: { updateSnapshot: 'none', snapshotEnvironment },
  experimental: { importDurations: { limit: 0 } },
});

export const workerState = {
  config: defaultConfig(),
  ctx: { pool: 'vmThreads' },
  environment: { name: 'node' },
  durations: { fetch: 0 },
  providedContext: {},
  metaEnv: env,
  rpc: { snapshotSaved: (): void => undefined },
};

// Behind a getter, since it changes with each test and is no trace of the reader's code.
Object.defineProperty(globalThis, '__vitest_worker__', { get: () => workerState });
