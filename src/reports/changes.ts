// The evidence of two runs over different code, such as a pull request's base and head.
import { readingDoubtsOfBoth } from './compare.ts';
import { countsOf, type Counts } from './counts.ts';
import { blindSpotOf, blindSpots, massTimeouts, type Doubt } from './doubts.ts';
import { changedLinesOf, differences, mutantsOfEdit, requirementsOf, WHOLE_FILE } from './edits.ts';
import type { ChangedLines, Checkout, Edit } from './edits.ts';
import { escapesOf, type GateOptions } from './escapes.ts';
import { decide, type Decision, type Requirement } from './gate.ts';
import { groupBy } from './group.ts';
import { isCaught, isEscape, isJudged, mutantsOf, type Run } from './model.ts';
import { noLongerMeasured } from './no-longer-measured.ts';
import { pairFunctions } from './pair-functions.ts';
import { foundIn, toolMismatch, type Found, type Pair } from './pair.ts';
import type { Warning } from './problem.ts';
import type { ScopedRun } from './scope.ts';
import { cachedResults, doubtfulMoves, moveOf } from './shifts.ts';
import { staleEntries } from './stale-entries.ts';
import { flawsOfBoth } from './summary.ts';

export const CHANGE_KINDS = ['regressions', 'newEscapes', 'oldEscapes', 'newlyCaught'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** What a change to the code did to the escapes. Accepted ones are in the decision alone. */
export interface Changes {
  before: Counts;
  after: Counts;
  decision: Decision;
  /** When false, the lists are empty because they are unknown. */
  usable: boolean;
  /** In unchanged code: caught before, and escaping now. */
  regressions: Found[];
  /** In new or edited functions, or not judged before. */
  newEscapes: Found[];
  oldEscapes: Found[];
  newlyCaught: Found[];
  /** Absent when neither the reports nor the project show which lines changed. */
  changedLines?: ChangedLines;
  warnings: Warning[];
}

function isPair(found: Found): found is Pair {
  return found.before !== undefined;
}

function kindOf(found: Found): ChangeKind | undefined {
  if (!isPair(found)) return isEscape(found.after.outcome) ? 'newEscapes' : undefined;
  const { before, after } = found;
  if (!isEscape(after.outcome)) return moveOf(found) === 'newlyCaught' ? 'newlyCaught' : undefined;
  if (isEscape(before.outcome)) return 'oldEscapes';
  if (!isCaught(before.outcome) || !isJudged(before)) return 'newEscapes';
  return isJudged(after) ? 'regressions' : undefined;
}

/** The project's edits, and those that the reports show in other files. */
function editsOf(base: Run, head: Run, checkout: Checkout | undefined): Edit[] {
  const known = new Set(checkout?.edits?.map(({ module }) => module?.id));
  const earlier = new Map(base.modules.map((module) => [module.id, module]));
  const shown = head.modules.flatMap((module): Edit[] => {
    const before = earlier.has(module.id) ? earlier.get(module.id)?.units : [];
    if (known.has(module.id) || !before || !module.units) return [];
    const changed = differences(before, module.units);
    return changed.units.length > 0
      ? [{ path: module.path, module, ...changed, ranges: WHOLE_FILE }]
      : [];
  });
  return [...(checkout?.edits ?? []), ...shown];
}

/** Where no source is at hand, a new or edited function shows only in its mutants. */
function newFunctions(fresh: Found[], edits: Edit[]): Requirement[] {
  const known = new Set(edits.map(({ path }) => path));
  const unknown = fresh.filter(({ path }) => !known.has(path));
  return [...groupBy(unknown, ({ path, after }) => `${path} ${after.function}`).values()].map(
    (found) => {
      const [{ path, after }] = found as [Found];
      const place = { path, function: after.function };
      return {
        mutants: found.map((one) => one.after),
        otherwise: { code: 'function-not-measured', place },
      };
    },
  );
}

/** In new or edited code, the unjudged mutants beyond those that the base had there already. */
function newBlindSpots(base: Run, fresh: Found[]): Doubt[] {
  const kindIn = ({ path, after }: Found): string => `${after.outcome} ${path} ${after.function}`;
  const earlier = groupBy(
    foundIn(base).filter(({ after }) => blindSpotOf(after)),
    kindIn,
  );
  // A kind of mutant that the base ignores everywhere is turned off in the settings.
  const turnedOff = new Set(
    [...groupBy(mutantsOf(base), ({ label }) => label)]
      .filter(
        ([, mutants]) =>
          mutants.length > 1 && mutants.every(({ outcome }) => outcome === 'ignored'),
      )
      .map(([label]) => label),
  );
  const candidates = fresh.filter(({ after }) => blindSpotOf(after) && !turnedOff.has(after.label));
  return blindSpots(candidates.filter((found) => !earlier.get(kindIn(found))?.pop()));
}

export function changes(base: ScopedRun, head: ScopedRun, options: GateOptions = {}): Changes {
  const { limit = 0, accept, checkout } = options;
  const mismatch = toolMismatch(base, head);
  const flaws = [
    ...flawsOfBoth(base, head),
    ...(mismatch ? [mismatch] : []),
    ...(checkout?.flaws ?? []),
  ];
  const usable = flaws.length === 0;
  const pairing = pairFunctions(base, usable ? head : { ...head, modules: [] });
  const edits = editsOf(base, head, checkout);
  // Where the report holds no code, the project knows of an edit that left the mutants as they were.
  const edited = new Set(checkout?.edits?.flatMap(mutantsOfEdit).filter(({ code }) => !code));
  const found = pairing.found.map((one) =>
    edited.has(one.after) && kindOf(one) === 'oldEscapes' ? { ...one, before: undefined } : one,
  );
  const lists = groupBy(found, kindOf);
  const [regressions = [], escapes = []] = [lists.get('regressions'), lists.get('newEscapes')];
  const pairs = found.filter(isPair);
  const fresh = found.filter((one) => !isPair(one));
  const timeouts = massTimeouts(found);
  // The same run twice is right for a change to the docs alone.
  const needsFreshRun = checkout?.codeChanged || edits.length > 0 || fresh.length > 0;
  const decision = decide(
    {
      flaws,
      required: [...edits.flatMap(requirementsOf), ...newFunctions(fresh, edits)],
      doubts: [
        ...readingDoubtsOfBoth(base, head),
        ...(checkout?.doubts ?? []),
        ...noLongerMeasured(pairing.missing, head, checkout),
        ...doubtfulMoves(pairs),
        ...newBlindSpots(base, fresh),
        ...(timeouts.length > 0 ? timeouts : massTimeouts(fresh)),
        ...(needsFreshRun ? cachedResults(pairs) : []),
      ],
      regressions,
      escapes,
      limit,
      otherEscapes: accept ? escapesOf(head.whole ?? head, [...regressions, ...escapes]) : [],
    },
    accept,
  );
  const [path] = checkout?.edits ? [] : pairing.unconfirmed;
  const count = pairing.unconfirmed.length;
  const remarks: Warning[] = path
    ? [{ code: 'unconfirmed-functions', params: { count, path } }]
    : [];
  const showsLines = checkout?.edits ?? head.modules.every(({ units }) => units);
  return {
    before: countsOf(mutantsOf(base)),
    after: countsOf(mutantsOf(head)),
    decision,
    usable,
    regressions: decision.regressions,
    newEscapes: decision.escapes,
    oldEscapes: lists.get('oldEscapes') ?? [],
    newlyCaught: lists.get('newlyCaught') ?? [],
    changedLines: usable && showsLines ? changedLinesOf(edits) : undefined,
    warnings: [...decision.warnings, ...remarks, ...staleEntries(decision, head, checkout)],
  };
}
