import { startOf } from '../../notes/place.ts';
import { allNotes } from '../../project/project.ts';
import { LANGUAGES } from '../../text/language.ts';
import type { Rule } from '../rule.ts';

export const nothingChecked: Rule = {
  id: 'nothing-checked',
  *run(project) {
    const notes = allNotes(project);
    const place = startOf('content/docs');
    if (notes.length === 0) {
      yield {
        place,
        message: 'No note was read, so nothing was checked.',
        fix: `Run this on a project whose notes are in ${LANGUAGES.map((language) => `content/docs/${language}/`).join(' and ')}.`,
      };
    } else if (!notes.some((note) => note.citations.some(({ scheme }) => scheme === 'fact'))) {
      yield {
        place,
        message: 'No note cites a fact, so no number was checked.',
        fix: 'Cite one, as in [3 of 4](fact:dataset.key).',
      };
    }
  },
};
