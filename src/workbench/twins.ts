import { groupBy } from '../reports/group.ts';
import { isEscape, type Module, type Mutant, type Run } from '../reports/model.ts';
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

function includesAll(whole: Mutant[], part: Mutant[]): boolean {
  const names = new Set(whole.map(nameOf));
  return part.every((mutant) => names.has(nameOf(mutant)));
}

const areSame = (a: Mutant[], b: Mutant[]): boolean => includesAll(a, b) && includesAll(b, a);

/**
 * An edit renumbers a function's mutants, which changes how many there are or scatters its escapes.
 * A change to the tests only adds escapes or takes some away, and a list of escapes alone cannot
 * show even that.
 */
function looksUnedited(a: Mutant[], b: Mutant[], survivorsOnly: boolean): boolean {
  const [ofA, ofB] = [a.filter(escapes), b.filter(escapes)];
  if (survivorsOnly) return areSame(ofA, ofB);
  return areSame(a, b) && (includesAll(ofA, ofB) || includesAll(ofB, ofA));
}

function twinsByName(earlier: Module, module: Module, survivorsOnly: boolean): Twin[] {
  const functions = groupBy(earlier.mutants, (mutant) => mutant.function);
  return [...groupBy(module.mutants, (mutant) => mutant.function)].flatMap(([name, mutants]) => {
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

/** Of the pairs that the comparison makes, those whose code was seen to be the same. */
function twinsByCode(earlier: Run, later: Run): Twin[] {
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
    const { code } = before.mutant;
    const isSameCode =
      (code !== undefined && code === after.mutant.code) ||
      agreements(before.module, after.module).includes(true);
    return isSameCode ? { before, after, byName: false } : [];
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
