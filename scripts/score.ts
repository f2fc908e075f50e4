// Measures the rules on sentences that are known to be true or false.
import { inlinePassage } from '../src/notes/passage.ts';
import { startOf } from '../src/notes/place.ts';
import { findQuantity } from '../src/evidence/fact.ts';
import { referenceOf } from '../src/notes/citation.ts';
import type { Project } from '../src/project/project.ts';
import type { Violation } from '../src/project/violation.ts';
import { LANGUAGES } from '../src/text/language.ts';
import { findProblems, TEXT_RULES } from '../src/check/check.ts';
import { createContext } from '../src/check/rule.ts';

export interface Scored {
  isTrue: boolean;
  kind: string;
  sentence: string;
  violations: Violation[];
}

const PATH = 'sentence';

/** Checks each sentence of a table alone, as in a finding. Its columns: `truth`, `kind`, and one per language. */
export function scoreSentences(table: string, project: Project): Scored[] {
  const [header = [], ...rows] = table
    .normalize()
    .split(/\r?\n/)
    .map((line) => line.split('\t').map((cell) => cell.trim()));
  const context = createContext(project);
  const scored = rows.flatMap((row, at) => {
    if (row.every((cell) => !cell)) return [];
    const cell = (name: string): string => row[header.indexOf(name)] ?? '';
    const truth = cell('truth').toLowerCase();
    if (truth !== 'true' && truth !== 'false') {
      throw new Error(
        `Line ${at + 2} needs "true" or "false" under "truth", with tabs between cells.`,
      );
    }
    return LANGUAGES.filter(cell).map((language): Scored => {
      const passage = inlinePassage(cell(language), () => startOf(PATH), language);
      // A mistyped id must not count as a false sentence stopped.
      const unknown = passage.citations.find((citation) =>
        citation.scheme === 'claim'
          ? !project.claims.has(citation.id)
          : citation.scheme === 'fact' && !findQuantity(project.facts, referenceOf(citation)),
      );
      if (unknown)
        throw new Error(`Line ${at + 2} cites ${referenceOf(unknown)}, which does not exist.`);
      const violations = findProblems(project, { ...context, passages: [passage] }, TEXT_RULES);
      return {
        isTrue: truth === 'true',
        kind: cell('kind'),
        sentence: cell(language),
        violations: [...violations].filter(({ place }) => place().path === PATH),
      };
    });
  });
  if (scored.length === 0)
    throw new Error(`There is no sentence under "${LANGUAGES.join('" or "')}".`);
  return scored;
}

/** Each sentence that was misjudged, then the totals. */
export function formatScore(scored: Scored[]): string {
  const misjudged = scored
    .filter(({ isTrue, violations }) => isTrue === violations.length > 0)
    .map(({ isTrue, kind, sentence, violations }) =>
      [
        `${isTrue ? 'refused' : 'passed'} (${kind}): ${sentence}`,
        ...violations.map(({ message }) => `  ${message}`),
      ].join('\n'),
    );
  const total = (title: string, all: Scored[]): string => {
    const failed = all.filter(({ violations }) => violations.length > 0);
    return `${title}: ${failed.length} of ${all.length}.`;
  };
  const falses = scored.filter(({ isTrue }) => !isTrue);
  const claims = falses.filter(({ sentence }) => sentence.includes('](claim:'));
  const trues = scored.filter(({ isTrue }) => isTrue);
  return [
    ...misjudged,
    total('False claim links stopped', claims),
    total('False sentences stopped', falses),
    total('True sentences refused', trues),
  ].join('\n');
}
