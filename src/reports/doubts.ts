// What makes a score or a verdict look better than the tests are. docs/reports.md states the rules.
import { countOutcomes } from './counts.ts';
import { INFECTION, isCaught, isEscape, type Mutant, type Run } from './model.ts';
import type { Warning, WarningCode } from './problem.ts';

const MANY = { always: 10, never: 2, share: 0.05 };
/** With fewer kills than this, good tests often leave no survivor. */
const SIZEABLE = 20;

export function isMany(count: number, total: number): boolean {
  return count >= MANY.always || (count > MANY.never && count >= total * MANY.share);
}

/** Whether the tests, or the lack of one, decided the outcome. */
export function isJudged({ outcome, unjudged }: Mutant): boolean {
  return !unjudged && (isCaught(outcome) || isEscape(outcome));
}

/** A warning for each count above zero. */
export function counted(counts: Partial<Record<WarningCode, number>>): Warning[] {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([code, count]) => ({ code: code as WarningCode, params: { count } }));
}

/** `mutants` are those in scope, and `all` those of the whole run. */
export function doubtsAbout(run: Run, mutants: Mutant[], all: Mutant[]): Warning[] {
  const { error, ignored } = countOutcomes(mutants);
  const flagged = countOutcomes(mutants.filter(({ unjudged }) => unjudged));
  const { killed, survived, uncovered } = countOutcomes(all);
  const warnings = counted({
    'untested-survivors': flagged.survived,
    'crash-kills': flagged.killed,
    'all-killed': survived === 0 && killed >= SIZEABLE ? killed : 0,
  });
  const [count, total] = [error + ignored, mutants.length];
  if (isMany(count, total)) {
    warnings.unshift({ code: 'unjudged', params: { count, total, ignored, errors: error } });
  }
  if (run.tool === INFECTION && uncovered === 0) {
    warnings.push({ code: 'uncovered-omitted', params: {} });
  }
  return warnings;
}
