import { mayBeLoss, moveOf } from './compare.ts';
import type { Counts } from './counts.ts';
import { counted, isJudged, isMany } from './doubts.ts';
import { isCaught, isEscape, mutantsOf, type Mutant, type Run } from './model.ts';
import { pairFunctions, type FunctionPairing } from './pair-functions.ts';
import { toolMismatch, type Found, type Pair } from './pair.ts';
import type { Warning, WarningCode } from './problem.ts';
import type { ScopedRun } from './scope.ts';
import { summarize, warningsOfBoth } from './summary.ts';

export const CHANGE_KINDS = ['regressions', 'newEscapes', 'oldEscapes', 'newlyCaught'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** What a change to the code did to the escapes. */
export interface Changes {
  before: Counts;
  after: Counts;
  /** When false, the lists are empty because they are unknown. */
  usable: boolean;
  /** So much went unjudged that finding no regression and no new escape proves nothing. */
  inconclusive: boolean;
  /** In unchanged code: caught before, and escaping now. */
  regressions: Pair[];
  /** In new or edited functions, or not judged before. */
  newEscapes: Found[];
  oldEscapes: Pair[];
  newlyCaught: Pair[];
  codeConfirmed: boolean;
  warnings: Warning[];
}

function isPair(found: Found): found is Pair {
  return found.before !== undefined;
}

function kindOf(pair: Pair): ChangeKind | undefined {
  const { before, after } = pair;
  if (!isEscape(after.outcome)) return moveOf(pair) === 'newlyCaught' ? 'newlyCaught' : undefined;
  if (isEscape(before.outcome)) return 'oldEscapes';
  if (!isCaught(before.outcome) || !isJudged(before)) return 'newEscapes';
  return isJudged(after) ? 'regressions' : undefined;
}

function aboutModules(code: WarningCode, paths: string[]): Warning[] {
  const [path] = paths;
  return path === undefined ? [] : [{ code, params: { count: paths.length, path } }];
}

/** How many caught mutants the head lacks though their code may still be there, if they are many. */
function manyMissing(base: Run, head: Run, { caughtGone, modulesGone }: FunctionPairing): number {
  // Elsewhere, a module that is gone was most likely deleted.
  const mayBeCut = head.caveats?.some(({ code }) => code === 'incremental');
  const cut = mayBeCut ? mutantsOf({ ...base, modules: modulesGone }) : [];
  const count = caughtGone + cut.filter(({ outcome }) => isCaught(outcome)).length;
  return isMany(count, mutantsOf(base).length) ? count : 0;
}

/** How many new mutants crashed, if most did. One that is ignored or does not compile is no crash. */
function manyCrashed(fresh: Mutant[]): number {
  const count = fresh.filter(({ unjudged, outcome }) => unjudged || outcome === 'unknown').length;
  return isMany(count, fresh.length) && count > fresh.filter(isJudged).length ? count : 0;
}

export function changes(base: ScopedRun, head: ScopedRun): Changes {
  const before = summarize(base);
  const after = summarize(head);
  const mismatch = toolMismatch(base, head);
  const result: Changes = {
    before: before.total,
    after: after.total,
    usable: !mismatch && before.usable && after.usable,
    inconclusive: false,
    regressions: [],
    newEscapes: [],
    oldEscapes: [],
    newlyCaught: [],
    codeConfirmed: false,
    // A scope may hold new files only.
    warnings: warningsOfBoth(before, after).filter(({ code }) => code !== 'empty-scope'),
  };
  if (mismatch) result.warnings.push(mismatch);
  if (!result.usable || base.survivorsOnly || head.survivorsOnly) {
    return { ...result, usable: false };
  }

  const pairing = pairFunctions(base, head);
  const { found, unconfirmed, modulesGone, mutantsGone } = pairing;
  for (const one of found) {
    if (isPair(one)) {
      const kind = kindOf(one);
      if (kind) result[kind].push(one);
    } else if (isEscape(one.after.outcome)) {
      result.newEscapes.push(one);
    }
  }
  const pairs = found.filter(isPair);
  const errorMoves = pairs.filter((pair) => moveOf(pair) === 'errorMoves');
  const losses = errorMoves.filter(mayBeLoss).length;
  const hidden = isMany(losses, pairs.length) ? losses : 0;
  const fresh = found.filter((one) => !isPair(one)).map((one) => one.after);
  const unmeasured = manyMissing(base, head, pairing) + manyCrashed(fresh);
  result.warnings.push(
    ...aboutModules('unconfirmed-functions', unconfirmed),
    ...aboutModules(
      'modules-gone',
      modulesGone.map(({ path }) => path),
    ),
    ...counted({
      'mutants-gone': mutantsGone,
      'unjudged-new': fresh.filter((mutant) => !isJudged(mutant)).length,
      'error-moves': errorMoves.length,
      inconclusive: hidden,
      'too-few-judged': unmeasured,
    }),
  );
  const inconclusive = hidden + unmeasured > 0;
  return { ...result, inconclusive, codeConfirmed: unconfirmed.length === 0 };
}
