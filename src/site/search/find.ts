import { readingsOf, type Lexicon } from './readings.ts';

/** A page, or a section of one. `excerpt` is HTML that Pagefind has escaped and marked. */
export interface Excerpt {
  url: string;
  excerpt: string;
}

export interface FoundPage extends Excerpt {
  meta: { title: string; summary?: string };
  sub_results: (Excerpt & { title: string; locations: number[] })[];
}

export interface Hit {
  id: string;
  data(): Promise<FoundPage>;
}

interface Pagefind {
  options(options: object): Promise<void>;
  search(query: string): Promise<{ results: Hit[] }>;
}

export type Find = (typed: string) => Promise<Hit[]>;

/** Starlight's ranking, and a note's name in the sidebar above all else. */
const RANKING = {
  pageLength: 0.1,
  termFrequency: 0.1,
  termSaturation: 2,
  termSimilarity: 9,
  metaWeights: { name: 20, address: 8, summary: 0 },
};

/** Loads Pagefind and the lexicon of the page's language. */
export async function loadFind(pagefindUrl: string, lexiconUrl: string): Promise<Find> {
  // In turn: a browser never retries a failed import, so a dead network must fail at the fetch.
  const lexicon: Lexicon = await (await fetch(lexiconUrl)).json();
  const pagefind: Pagefind = await import(/* @vite-ignore */ pagefindUrl);
  await pagefind.options({ ranking: RANKING, excerptLength: 22 });
  return async (typed) => {
    const answers = await Promise.all(
      readingsOf(typed, lexicon).map((one) => pagefind.search(one)),
    );
    const hits = answers.flatMap(({ results }) => results);
    return hits.filter((hit, at) => hits.findIndex(({ id }) => id === hit.id) === at);
  };
}
