// The built index, asked through the search's own code. The box shows only a few results at a time.
import type { Page } from '@playwright/test';
import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { CONVENTIONS, LANGUAGES, type Language } from '../../src/text/language.ts';
import { notesOf, plain, readJson } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

/** For each query, the address of every page found, best first. */
async function findAll(page: Page, language: Language, queries: string[]): Promise<string[][]> {
  const { outputFiles } = buildSync({
    entryPoints: ['src/site/search/find.ts'],
    bundle: true,
    write: false,
    globalName: 'search',
  });
  await page.goto(`${language}/`);
  await page.addScriptTag({ content: outputFiles[0]!.text });
  return page.evaluate(
    async ({ language, queries }) => {
      const find = await window.search.loadFind(
        '/pagefind/pagefind.js',
        `/search/${language}.json`,
      );
      const addresses = new Map();
      const answers = [];
      for (const query of queries) {
        const hits = await find(query);
        for (const hit of hits) {
          if (!addresses.has(hit.id)) addresses.set(hit.id, (await hit.data()).url.slice(1));
        }
        answers.push(hits.map(({ id }) => addresses.get(id)));
      }
      return answers;
    },
    { language, queries },
  );
}

for (const language of LANGUAGES) {
  test(`every figure that a note cites finds it, however it is typed, in ${language}`, async ({
    page,
  }) => {
    const { group, point } = CONVENTIONS[language];
    const cited = notesOf(language).flatMap(({ id, path }) =>
      [
        ...readFileSync(`content/docs/${language}/${id}.mdx`, 'utf8').matchAll(
          /\[([^\]]*)\]\(fact:/g,
        ),
      ]
        .flatMap(([, text]) => text!.match(/\d+(?:[.,]\d+)*/g) ?? [])
        .map((figure) => ({ figure, path })),
    );
    expect(cited.filter(({ figure }) => figure.includes(group))).not.toEqual([]);

    const typed = cited.flatMap(({ figure, path }) =>
      [
        figure,
        figure.replaceAll(group, ''),
        figure.replace(/[.,]/g, (mark) => (mark === group ? point : group)),
      ].map((query) => ({ query, path })),
    );
    const queries = [...new Set(typed.map(({ query }) => query))];
    const answers = await findAll(page, language, queries);
    const missed = typed.filter(
      ({ query, path }) => !answers[queries.indexOf(query)]!.includes(path),
    );
    expect(missed).toEqual([]);
  });

  test(`a dataset is found by its title and its facts, after every note, in ${language}`, async ({
    page,
  }) => {
    const { title, facts } = readJson('data/datasets/test-net.json');
    const queries = [title, facts.excluded.label].map((text) => plain(text[language]));
    const answers = await findAll(page, language, [...queries, 'bugs']);
    for (const found of answers) {
      expect(found).toContain(`${language}/datasets/test-net/`);
      const kinds = found.map((path) => (path.split('/').length > 3 ? 'dataset' : 'note'));
      expect(kinds.slice(kinds.indexOf('dataset'))).not.toContain('note');
    }
    expect(answers.at(-1)).toContain(`${language}/test-net/`);
  });
}
