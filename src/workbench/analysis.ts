import type { Side } from '../reports/problem.ts';
import { summarize, type Summary } from '../reports/summary.ts';
import { escapesOf, type Escape } from './escapes.ts';
import { judge, type Judgement } from './judgement.ts';
import { isExample, runsIn, SIDES, type Work } from './work.ts';

export interface AnalyzedRun {
  side: Side;
  name: string;
  survivorsOnly: boolean;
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
      const summary = summarize(run);
      const survivorsOnly = run.survivorsOnly ?? false;
      const sorted = side === 'after' && judgement?.codeChanged ? judgement.lists : [];
      return [{ side, name, survivorsOnly, summary, escapes: escapesOf(run, summary, sorted) }];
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
