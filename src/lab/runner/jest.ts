// Jest's interface, on Vitest. The two share their matchers and mocks, and differ in what follows.
import * as vitest from 'vitest';

type Body = (...values: unknown[]) => unknown;
type Api = ((...values: unknown[]) => unknown) & Record<string, unknown>;

/** Vitest's way to ask for its context: `({ expect }) => …`. */
const DESTRUCTURES = /^(?:async\s*)?(?:function\b[^(]*)?\(\s*\{/;

/** Fails the test that waits for its `done`. */
let waiting: ((error: unknown) => void) | undefined;

/** In Jest, a parameter beyond the values of a case is a callback that ends the test. */
function withDone(body: unknown, isCase: boolean): unknown {
  if (typeof body !== 'function' || (!isCase && DESTRUCTURES.test(String(body)))) return body;
  const run = async (...values: unknown[]): Promise<void> => {
    // What it returns is dropped: Vitest would call a returned function to clean up.
    if (body.length <= values.length) return void (await (body as Body)(...values));
    await new Promise<void>((resolve, reject) => {
      const done = (error?: unknown): void => (error ? reject(error) : resolve());
      waiting = reject;
      Promise.resolve((body as Body)(...values, Object.assign(done, { fail: reject }))).catch(
        reject,
      );
    }).finally(() => (waiting = undefined));
  };
  // Vitest reads the parameters of any other function as a list of fixtures.
  return isCase ? run : () => run();
}

/** Jest fails the test that waits for `done` when its callback throws. Says whether one waited. */
export function failWaitingTest(error: unknown): boolean {
  waiting?.(error);
  return waiting !== undefined;
}

function jestLike(original: unknown, isCase = false): Api {
  return new Proxy(original as Api, {
    apply: (target, _, values: unknown[]) => target(...values.map((one) => withDone(one, isCase))),
    get(target, name: string) {
      const member = target[name === 'failing' ? 'fails' : name] as Api;
      if (name === 'each')
        return (...table: unknown[]) => jestLike(member.apply(target, table), true);
      if (['only', 'skip', 'concurrent', 'failing'].includes(name)) return jestLike(member);
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
}

const { describe, expect, vi } = vitest;
const test = jestLike(vitest.test);

export const JEST_CONFIG = { clearMocks: false, sequence: { hooks: 'list' } };

export const jestGlobals = {
  describe,
  expect,
  test,
  it: test,
  fit: test.only,
  xit: test.skip,
  xtest: test.skip,
  fdescribe: describe.only,
  xdescribe: describe.skip,
  beforeAll: jestLike(vitest.beforeAll),
  afterAll: jestLike(vitest.afterAll),
  beforeEach: jestLike(vitest.beforeEach),
  afterEach: jestLike(vitest.afterEach),
  jest: {
    ...vi,
    // Set afterwards, so that a reset drops it, as Jest's does.
    fn: (body?: Body): vitest.Mock => (body ? vi.fn().mockImplementation(body) : vi.fn()),
    now: (): number => Date.now(),
    resetModules: (): unknown => vi.resetModules(),
    setTimeout: (testTimeout: number): void => vi.setConfig({ testTimeout }),
    useFakeTimers: (options?: object | string): unknown =>
      vi.useFakeTimers(typeof options === 'object' ? options : undefined),
  },
};
