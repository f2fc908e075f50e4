import { groupBy } from './group.ts';
import { isJudged, type Module, type Mutant, type Run } from './model.ts';
import { agreements, foundIn, type Found } from './pair.ts';

/** The mutants of one function, or of one statement outside any. */
interface Group {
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
  missing: Missing[];
}

/** A function of the base, or a statement, with judged mutants that the head lacks. */
export interface Missing {
  module: Module;
  name: string | undefined;
  code: string | undefined;
  line: number | undefined;
  /** What the head has of it: some mutants of the same code, fewer of code that may be the same, or none. */
  kept: 'some' | 'fewer' | 'none';
}

const anchorOf = ({ anchor, key }: Mutant): string => anchor ?? key;
const kindOf = ({ code }: Group): string | undefined => code?.split(':')[0];
const identityOf = ({ name, code }: Group): string => `${code} ${name}`;

function groupsOf(module: Module): Group[] {
  const byCode = groupBy(module.mutants, (mutant) => `${mutant.code} ${mutant.function}`);
  return [...byCode.values()].map((mutants) => ({
    module,
    name: mutants[0]?.function,
    code: mutants[0]?.code,
    // Two copies of one statement share their anchors, and pair from the top.
    mutants: mutants.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  }));
}

/** mutmut's own hash changes with a type hint or a docstring, and ours of its copy does not. */
function hasSameCopy(a: Group, b: Group): boolean {
  const codeOf = ({ module, name }: Group): string | undefined =>
    module.units?.find((unit) => !unit.place && unit.name === name)?.code;
  return kindOf(a) === 'syntax' && codeOf(a) !== undefined && codeOf(a) === codeOf(b);
}

/** Each mutant of `head`, with the first of `base` that has its identity and is still free. */
function pairUp(base: Mutant[], head: Group, identity: (mutant: Mutant) => string): Found[] {
  const free = groupBy(base.toReversed(), identity);
  const { path } = head.module;
  return head.mutants.map((after) => ({ path, before: free.get(identity(after))?.pop(), after }));
}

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
  const found = new Map<Mutant, Found>();
  const unconfirmed: string[] = [];
  const missing: Missing[] = [];
  const baseById = new Map(base.modules.map((module) => [module.id, module]));
  const baseGroups = new Map(base.modules.map((module) => [module, groupsOf(module)]));
  const taken = new Set<Group>();

  function miss(module: Module, mutants: Mutant[], kept: Missing['kept']): void {
    for (const [name, [first]] of groupBy(mutants.filter(isJudged), (one) => one.function)) {
      missing.push({ module, name, code: first?.code, line: first?.line, kept });
    }
  }

  function keep(
    earlier: Pick<Group, 'module' | 'mutants'>,
    group: Group,
    identity = anchorOf,
  ): void {
    const lost = renumbered(earlier.mutants, group.mutants);
    const steady = earlier.mutants.filter((mutant) => !lost.has(mutant.function));
    const pairs = pairUp(steady, group, identity);
    const paired = new Set(pairs.map(({ before }) => before));
    const isGone = (mutant: Mutant): boolean =>
      (lost.get(mutant.function) ?? 1) > 0 && !paired.has(mutant);
    miss(group.module, earlier.mutants.filter(isGone), 'some');
    for (const pair of pairs) found.set(pair.after, pair);
  }

  /** With no code to compare, a function is unchanged if it has the very same mutants. */
  function guess(earlier: Group, group: Group): void {
    const pairs = pairUp(earlier.mutants, group, anchorOf);
    unconfirmed.push(group.module.path);
    if (!pairs.every(({ before }) => before)) return;
    if (pairs.length < earlier.mutants.length) miss(earlier.module, earlier.mutants, 'fewer');
    else for (const pair of pairs) found.set(pair.after, pair);
  }

  const unmatched: Group[] = [];
  for (const module of head.modules) {
    const twin = baseById.get(module.id);
    const earlier = (twin && baseGroups.get(twin)) ?? [];
    const agreed = twin ? agreements(twin, module) : [];
    if (twin && agreed.length > 0 && !agreed.includes(false)) {
      const whole = { module, name: undefined, code: undefined, mutants: module.mutants };
      keep({ module, mutants: twin.mutants }, whole, ({ key }) => key);
      for (const group of earlier) taken.add(group);
      continue;
    }
    const byIdentity = new Map(earlier.map((group) => [identityOf(group), group]));
    const byName = groupBy(earlier, ({ name }) => name);
    for (const group of groupsOf(module)) {
      const namesake = byName.get(group.name)?.[0];
      const same =
        (group.code ? byIdentity.get(identityOf(group)) : undefined) ??
        (namesake && hasSameCopy(namesake, group) ? namesake : undefined);
      const canOnlyGuess = namesake && (!group.code || kindOf(namesake) !== kindOf(group));
      if (same) keep(same, group);
      else if (canOnlyGuess) guess(namesake, group);
      else unmatched.push(group);
      if (same ?? canOnlyGuess) taken.add(same ?? (namesake as Group));
    }
  }

  // What left one file may have come to another.
  const left = [...baseGroups.values()].flat().filter((group) => !taken.has(group));
  const movable = groupBy(
    left.filter(({ code }) => code),
    identityOf,
  );
  for (const group of unmatched) {
    const same = movable.get(identityOf(group))?.pop();
    if (!same) continue;
    taken.add(same);
    keep(same, group);
  }
  for (const { module, mutants } of left.filter((group) => !taken.has(group)))
    miss(module, mutants, 'none');
  return { found: foundIn(head).map((one) => found.get(one.after) ?? one), unconfirmed, missing };
}
