// Tests are written for Node, so the sandbox offers its globals and no others.
const WEB_GLOBALS_OF_NODE = `
  AbortController AbortSignal Blob CompressionStream CustomEvent DecompressionStream DOMException
  Event EventTarget File FormData Headers MessageChannel MessageEvent MessagePort ReadableStream
  Request Response TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream URL
  URLPattern URLSearchParams WritableStream`;

const LANGUAGE_GLOBALS = `
  AggregateError ArrayBuffer AsyncDisposableStack Atomics BigInt Boolean DataView Date
  DisposableStack Error EvalError FinalizationRegistry Function Infinity Intl Iterator JSON Map Math
  NaN Number Object Promise Proxy RangeError ReferenceError Reflect RegExp Set String
  SuppressedError Symbol SyntaxError Temporal TypeError URIError WeakMap WeakRef WeakSet WebAssembly`;

const KEPT = new Set(`${WEB_GLOBALS_OF_NODE} ${LANGUAGE_GLOBALS}`.trim().split(/\s+/));

export const env: Record<string, string> = { NODE_ENV: 'test' };

const define = (name: string, value: unknown): boolean =>
  Reflect.defineProperty(globalThis, name, { value, writable: true, configurable: true });

/** This is for likeness and speed. What keeps the code in is the sandbox. */
export function resembleNode(): void {
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    const isBrowsers = /^[A-Z]/.test(name) && !name.endsWith('Array') && !KEPT.has(name);
    if (isBrowsers) Reflect.deleteProperty(globalThis, name);
  }
  const { setTimeout, clearTimeout, queueMicrotask } = globalThis;
  const silent = Object.fromEntries(Object.keys(console).map((name) => [name, () => undefined]));
  define('console', silent);
  define('global', globalThis);
  define('setImmediate', (run: () => void, ...values: []) => setTimeout(run, 0, ...values));
  define('clearImmediate', (id: number) => clearTimeout(id));
  define('process', {
    env,
    nextTick: (run: () => void, ...values: []) => queueMicrotask(() => run(...values)),
  });
}
