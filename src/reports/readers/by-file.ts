import { groupBy } from '../group.ts';
import type { Module, Mutant } from '../model.ts';

export interface Placed {
  path: string;
  mutant: Mutant;
}

/** Modules from a flat list of mutants. A key that repeats in a file is numbered. */
export function modulesByFile(placed: Placed[]): Module[] {
  return [...groupBy(placed, ({ path }) => path)].map(([path, inFile]) => {
    const mutants = [...groupBy(inFile, ({ mutant }) => mutant.key)].flatMap(([key, same]) =>
      same.map(({ mutant }, repeat) => (repeat ? { ...mutant, key: `${key} ${repeat}` } : mutant)),
    );
    return { id: path, path, fingerprints: {}, mutants };
  });
}
