import { startOf } from '../../notes/place.ts';
import { allNotes } from '../../project/project.ts';
import type { Rule } from '../rule.ts';

export const nothingChecked: Rule = {
  id: 'nothing-checked',
  *run(project) {
    const citations = allNotes(project).flatMap((note) => note.citations);
    if (citations.some(({ scheme }) => scheme === 'fact')) return;
    yield {
      place: startOf('content/docs'),
      message: 'No note that cites a fact was read, so no number was checked.',
      fix: 'Run this on a project with notes in content/docs/, and cite one: [3 of 4](fact:dataset.key).',
    };
  },
};
