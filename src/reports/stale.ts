import { hashOfSource, sourceLines } from './input/text.ts';
import type { Module, Mutant, Unit } from './model.ts';
import { MUTMUT } from './readers/mutmut-name.ts';

/** Whether any code that its diff shows is still on its lines. A diff may be clipped, or start early. */
function isInPlace({ line, endLine = line, diff }: Mutant, lines: string[]): boolean {
  if (!line || !diff) return true;
  const pieces = (diff.lead + diff.removed + diff.trail).match(/[^\s…][^\n…]*/g);
  const text = lines.slice(line - 1, endLine).join('\n');
  return !pieces || pieces.some((piece) => text.includes(piece.trimEnd()));
}

/** mutmut's folder holds each function, and its mutants name their function and their line. */
function hasSameFunctions({ units: copies, mutants }: Module, units: Unit[]): boolean {
  const isInFunction = ({ function: name, line }: Mutant): boolean =>
    units.some(
      (unit) =>
        unit.name === name &&
        (!line || !unit.place || (line >= unit.place.first && line <= unit.place.last)),
    );
  if (!copies) return mutants.every(isInFunction);
  const codes = (list: Unit[]): Set<string> =>
    new Set(list.filter(({ name }) => name).map(({ name, code }) => `${code} ${name}`));
  const [then, now] = [codes(copies), codes(units)];
  const mutated = new Set(mutants.map((mutant) => mutant.function));
  // A function that shares a mutated one's name, such as an overload, has no copy.
  const isCopied = ({ name, code }: Unit): boolean =>
    !name || mutated.has(name) || then.has(`${code} ${name}`);
  return (
    [...then].every((code) => now.has(code)) && units.every(isCopied) && mutants.every(isInFunction)
  );
}

/** Whether the report holds the code, so that `isStale` sees any edit to what was mutated. */
export function holdsCode({ fingerprints, units }: Module): boolean {
  return units !== undefined || fingerprints.text !== undefined;
}

/** Whether the report shows that it is of other code than `source`. */
export function isStale(
  tool: string,
  module: Module,
  source: string,
  unitsOf: () => Unit[] | undefined,
): boolean {
  // mutmut's hash is of its own copies of the functions.
  const whole = tool === MUTMUT ? undefined : module.fingerprints.text;
  if (whole !== undefined) return whole !== hashOfSource(module.path, source);
  const lines = sourceLines(module.path, source);
  if (!module.mutants.every((mutant) => isInPlace(mutant, lines))) return true;
  const units = tool === MUTMUT ? unitsOf() : undefined;
  return units !== undefined && !hasSameFunctions(module, units);
}
