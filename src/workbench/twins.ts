import { groupBy } from '../reports/group.ts';
import { isEscape, mutantsOf, type Module, type Mutant, type Run } from '../reports/model.ts';
import { pairFunctions } from '../reports/pair-functions.ts';
import { agreements } from '../reports/pair.ts';

export interface Placed {
  module: Module;
  mutant: Mutant;
}

/** One escape in two runs. `byName`: there was no code to compare. */
export interface Twin {
  before: Placed;
  after: Placed;
  byName: boolean;
}

const nameOf = ({ anchor, key }: Mutant): string => anchor ?? key;
const escapes = ({ outcome }: Mutant): boolean => isEscape(outcome);

/** PIT numbers a method's lambdas in order, so an edit to the method may renumber them. */
const functionOf = (mutant: Mutant): string | undefined =>
  mutant.function?.replace(/lambda\$(.+)\$\d+$/, '$1');

/**
 * Whether all that the reports show of a function is the same: its mutants, their results and the
 * distances between their lines. A new result may come from the tests, but so it may from an edit.
 */
function looksUnedited(a: Mutant[], b: Mutant[], survivorsOnly: boolean): boolean {
  const hasLines = [...a, ...b].every(({ line }) => line !== undefined);
  const shapeOf = (all: Mutant[]): string => {
    const mutants = survivorsOnly ? all.filter(escapes) : all;
    const top = mutants.reduce((least, { line = 0 }) => Math.min(least, line), Infinity);
    const traits = mutants.map((mutant) => [
      nameOf(mutant),
      escapes(mutant) && mutant.outcome,
      hasLines && (mutant.line ?? 0) - top,
    ]);
    return traits.sort().join('\n');
  };
  return shapeOf(a) === shapeOf(b);
}

function twinsByName(earlier: Module, module: Module, survivorsOnly: boolean): Twin[] {
  const functions = groupBy(earlier.mutants, functionOf);
  return [...groupBy(module.mutants, functionOf)].flatMap(([name, mutants]) => {
    const namesakes = functions.get(name) ?? [];
    if (!looksUnedited(namesakes, mutants, survivorsOnly)) return [];
    const byName = new Map(namesakes.filter(escapes).map((mutant) => [nameOf(mutant), mutant]));
    return mutants.filter(escapes).flatMap((mutant) => {
      const twin = byName.get(nameOf(mutant));
      if (!twin) return [];
      return { before: { module: earlier, mutant: twin }, after: { module, mutant }, byName: true };
    });
  });
}

/** The mutants that have a look-alike among `mutants`, in a copy of the same code. */
function lookAlikes(mutants: Mutant[]): Set<Mutant> {
  const groups = groupBy(
    mutants,
    (mutant) => `${mutant.code} ${mutant.function} ${nameOf(mutant)}`,
  );
  return new Set([...groups.values()].filter(({ length }) => length > 1).flat());
}

/** Of the pairs that the comparison makes, those whose code is the same and fits no other. */
function twinsByCode(earlier: Run, later: Run): Twin[] {
  const known = new Map<Module | Run, Set<Mutant>>();
  const hasLookAlike = ({ mutant }: Placed, scope: Module | Run): boolean => {
    const found =
      known.get(scope) ?? lookAlikes('mutants' in scope ? scope.mutants : mutantsOf(scope));
    known.set(scope, found);
    return found.has(mutant);
  };
  const places = ({ modules }: Run): Map<Mutant | undefined, Placed> =>
    new Map(
      modules.flatMap((module) =>
        module.mutants.filter(escapes).map((mutant) => [mutant, { module, mutant }] as const),
      ),
    );
  const [ofEarlier, ofLater] = [places(earlier), places(later)];
  return pairFunctions(earlier, later).found.flatMap((found) => {
    const [before, after] = [ofEarlier.get(found.before), ofLater.get(found.after)];
    if (!before || !after) return [];
    const twin = { before, after, byName: false };
    const hasMoved = before.module.id !== after.module.id;
    const agreed = agreements(before.module, after.module);
    // In a file that did not change, even copies are told apart, by their places.
    if (!hasMoved && agreed.length > 0 && !agreed.includes(false)) return twin;
    const { code } = before.mutant;
    const isSameCode = (code !== undefined && code === after.mutant.code) || agreed.includes(true);
    const isAmbiguous =
      hasLookAlike(before, hasMoved ? earlier : before.module) ||
      hasLookAlike(after, hasMoved ? later : after.module);
    return isSameCode && !isAmbiguous ? twin : [];
  });
}

function canCompare(a: Module, b: Module): boolean {
  const kindOf = ({ mutants }: Module): string | undefined =>
    mutants.find(({ code }) => code)?.code?.split(':')[0];
  return agreements(a, b).length > 0 || (kindOf(a) !== undefined && kindOf(a) === kindOf(b));
}

/** The escapes that both runs have, and the modules of `later` whose code could be compared. */
export function twinsOf(earlier: Run, later: Run): { twins: Twin[]; compared: Module[] } {
  if (earlier.tool !== later.tool) return { twins: [], compared: [] };
  const survivorsOnly = Boolean(earlier.survivorsOnly || later.survivorsOnly);
  const namesakes = new Map(earlier.modules.map((module) => [module.id, module]));
  const twins = [twinsByCode(earlier, later)];
  const compared: Module[] = [];
  for (const module of later.modules) {
    const namesake = namesakes.get(module.id);
    if (namesake && canCompare(namesake, module)) compared.push(module);
    else if (namesake) twins.push(twinsByName(namesake, module, survivorsOnly));
  }
  return { twins: twins.flat(), compared };
}
