import { qualify } from '../../evidence/ids.ts';
import type { Passage } from '../../notes/passage.ts';
import { paths, type DataFile } from '../../project/project.ts';
import { outcomesIn } from '../../statements/outcome.ts';
import { findSubject, outcomeOf, type Subject } from '../../statements/subject.ts';
import type { Lexer, Token } from '../../statements/tokens.ts';
import { countsAs, namesUnit } from '../../statements/units.ts';
import { LANGUAGES } from '../../text/language.ts';
import type { Rule } from '../rule.ts';

/** Holds the labels of a figure's row and column to the outcome and the unit of their cell. */
export const wrongCell: Rule = {
  id: 'wrong-number',
  *run({ datasets, dataFiles, facts }, { lexers, uncitedIn }) {
    for (const [id, dataset] of datasets) {
      const { texts, placeOf } = dataFiles.get(paths.dataset(id)) as DataFile;
      const passages = new Map(texts.map(({ keys, passage }) => [keys.join(), passage]));
      const cells = (['charts', 'tables'] as const).flatMap((list) =>
        Object.entries(dataset[list]).flatMap(([key, { rows }]) =>
          rows.flatMap(({ cells }, row) =>
            cells.map((cell, column) => ({ list, key, row, column, cell })),
          ),
        ),
      );
      for (const { list, key, row, column, cell } of cells) {
        const subject = typeof cell === 'string' && findSubject(facts, qualify(cell, id));
        if (!subject) continue;
        for (const language of LANGUAGES) {
          const labels = [
            ['rows', row],
            ['columns', column],
          ].flatMap(
            (at): Passage | [] => passages.get([list, key, ...at, 'label', language].join()) ?? [],
          );
          const wrong = mismatch(labels.map(uncitedIn), subject, lexers[language]);
          if (!wrong) continue;
          yield {
            place: placeOf(list, key, 'rows', row, 'cells', column),
            message: `"${labels.map(({ text }) => text).join('" and "')}" do not give the ${wrong} of ${qualify(cell, id)}.`,
            fix: 'Correct the labels, or put in this cell the fact that they mean.',
            // A column called "Tests" may be about what the tests did.
            warning: wrong === 'unit',
          };
        }
      }
    }
  },
};

function mismatch(
  labels: Token[][],
  subject: Subject,
  lexer: Lexer,
): 'outcome' | 'unit' | undefined {
  const truth = outcomeOf(subject);
  const said = labels.flatMap((label) => outcomesIn(label));
  if (truth && said.length > 0 && !said.includes(truth)) return 'outcome';

  const { unit } = subject.quantity;
  const isOwn = (token: Token): boolean =>
    countsAs(token, subject, lexer) && (token.unit === unit || !lexer.units[unit ?? '']?.measure);
  if (!unit || (truth && said.length > 0) || labels.flat().some(isOwn)) return undefined;
  // A label gives a unit when it is one and no more, or has one in brackets: "Time (s)".
  const givesUnit = (label: Token[]): boolean =>
    label.some(
      (token, at) =>
        namesUnit(token) &&
        (label.length === 1 || (label[at - 1]?.text === '(' && label[at + 1]?.text === ')')),
    );
  return labels.some(givesUnit) ? 'unit' : undefined;
}
