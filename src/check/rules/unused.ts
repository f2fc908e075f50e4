import { datasetOf, type FactId } from '../../evidence/ids.ts';
import { startOf } from '../../notes/place.ts';
import { allNotes, paths, type DataFile } from '../../project/project.ts';
import { shownBy } from '../../project/shown.ts';
import type { Rule } from '../rule.ts';

export const unused: Rule = {
  id: 'unused',
  *run(project) {
    // What an unreadable file or a faulty fact would have used is not known.
    if (project.unreadable.size > 0 || project.faults.length > 0) return;

    const shown = allNotes(project).flatMap((note) => shownBy(note, project));
    const ids = (...schemes: string[]): Set<string> =>
      new Set(shown.filter(({ scheme }) => schemes.includes(scheme)).map(({ id }) => id));

    const facts = ids('fact') as Set<FactId>;
    // A Set's loop also visits what is added during it, so this follows every derivation.
    for (const id of facts) project.facts.get(id)?.inputs.forEach((input) => facts.add(input));
    const datasets = new Set([...facts, ...ids('chart', 'table')].map(datasetOf));

    // A dataset's page shows all its facts, so a note need only lead to it.
    for (const id of project.datasets.keys()) {
      if (datasets.has(id)) continue;
      const { placeOf } = project.dataFiles.get(paths.dataset(id)) as DataFile;
      const message = `No note shows anything of the dataset "${id}".`;
      yield { place: placeOf(), message, fix: 'Cite it in a note, or delete the file.' };
    }

    const terms = ids('term');
    for (const id of project.terms.keys()) {
      if (terms.has(id)) continue;
      yield {
        place: startOf(paths.term(id)),
        message: `No note uses the term "${id}".`,
        fix: `Link it, as in [word](term:${id}), or delete the file.`,
      };
    }
  },
};
