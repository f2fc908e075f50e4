import { isEscape, type Module, type Run } from '../reports/model.ts';
import { agreements } from '../reports/pair.ts';
import { markId, type Annotations } from './work.ts';

function escapeKeys({ mutants }: Module): string {
  const escapes = mutants.filter(({ outcome }) => isEscape(outcome));
  return JSON.stringify(escapes.map(({ key }) => key).sort());
}

/** By a hash that both have. With none, only the very same escapes show that it is one run. */
function isSameCode(a: Module, b: Module): boolean {
  const agreed = agreements(a, b);
  return agreed.length > 0 ? !agreed.includes(false) : escapeKeys(a) === escapeKeys(b);
}

/**
 * Another form of a run hashes its code in another way, or not at all, which changes every
 * `markId`. This copies the marks over from the first of `earlier` that has the same module.
 */
export function carryMarks(annotations: Annotations, run: Run, earlier: Run[]): Annotations {
  const marks = { ...annotations.marks };
  const donors = earlier
    .filter(({ tool }) => tool === run.tool)
    .map(({ modules }) => new Map(modules.map((module) => [module.id, module])));
  for (const module of run.modules) {
    const twin = donors
      .flatMap((modules) => modules.get(module.id) ?? [])
      .find((candidate) => isSameCode(candidate, module));
    if (!twin) continue;
    for (const mutant of module.mutants.filter(({ outcome }) => isEscape(outcome))) {
      const mark = annotations.marks[markId(twin, mutant)];
      if (mark) marks[markId(module, mutant)] = mark;
    }
  }
  return { ...annotations, marks };
}
