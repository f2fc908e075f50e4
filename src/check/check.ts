import type { Violation } from '../project/violation.ts';
import type { Project } from '../project/project.ts';
import { createContext, type Context, type Rule } from './rule.ts';
import { badDataset } from './rules/bad-dataset.ts';
import { bareNumber } from './rules/bare-number.ts';
import { falseClaim } from './rules/false-claim.ts';
import { flow } from './rules/flow.ts';
import { nothingChecked } from './rules/nothing-checked.ts';
import { parity } from './rules/parity.ts';
import { unbacked } from './rules/unbacked.ts';
import { unknownId } from './rules/unknown-id.ts';
import { untiedClaim } from './rules/untied-claim.ts';
import { unused } from './rules/unused.ts';
import { wrongLabel } from './rules/wrong-label.ts';
import { wrongNumber } from './rules/wrong-number.ts';

/** The rules that read the context's passages, each on its own. */
export const TEXT_RULES = [wrongNumber, bareNumber, wrongLabel, falseClaim, unbacked];

export const RULES = [
  ...TEXT_RULES,
  badDataset,
  unknownId,
  untiedClaim,
  parity,
  unused,
  flow,
  nothingChecked,
];

/** Runs the rules lazily, so that a caller who needs only the first problem can stop there. */
export function* findProblems(
  project: Project,
  context: Context = createContext(project),
  rules: Rule[] = RULES,
): Generator<Violation> {
  yield* project.problems;
  for (const { id, run } of rules) {
    for (const finding of run(project, context)) yield { rule: id, ...finding };
  }
}

export function checkProject(project: Project): Violation[] {
  return [...findProblems(project)];
}
