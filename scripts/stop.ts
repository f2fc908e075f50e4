export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Reads what a user gave. If that throws, says why and how to call the script, and exits. */
export function orStop<Value>(usage: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    return stop(`${(error as Error).message}\n${usage}`);
  }
}
