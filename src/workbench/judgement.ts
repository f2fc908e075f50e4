import { CHANGE_KINDS, changes, type ChangeKind, type Changes } from '../reports/changes.ts';
import { compare, MOVES, type Comparison, type Move, type Verdict } from '../reports/compare.ts';
import type { ChangedLines } from '../reports/edits.ts';
import type { Run } from '../reports/model.ts';
import type { Found } from '../reports/pair.ts';
import type { Problem } from '../reports/problem.ts';

export type ListName = Move | ChangeKind;

/** What two runs say, in one shape for the page and the exports. */
export interface Judgement {
  /** The runs are over different code, so the lists are those of `changes`. */
  codeChanged: boolean;
  /** `worse` is the gate's fail, `not-comparable` its "not measured", and the others pass. */
  verdict: Verdict;
  /** The key of the sentence that says it. */
  headline: string;
  warnings: Problem<string>[];
  /** Over changed code, where the reports show them. */
  changedLines?: ChangedLines;
  /** Empty when the mutants could not be paired, so that no unknown count shows as zero. */
  lists: [ListName, Found[]][];
}

function ofSameCode(comparison: Comparison): Judgement {
  const { verdict, paired, codeConfirmed, warnings } = comparison;
  const unconfirmed = paired && !codeConfirmed ? [{ code: 'code-unconfirmed', params: {} }] : [];
  return {
    codeChanged: false,
    verdict,
    headline: `verdict-${verdict}`,
    warnings: [...warnings, ...unconfirmed],
    lists: paired ? MOVES.map((move) => [move, comparison[move]]) : [],
  };
}

function verdictOn({ decision: { status, regressions } }: Changes): [Verdict, headline: string] {
  if (status === 'pass') return ['same', 'changed-clean'];
  if (status === 'not-measured') return ['not-comparable', 'not-measured'];
  return ['worse', regressions.length > 0 ? 'changed-regressions' : 'changed-new-escapes'];
}

export function judge(before: Run, after: Run): Judgement {
  const comparison = compare(before, after);
  const result = comparison.codeChanged && changes(before, after);
  if (!result || !result.usable) return ofSameCode(comparison);
  const [verdict, headline] = verdictOn(result);
  const lists: Judgement['lists'] = CHANGE_KINDS.map((kind) => [kind, result[kind]]);
  const { warnings, changedLines } = result;
  return { codeChanged: true, verdict, headline, warnings, changedLines, lists };
}
