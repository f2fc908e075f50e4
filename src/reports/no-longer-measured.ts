import type { Doubt } from './doubts.ts';
import { mutantsIn, type Checkout } from './edits.ts';
import type { Module, Run, Unit } from './model.ts';
import type { Missing } from './pair-functions.ts';
import { TOKENS } from './source/outline.ts';

/** PIT writes `Outer$Inner.total` and cargo-mutants `Cart::total`, so only the last word is compared. */
const lastWordOf = (name: string | undefined): string | undefined => name?.split(/[.:]/).at(-1);

/** Whether the code is among the file's units today, and has no mutant in the head. */
function remains({ name, code }: Missing, units: Unit[], later: Module | undefined): boolean {
  const isSame = (unit: Unit): boolean => {
    if (name) return lastWordOf(unit.name) === lastWordOf(name);
    return code?.startsWith(`${TOKENS}:`) ? unit.code === code : later === undefined;
  };
  return units.some(
    (unit) => unit.kind !== 'declaration' && isSame(unit) && mutantsIn(later, unit).length === 0,
  );
}

/** The code that the base measured and the head did not, unless it is known to be deleted. */
export function noLongerMeasured(
  missing: Missing[],
  head: Run,
  checkout: Checkout | undefined,
): Doubt[] {
  const headById = new Map(head.modules.map((module) => [module.id, module]));
  const edited = new Set(checkout?.edits?.map(({ path }) => path));
  return missing.flatMap((one): Doubt[] => {
    const { module, name, line, kept } = one;
    const place = { path: module.path, function: name, line };
    const later = headById.get(module.id);
    const isUnedited = checkout?.edits !== undefined && !edited.has(module.path);
    if (kept !== 'none')
      return kept === 'some' || isUnedited ? [{ code: 'mutants-gone', place }] : [];
    // An edited function has other mutants under its name.
    if (name && later?.mutants.some((mutant) => mutant.function === name)) return [];
    const units = checkout?.unitsOf(module.path) ?? later?.units;
    if (!units) return later && !name ? [] : [{ code: 'may-be-gone', place }];
    return remains(one, units, later)
      ? [{ code: later ? 'mutants-gone' : 'modules-gone', place }]
      : [];
  });
}
