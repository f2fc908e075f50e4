// The search box. It is light, and Pagefind loads when it is first opened.
import { fill } from '../../text/fill.ts';
import { loadFind, type Excerpt, type Find, type FoundPage, type Hit } from './find.ts';

const PAGES_AT_ONCE = 6;
const SECTIONS_SHOWN = 2;
const TYPING_PAUSE = 150;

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

function setUp(opener: HTMLElement, dialog: HTMLDialogElement): void {
  const part = <T extends HTMLElement>(selector: string): T => dialog.querySelector(selector) as T;
  const input = part<HTMLInputElement>('input');
  const status = part('[role=status]');
  const list = part('ol');
  const more = part('[data-more]');
  const { pagefind = '', lexicon = '' } = dialog.dataset;
  let loading: Promise<Find> | undefined;
  let hits: Hit[] = [];
  let latest = 0;
  let pause: number | undefined;

  function load(): Promise<Find> {
    loading ??= loadFind(pagefind, lexicon);
    loading.catch(() => (loading = undefined));
    return loading;
  }

  function say(message: string): void {
    const values: Record<string, string | number> = { query: input.value, count: hits.length };
    status.textContent = fill(status.dataset[message] ?? '', (name) => values[name]);
  }

  /** Whether it got to show its results, which a later query prevents. */
  async function show(count: number): Promise<boolean> {
    const turn = ++latest;
    const query = input.value.trim();
    try {
      const found = query ? await (await load())(query) : [];
      const pages = await Promise.all(found.slice(0, count).map((hit) => hit.data()));
      if (turn !== latest) return false;
      hits = found;
      list.replaceChildren(...pages.map(listItem));
      if (count === PAGES_AT_ONCE) dialog.scrollTop = 0;
      more.hidden = hits.length <= count;
      say(query && (['none', 'one'][hits.length] ?? 'many'));
    } catch {
      if (turn !== latest) return false;
      loading = undefined;
      list.replaceChildren();
      more.hidden = true;
      say('failed');
    }
    list.ariaBusy = 'false';
    return true;
  }

  /** Enter may come before the results of what was typed. */
  async function followFirst(): Promise<void> {
    clearTimeout(pause);
    if ((await show(PAGES_AT_ONCE)) && dialog.open) list.querySelector('a')?.click();
  }

  function open(): void {
    dialog.showModal();
    input.select();
    void load().catch(() => say('failed'));
  }

  opener.addEventListener('click', open);
  addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (dialog.open) dialog.close();
    else open();
  });
  input.addEventListener('input', () => {
    latest++;
    list.ariaBusy = 'true';
    if (list.childElementCount === 0) say('searching');
    clearTimeout(pause);
    pause = window.setTimeout(() => show(PAGES_AT_ONCE), TYPING_PAUSE);
  });
  more.addEventListener('click', async () => {
    const shown = list.childElementCount;
    await show(shown + PAGES_AT_ONCE);
    list.children[shown]?.querySelector('a')?.focus();
  });
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, [data-close]')) dialog.close();
  });
  dialog.addEventListener('keydown', (event) => {
    const stops = [input, ...list.querySelectorAll('a')];
    const at = stops.indexOf(event.target as HTMLInputElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[at + step]?.focus();
    } else if (event.key === 'Enter' && at === 0 && !event.isComposing) void followFirst();
    // A search field would spend the first Escape on clearing itself.
    else if (event.key === 'Escape') dialog.close();
  });
  if (/Mac|iP/.test(navigator.platform)) opener.querySelector('kbd')?.replaceChildren('⌘ K');
}

const opener = document.querySelector<HTMLElement>('[data-open-search]');
const dialog = document.querySelector<HTMLDialogElement>('dialog[data-pagefind]');
if (opener && dialog) setUp(opener, dialog);
