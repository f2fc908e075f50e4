import type { Side } from '../reports/problem.ts';
import type { ModuleSummary, Summary } from '../reports/summary.ts';
import type { Analysis, AnalyzedRun } from './analysis.ts';
import type { Judgement, ListName } from './judgement.ts';
import type { StorageState } from './keeper.ts';
import type { Annotations, Piece } from './work.ts';

export interface RunView extends Omit<Summary, 'modules'> {
  side: Side;
  name: string;
  survivorsOnly: boolean;
  isMeasured: boolean;
  hasDiffs: boolean;
  modules: Omit<ModuleSummary, 'functions'>[];
}

export type JudgementView = Omit<Judgement, 'lists'> & { lists: [ListName, number][] };

/** The analysis without its lists, which the page asks for a piece at a time. */
export interface AnalysisView {
  runs: RunView[];
  isLab: boolean;
  judgement?: JudgementView;
}

/** What the page draws after a change. */
export interface View {
  piece: Piece;
  /** Where a run goes when the reader names no side. It is a side of their own work. */
  freeSide: Side;
  /** Only when the runs changed, so that a list being read is left alone. */
  analysis?: AnalysisView;
  annotations: Annotations;
  storage: StorageState;
  canUndo: boolean;
  /** The key of the message that says what was done. */
  done?: string;
}

function viewOfRun({ summary, escapes, ...run }: AnalyzedRun): RunView {
  const modules = summary.modules.map(({ path, counts }) => ({ path, counts }));
  const hasDiffs = escapes.some(({ mutant }) => mutant.diff);
  return { ...summary, ...run, hasDiffs, modules };
}

export function viewOf({ runs, isLab, judgement }: Analysis): AnalysisView {
  return {
    runs: runs.map(viewOfRun),
    isLab,
    judgement: judgement && {
      ...judgement,
      lists: judgement.lists.map(([name, { length }]) => [name, length]),
    },
  };
}
