// What the search finds, as items of its list.
import { loadFind, type Excerpt, type FoundPage } from './find.ts';

const SECTIONS_SHOWN = 2;

function entry(url: string, title: string, text: Partial<HTMLElement>): HTMLAnchorElement {
  const link = Object.assign(document.createElement('a'), { href: url });
  link.append(
    Object.assign(document.createElement('b'), { textContent: title }),
    Object.assign(document.createElement('span'), text),
  );
  return link;
}

/** A page with the sections that match most. The opening has no heading, and goes under the title. */
function listItem(page: FoundPage): HTMLLIElement {
  const { title, summary = '' } = page.meta;
  const isSection = ({ url }: Excerpt): boolean => /#(?!_top$)/.test(url);
  const opening = page.sub_results.find((part) => !isSection(part));
  const sections = page.sub_results
    .filter(isSection)
    .sort((a, b) => b.locations.length - a.locations.length)
    .slice(0, SECTIONS_SHOWN);
  // An excerpt around a word of the title would only repeat it.
  const belowTitle = opening?.locations.every((at) => at >= title.split(' ').length);
  const text = belowTitle ? { innerHTML: opening?.excerpt } : { textContent: summary };
  const item = document.createElement('li');
  item.append(
    entry(page.url, title, text),
    ...sections.map((section) => entry(section.url, section.title, { innerHTML: section.excerpt })),
  );
  return item;
}

/** A result fetches its page only when it is drawn. */
export type Result = () => Promise<HTMLLIElement>;
export type Search = (typed: string) => Promise<Result[]>;

export async function loadSearch(pagefindUrl: string, lexiconUrl: string): Promise<Search> {
  const find = await loadFind(pagefindUrl, lexiconUrl);
  return async (typed) => (await find(typed)).map((hit) => async () => listItem(await hit.data()));
}
