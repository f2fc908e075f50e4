import { COMMON_LANGUAGE, perLanguage } from '../../text/language.ts';
import type { Dataset } from '../../evidence/schema/dataset.ts';
import { namePattern } from '../../statements/names.ts';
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
      const only = { names: [], labels: [label] };
      const patterns = perLanguage((language) => namePattern(only, language));
      const [name] = label[COMMON_LANGUAGE];
      for (const passage of passages) {
        const { text, language, citations } = passage;
        if (text.search(patterns[language]) === -1) continue;

        for (const { text: sentence, start } of sentencesOf(text)) {
          const named = sentence
            .match(patterns[language])
            ?.join(' ')
            .split(/[\s,–]+/);
          if (!named) continue;
          const cited = citations.filter(
            (citation) => citation.start >= start && citation.start < start + sentence.length,
          );
          const facts = [...(described.get(passage) ?? []), ...cited.map(({ id }) => id)];
          const factOf = (value: string): string | undefined =>
            facts.find((id) => `-${id.replace(/[.#]/g, '-')}-`.includes(`-${name}-${value}-`));
          const given = named.filter((word) => label.values.includes(word));
          // "In spec 08 it rose, then it fell" leaves the second unnamed, which misnames nothing.
          if (given.every(factOf) && given.length < label.values.filter(factOf).length) continue;
          for (const value of label.values.filter((allowed) => !given.includes(allowed))) {
            const fact = factOf(value);
            if (!fact) continue;
            const right = `${label[language][0]} ${value}`;
            yield {
              place: passage.placeOf(start + sentence.search(patterns[language])),
              message: `This names another ${name} than that of the fact ${fact}.`,
              fix: `Write "${right}", or cite that fact in a sentence of its own.`,
            };
          }
        }
      }
    }
  },
};

/** The facts that a fact's label, or a row's, is about. */
function factsDescribed({ datasets, dataFiles }: Project): Map<Passage, string[]> {
  return new Map(
    [...datasets].flatMap(([id, dataset]) =>
      (dataFiles.get(paths.dataset(id))?.texts ?? []).map(
        ({ keys, passage }) => [passage, factsAt(keys, dataset)] as const,
      ),
    ),
  );
}

function factsAt([list, key, part, row]: PropertyKey[], dataset: Dataset): string[] {
  if (list === 'facts') return [String(key)];
  if ((list !== 'charts' && list !== 'tables') || part !== 'rows') return [];
  const cells = dataset[list][String(key)]?.rows[Number(row)]?.cells ?? [];
  return cells.filter((cell) => typeof cell === 'string');
}
