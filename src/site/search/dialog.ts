// The search box. It is light, and Pagefind loads when it is first opened.
import { fill } from '../../text/fill.ts';
import type { Result, Search } from './results.ts';

const PAGES_AT_ONCE = 6;
const TYPING_PAUSE = 150;

function setUp(opener: HTMLElement, dialog: HTMLDialogElement): void {
  const part = <T extends HTMLElement>(selector: string): T => dialog.querySelector(selector) as T;
  const input = part<HTMLInputElement>('input');
  const status = part('[role=status]');
  const list = part('ol');
  const more = part('[data-more]');
  const { pagefind = '', lexicon = '' } = dialog.dataset;
  let loading: Promise<Search> | undefined;
  let hits: Result[] = [];
  let latest = 0;
  let pause: number | undefined;

  function load(): Promise<Search> {
    // A browser never retries a failed import, so a dead network must fail at the fetch.
    loading ??= fetch(lexicon, { method: 'HEAD', cache: 'no-store' })
      .then(() => import('./results.ts'))
      .then(({ loadSearch }) => loadSearch(pagefind, lexicon));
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
      const items = await Promise.all(found.slice(0, count).map((draw) => draw()));
      if (turn !== latest) return false;
      hits = found;
      list.replaceChildren(...items);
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
