import { COMMON_LANGUAGE, perLanguage } from '../../text/language.ts';
import type { Dataset } from '../../evidence/schema/dataset.ts';
import { namePattern } from '../../statements/words/names.ts';
import { sentencesOf, type Passage } from '../../notes/passage.ts';
import { paths, type Project } from '../../project/project.ts';
import type { Rule } from '../rule.ts';

/**
 * "Spec 08" for "spec 07" is an allowed label, and still wrong. A fact whose key holds a label
 * (`spec-07-time`) ties it down: text that gives a label beside that fact must give that one.
 */
export const wrongLabel: Rule = {
  id: 'wrong-number',
  *run(project, { passages }) {
    const described = factsDescribed(project);
    for (const label of project.names.labels) {
      const patterns = perLanguage((language) =>
        namePattern({ names: [], labels: [label] }, language),
      );
      const [name] = label[COMMON_LANGUAGE];
      for (const passage of passages) {
        const { text, language, citations } = passage;
        if (text.search(patterns[language]) === -1) continue;

        for (const { text: sentence, start, end } of sentencesOf(text)) {
          const named = sentence.match(patterns[language])?.join(' ') ?? '';
          const given = named.split(/[\s,–]+/).filter((word) => label.values.includes(word));
          const cited = citations.filter((link) => start <= link.start && link.start < end);
          const facts = [...(described.get(passage) ?? []), ...cited.map(({ id }) => id)];
          const factOf = (value: string): string | undefined =>
            facts.find((id) => `-${id.replace(/[.#]/g, '-')}-`.includes(`-${name}-${value}-`));
          // "In spec 08 it rose, then it fell" leaves the second unnamed, which misnames nothing.
          const value = label.values.find((allowed) => !given.includes(allowed) && factOf(allowed));
          if (!value || (given.every(factOf) && new Set(given).size === given.length)) continue;
          yield {
            place: passage.placeOf(start + sentence.search(patterns[language])),
            message: `This names another ${name} than that of the fact ${factOf(value)}.`,
            fix: `Write "${label[language][0]} ${value}", or cite that fact in a sentence of its own.`,
          };
        }
      }
    }
  },
};

/** The facts that a fact's label, or a row's, is about. */
function factsDescribed({ datasets, dataFiles }: Project): Map<Passage, string[]> {
  const described = [...datasets].flatMap(([id, dataset]) => {
    const texts = dataFiles.get(paths.dataset(id))?.texts ?? [];
    return texts.map(({ keys, passage }) => [passage, factsAt(keys, dataset)] as const);
  });
  return new Map(described);
}

function factsAt([list, key, part, row]: PropertyKey[], dataset: Dataset): string[] {
  if (list === 'facts') return [String(key)];
  if ((list !== 'charts' && list !== 'tables') || part !== 'rows') return [];
  const cells = dataset[list][String(key)]?.rows[Number(row)]?.cells ?? [];
  return cells.filter((cell) => typeof cell === 'string');
}
