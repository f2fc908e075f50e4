import { groupBy } from './group.ts';
import { isCaught, type Module, type Mutant, type Run } from './model.ts';
import { agreements, type Found } from './pair.ts';

/** The mutants of one function, or of one statement outside any. */
interface Unit {
  module: Module;
  name: string | undefined;
  code: string | undefined;
  mutants: Mutant[];
}

export interface FunctionPairing {
  /** Every mutant of the head. */
  found: Found[];
  /** The module of each function that could be told apart by its mutants alone. */
  unconfirmed: string[];
  /** The base's modules of which nothing is in the head. */
  modulesGone: Module[];
  /** Mutants of unchanged functions that the head lacks. */
  mutantsGone: number;
  /** Those of them that are known to have been caught. */
  caughtGone: number;
}

const anchorOf = ({ anchor, key }: Mutant): string => anchor ?? key;
const kindOf = ({ code }: Unit): string | undefined => code?.split(':')[0];
const identityOf = ({ name, code }: Unit): string => `${code} ${name}`;

function unitsOf(module: Module): Unit[] {
  const groups = groupBy(module.mutants, (mutant) => `${mutant.code} ${mutant.function}`);
  return [...groups.values()].map((mutants) => ({
    module,
    name: mutants[0]?.function,
    code: mutants[0]?.code,
    // Two copies of one statement share their anchors, and pair from the top.
    mutants: mutants.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  }));
}

/** Each mutant of `head`, with the first of `base` that has its identity and is still free. */
function pairUp(base: Mutant[], head: Unit, identity: (mutant: Mutant) => string): Found[] {
  const free = groupBy(base.toReversed(), identity);
  const { path } = head.module;
  return head.mutants.map((after) => ({ path, before: free.get(identity(after))?.pop(), after }));
}

const asNew = (unit: Unit): Found[] => pairUp([], unit, anchorOf);

/**
 * How many mutants each function lost, where its count changed and its mutants are known only by
 * their numbers. mutmut renumbers them after a "no mutate" comment, which its hash does not show.
 */
function renumbered(earlier: Mutant[], later: Mutant[]): Map<string | undefined, number> {
  const numbered = (mutants: Mutant[]) =>
    groupBy(
      mutants.filter(({ anchor }) => anchor === undefined),
      (mutant) => mutant.function,
    );
  const now = numbered(later);
  const lost = [...numbered(earlier)].map(
    ([name, { length }]) => [name, length - (now.get(name)?.length ?? length)] as const,
  );
  return new Map(lost.filter(([, count]) => count !== 0));
}

/** Pairs the mutants of functions that did not change, wherever their lines or their file went. */
export function pairFunctions(base: Run, head: Run): FunctionPairing {
  const found: Found[][] = [];
  const unconfirmed: string[] = [];
  const headIds = new Set(head.modules.map(({ id }) => id));
  const baseById = new Map(base.modules.map((module) => [module.id, module]));
  const gone = new Set(base.modules.filter(({ id }) => !headIds.has(id)));
  const moved = groupBy([...gone].flatMap(unitsOf), identityOf);
  let mutantsGone = 0;
  let caughtGone = 0;

  function keep(earlier: Mutant[], unit: Unit, identity = anchorOf): void {
    const lost = renumbered(earlier, unit.mutants);
    const steady = earlier.filter((mutant) => !lost.has(mutant.function));
    const pairs = pairUp(steady, unit, identity);
    const paired = new Set(pairs.map(({ before }) => before));
    const missing = steady.filter((mutant) => !paired.has(mutant));
    for (const count of [missing.length, ...lost.values()]) mutantsGone += Math.max(count, 0);
    caughtGone += missing.filter(({ outcome }) => isCaught(outcome)).length;
    found.push(pairs);
  }

  /** With no code to compare, a function is unchanged if it has the very same mutants. */
  function guess(earlier: Mutant[], unit: Unit): void {
    const pairs = pairUp(earlier, unit, anchorOf);
    const same = earlier.length === pairs.length && pairs.every(({ before }) => before);
    unconfirmed.push(unit.module.path);
    found.push(same ? pairs : asNew(unit));
  }

  for (const module of head.modules) {
    const twin = baseById.get(module.id);
    const agreed = twin ? agreements(twin, module) : [];
    if (twin && agreed.length > 0 && !agreed.includes(false)) {
      const whole = { module, name: undefined, code: undefined, mutants: module.mutants };
      keep(twin.mutants, whole, ({ key }) => key);
      continue;
    }
    const earlier = twin ? unitsOf(twin) : [];
    const byIdentity = new Map(earlier.map((unit) => [identityOf(unit), unit]));
    const byName = groupBy(earlier, ({ name }) => name);
    for (const unit of unitsOf(module)) {
      const identity = identityOf(unit);
      const same = unit.code && (byIdentity.get(identity) ?? moved.get(identity)?.pop());
      const namesake = byName.get(unit.name)?.[0];
      if (same) {
        gone.delete(same.module);
        keep(same.mutants, unit);
      } else if (namesake && (!unit.code || kindOf(namesake) !== kindOf(unit))) {
        guess(namesake.mutants, unit);
      } else {
        found.push(asNew(unit));
      }
    }
  }
  return { found: found.flat(), unconfirmed, modulesGone: [...gone], mutantsGone, caughtGone };
}
