import type { Scheme } from '../notes/citation.ts';
import type { Violation } from '../project/violation.ts';
import { allNotes, allPassages, type Project } from '../project/project.ts';
import { COMMON_LANGUAGE } from '../text/language.ts';

/** One line per violation, `path:line:column rule: what is wrong. The fix.`, in reading order. */
export function problemLines(violations: Violation[]): string[] {
  return violations
    .map(({ place, ...violation }) => ({ ...place(), ...violation }))
    .sort(
      (a, b) =>
        a.path.localeCompare(b.path, COMMON_LANGUAGE) || a.line - b.line || a.column - b.column,
    )
    .map(({ path, line, column, rule, message, fix }) =>
      `${path}:${line}:${column} ${rule}: ${message} ${fix}`
        // A file's text must not reach the terminal as control codes.
        .replace(/\p{Cc}/gu, ' '),
    );
}

export function formatProblems(violations: Violation[]): string {
  const total = `${violations.length} problem${violations.length === 1 ? '' : 's'}`;
  return `${problemLines(violations).join('\n')}\n\n${total}. docs/rules.md explains each rule.`;
}

/** Says how much was checked, and how much excused, so that a pass over too little is visible. */
export function formatSuccess(project: Project): string {
  const citations = allPassages(project).flatMap((passage) => passage.citations);
  const count = (kind: Scheme): number => citations.filter(({ scheme }) => scheme === kind).length;
  return (
    `No problems: ${count('fact')} cited numbers, ${allNotes(project).length} note files, ` +
    `${project.facts.size} facts, ${project.datasets.size} datasets. ` +
    `Claims cited: ${count('claim')}. Marked as plain: ${count('plain')}; as names: ${count('name')}.`
  );
}
