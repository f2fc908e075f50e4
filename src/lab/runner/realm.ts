// Starting a worker costs more than most test runs, so one is used again if a run left no trace.
const { getOwnPropertyDescriptor, getPrototypeOf, is, isExtensible } = Object;
const { ownKeys } = Reflect;

/** All that can be changed about an object, without calling a getter. */
function stateOf(object: object): unknown[] {
  const state: unknown[] = [getPrototypeOf(object), isExtensible(object)];
  for (const key of ownKeys(object)) {
    const { value, get, set, writable } = getOwnPropertyDescriptor(object, key) ?? {};
    state.push(key, get ?? value, set ?? writable);
  }
  return state;
}

/** Records every object within reach of `roots`. The result tells whether all are as they were. */
export function watch(roots: object[]): () => boolean {
  const objects = new Set(roots);
  const records: [object, unknown[]][] = [];
  for (const object of objects) {
    const state = stateOf(object);
    records.push([object, state]);
    for (const value of state) if (Object(value) === value) objects.add(value as object);
  }
  return () =>
    records.every(([object, before]) => {
      const now = stateOf(object);
      return now.length === before.length && now.every((value, at) => is(value, before[at]));
    });
}

const { setTimeout, clearTimeout } = globalThis;
const newTimerId = (): number => Number(setTimeout(() => undefined));

/** The result cancels every timer that was set since this call. Their ids count up. */
export function watchTimers(): () => void {
  const first = newTimerId();
  return () => {
    for (let id = newTimerId(); id >= first; id--) clearTimeout(id);
  };
}

const { port1, port2 } = new MessageChannel();

/** Lets the browser report a rejection that nothing handled. A timer would wait 4 ms. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
