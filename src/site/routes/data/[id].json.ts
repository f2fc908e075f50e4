import type { APIRoute, GetStaticPaths } from 'astro';
import type { Fact } from '../../../evidence/fact.ts';
import { qualify } from '../../../evidence/ids.ts';
import { plainText } from '../../../notes/inline.ts';
import { perLanguage } from '../../../text/language.ts';
import { creditsOfFacts, writeCredits } from '../../credits.ts';
import { getProject, known } from '../../project.ts';

export const getStaticPaths: GetStaticPaths = () =>
  [...getProject().datasets.keys()].map((id) => ({ params: { id } }));

/** The dataset as it is stored, with its id, what each fact works out to and who it is owed to. */
export const GET: APIRoute = ({ params: { id = '' } }) => {
  const { datasets, facts } = getProject();
  const dataset = known(datasets, id, 'dataset');
  const perFact = (describe: (fact: Fact) => unknown): object =>
    Object.fromEntries(
      Object.keys(dataset.facts).map((key) => [
        key,
        describe(known(facts, qualify(key, id), 'fact')),
      ]),
    );
  const values = perFact(({ quantity }) => quantity);
  const credits = perFact((fact) =>
    perLanguage((language) => plainText(writeCredits(creditsOfFacts([fact]), language))),
  );
  // The stored `$schema` is a path in the repository, which means nothing here.
  const body = JSON.stringify({ id, ...dataset, $schema: undefined, values, credits }, null, 2);
  return new Response(`${body}\n`, { headers: { 'content-type': 'application/json' } });
};
