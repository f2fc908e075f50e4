import { judgeRun } from '../reports/escapes.ts';
import type { Side } from '../reports/problem.ts';
import type { Summary } from '../reports/summary.ts';
import { escapesOf, type Escape } from './escapes.ts';
import { judge, type Judgement } from './judgement.ts';
import { isExample, runsIn, SIDES, type Work } from './work.ts';

export interface AnalyzedRun {
  side: Side;
  name: string;
  survivorsOnly: boolean;
  /** The gate found the evidence enough. If not, the summary has no score. */
  isMeasured: boolean;
  summary: Summary;
  escapes: Escape[];
}

/** All that follows from the runs. */
export interface Analysis {
  runs: AnalyzedRun[];
  isExample: boolean;
  isLab: boolean;
  judgement?: Judgement;
}

export function analyze(work: Work): Analysis {
  const { runs } = work;
  const judgement = runs.before && runs.after && judge(runs.before.run, runs.after.run);
  return {
    runs: SIDES.flatMap((side) => {
      if (!runs[side]) return [];
      const { name, run } = runs[side];
      const { decision, warnings, summary: counted } = judgeRun(run);
      const isMeasured = decision.status !== 'not-measured';
      const summary = { ...counted, warnings, score: isMeasured ? counted.score : undefined };
      const survivorsOnly = run.survivorsOnly ?? false;
      const sorted = side === 'after' && judgement?.codeChanged ? judgement.lists : [];
      const escapes = escapesOf(run, summary, sorted);
      return [{ side, name, survivorsOnly, isMeasured, summary, escapes }];
    }),
    isExample: isExample(work),
    isLab: runsIn(runs).some(({ lab }) => lab),
    judgement,
  };
}

/** The killed mutants of a survivors-only list are unknown, not zero. */
export function isKnown(count: string, run: { survivorsOnly: boolean }): boolean {
  return count !== 'killed' || !run.survivorsOnly;
}
