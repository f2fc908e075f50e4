import { escapeName } from './accept.ts';
import { CHANGE_KINDS, type ChangeKind, type Changes } from './changes.ts';
import type { Comparison, Verdict } from './compare.ts';
import { escapesIn, type Counts } from './counts.ts';
import { sidesOf } from './diff.ts';
import type { ChangedLines } from './edits.ts';
import type { RunJudgement } from './escapes.ts';
import type { Decision, Status } from './gate.ts';
import type { Outcome } from './model.ts';
import type { Found } from './pair.ts';
import type { Warning } from './problem.ts';
import { changesOnlyString } from './strings-only.ts';

/** `code` is stable and `message` is for people. */
type WordedWarning = Warning & { message: string };
type Word = (warning: Warning) => string;
/** Null when it is unknown, which a zero would hide. */
type Count = number | null;

interface DecisionJson {
  status: Status;
  accepted: { escapes: number; unmeasured: number };
}

export interface EscapesJson extends Partial<DecisionJson> {
  tool: string;
  total: Counts;
  score: number | null;
  modules: ({ path: string } & Counts)[];
  functions: ({ path: string; function?: string } & Counts)[];
  changedLines?: ChangedLines;
  warnings: WordedWarning[];
}

export interface CompareJson extends DecisionJson {
  before: Counts;
  after: Counts;
  newlyCaught: Count;
  newlyEscaped: Count;
  verdict: Verdict;
  warnings: WordedWarning[];
}

export type ChangesJson = Record<ChangeKind, Count> &
  DecisionJson & { changedLines?: ChangedLines; warnings: WordedWarning[] };

export interface MutantJson {
  kind: string;
  path: string;
  line?: number;
  function?: string;
  mutant: string;
  outcome: Outcome;
  was?: Outcome;
  diff?: { original: string; mutated: string };
  /** What an accept file knows an escape by, where there is no diff. */
  escape?: string;
  stringOnly?: true;
}

function worded(warnings: Warning[], word: Word): WordedWarning[] {
  return warnings.map((warning) => ({ ...warning, message: word(warning) }));
}

function decisionJson({ status, acceptedEscapes, acceptedDoubts }: Decision): DecisionJson {
  return {
    status,
    accepted: { escapes: acceptedEscapes.length, unmeasured: acceptedDoubts.length },
  };
}

export function escapesJson(
  { summary, decision, changedLines }: RunJudgement,
  isGate: boolean,
  word: Word,
): EscapesJson {
  const { tool, total, score, modules, warnings } = summary;
  const functions = modules.flatMap(({ path, functions }) =>
    functions.map(({ name, counts }) => ({ path, function: name, ...counts })),
  );
  return {
    tool,
    total,
    score: score ?? null,
    modules: modules.map(({ path, counts }) => ({ path, ...counts })),
    functions: functions.sort((a, b) => escapesIn(b) - escapesIn(a)),
    ...(isGate && decisionJson(decision)),
    changedLines,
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
    ...decisionJson(comparison.decision),
    warnings: worded(warnings, word),
  };
}

export function changesJson(changes: Changes, word: Word): ChangesJson {
  const counts = CHANGE_KINDS.map((kind) => [kind, changes.usable ? changes[kind].length : null]);
  return {
    ...Object.fromEntries(counts),
    ...decisionJson(changes.decision),
    changedLines: changes.changedLines,
    warnings: worded(changes.warnings, word),
  };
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
    diff: diff && sidesOf(diff),
    escape: diff ? undefined : escapeName(after),
    stringOnly: changesOnlyString({ ...after, diff }) || undefined,
  };
}
