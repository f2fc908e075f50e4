import { CHANGE_KINDS, type ChangeKind, type Changes } from './changes.ts';
import type { Comparison, Verdict } from './compare.ts';
import type { Counts } from './counts.ts';
import type { Outcome } from './model.ts';
import type { Found } from './pair.ts';
import type { Warning } from './problem.ts';
import type { Summary } from './summary.ts';

/** `code` is stable and `message` is for people. */
type WordedWarning = Warning & { message: string };
type Word = (warning: Warning) => string;
/** Null when it is unknown, which a zero would hide. */
type Count = number | null;

export interface EscapesJson {
  tool: string;
  total: Counts;
  modules: ({ path: string } & Counts)[];
  warnings: WordedWarning[];
}

export interface CompareJson {
  before: Counts;
  after: Counts;
  newlyCaught: Count;
  newlyEscaped: Count;
  verdict: Verdict;
  warnings: WordedWarning[];
}

export type ChangesJson = Record<ChangeKind, Count> & { warnings: WordedWarning[] };

export interface MutantJson {
  kind: string;
  path: string;
  line?: number;
  function?: string;
  mutant: string;
  outcome: Outcome;
  was?: Outcome;
  diff?: { original: string; mutated: string };
}

function worded(warnings: Warning[], word: Word): WordedWarning[] {
  return warnings.map((warning) => ({ ...warning, message: word(warning) }));
}

export function escapesJson({ tool, total, modules, warnings }: Summary, word: Word): EscapesJson {
  return {
    tool,
    total,
    modules: modules.map(({ path, counts }) => ({ path, ...counts })),
    warnings: worded(warnings, word),
  };
}

export function compareJson(comparison: Comparison, word: Word): CompareJson {
  const { before, after, paired, newlyCaught, newlyEscaped, verdict, warnings } = comparison;
  return {
    before,
    after,
    newlyCaught: paired ? newlyCaught.length : null,
    newlyEscaped: paired ? newlyEscaped.length : null,
    verdict,
    warnings: worded(warnings, word),
  };
}

export function changesJson(changes: Changes, word: Word): ChangesJson {
  const counts = CHANGE_KINDS.map((kind) => [kind, changes.usable ? changes[kind].length : null]);
  return { ...Object.fromEntries(counts), warnings: worded(changes.warnings, word) };
}

/** `kind` names the count that the mutant is part of. */
export function mutantJson(kind: string, { path, before, after }: Found): MutantJson {
  const diff = after.diff ?? before?.diff;
  return {
    kind,
    path,
    line: after.line,
    function: after.function,
    mutant: after.label,
    outcome: after.outcome,
    was: before?.outcome,
    diff: diff && {
      original: diff.lead + diff.removed + diff.trail,
      mutated: diff.lead + diff.added + diff.trail,
    },
  };
}
