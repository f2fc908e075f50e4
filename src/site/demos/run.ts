import assert, { AssertionError } from 'node:assert';
import { runInNewContext } from 'node:vm';

/** Runs one check against some code. Anything but a failed assertion is a fault in the demo. */
export function passes(code: string, check: string): boolean {
  try {
    runInNewContext(`${code}\n${check}`, { assert });
    return true;
  } catch (error) {
    if (error instanceof AssertionError) return false;
    throw new Error(`A demo in content/demos/ does not run: ${String(error)}\n${code}\n${check}`, {
      cause: error,
    });
  }
}
