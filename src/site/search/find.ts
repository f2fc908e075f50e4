import { fold, readingsOf, type Lexicon } from './readings.ts';

/** A page, or a section of one. `excerpt` is HTML that Pagefind has escaped and marked. */
export interface Excerpt {
  url: string;
  excerpt: string;
}

export interface FoundPage extends Excerpt {
  content: string;
  meta: { title: string; summary?: string };
  sub_results: (Excerpt & { title: string; locations: number[] })[];
}

interface Hit {
  id: string;
  data(): Promise<FoundPage>;
}

interface Pagefind {
  options(options: object): Promise<void>;
  destroy(): Promise<void>;
  search(query: string | null, options?: object): Promise<{ results: Hit[] }>;
}

type Find = (typed: string) => Promise<Hit[]>;

/** Starlight's ranking, and a note's name in the sidebar above all else. */
const RANKING = {
  pageLength: 0.1,
  termFrequency: 0.1,
  termSaturation: 2,
  termSimilarity: 9,
  metaWeights: { name: 20, address: 8, summary: 0 },
};

/** Pagefind answers a word that it lacks with a shorter one: "b" for "banana", 11 for 1178. */
async function hasWord(pagefind: Pagefind, word: string): Promise<boolean> {
  if ((await pagefind.search(`"${word}"`)).results.length > 0) return true;
  // It may still be the start of a word, or stand only in a note's name.
  const page = await (await pagefind.search(word)).results[0]?.data();
  return !!page && fold([page.content, ...Object.values(page.meta)].join(' ')).includes(fold(word));
}

async function hitsOf(pagefind: Pagefind, reading: string): Promise<Hit[]> {
  if (/^".+"$/.test(reading)) return (await pagefind.search(reading)).results;
  // The index also holds each part of a compound, so "pre-commit" finds "pre commit" too.
  const words = reading.split(/[\s"–-]+/).filter((word) => /[\p{L}\d]/u.test(word));
  const held = await Promise.all(words.map((word) => hasWord(pagefind, word)));
  return held.includes(false) ? [] : (await pagefind.search(words.join(' '))).results;
}

/** Loads Pagefind and the lexicon of the page's language. */
export async function loadFind(pagefindUrl: string, lexiconUrl: string): Promise<Find> {
  const lexicon: Lexicon = await (await fetch(lexiconUrl)).json();
  const pagefind: Pagefind = await import(/* @vite-ignore */ pagefindUrl);
  // One that failed to start stays failed.
  await pagefind.destroy();
  await pagefind.options({ ranking: RANKING, excerptLength: 22 });
  return async (typed) => {
    const answers = await Promise.all(
      readingsOf(typed, lexicon).map((one) => hitsOf(pagefind, one)),
    );
    const hits = answers
      .flat()
      .filter((hit, at, all) => all.findIndex(({ id }) => id === hit.id) === at);
    // Pagefind takes a part of the index that did not load for an empty one. This throws offline.
    if (hits.length === 0) await fetch(lexiconUrl, { method: 'HEAD', cache: 'no-store' });

    // A note explains what a dataset only stores, so every note comes first.
    const { results } = await pagefind.search(null, { filters: { kind: 'dataset' } });
    const rank = (hit: Hit): number => Number(results.some(({ id }) => id === hit.id));
    return hits.sort((a, b) => rank(a) - rank(b));
  };
}
