import { meta } from '../reports/samples.ts';

const [SURVIVED, KILLED] = [0, 1];

/** A `.meta` file of mutmut, from the exit code of each function's mutants. */
export function metaOf(functions: Record<string, number[]>) {
  const entries = Object.entries(functions);
  const codes = entries.flatMap(([name, exits]) =>
    exits.map((exit, index) => [`shop.x_${name}__mutmut_${index + 1}`, exit]),
  );
  const hashes = entries.map(([name]) => [`x_${name}`, `hash of ${name}`]);
  return meta(Object.fromEntries(codes), { hash_by_function_name: Object.fromEntries(hashes) });
}

export const BASE = metaOf({ fee: [KILLED, KILLED, SURVIVED, SURVIVED, SURVIVED] });

/** `fee` is untouched and has one regression and three old escapes; `tax` is new, with two. */
export const HEAD = metaOf({
  fee: [KILLED, SURVIVED, SURVIVED, SURVIVED, SURVIVED],
  tax: [SURVIVED, SURVIVED, KILLED],
});
