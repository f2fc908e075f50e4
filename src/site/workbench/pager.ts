import type { Page } from '../../workbench/escapes.ts';
import type { Phrasebook } from '../../workbench/phrasebook.ts';
import { button, h } from './dom.ts';

export interface Pager {
  element: HTMLElement;
  /** Adds the next page, if there is one. */
  more(): Promise<void>;
}

/** A list that grows a page at a time, since a run may have tens of thousands of rows. */
export function pager<Item>(
  phrasebook: Phrasebook,
  fetch: (start: number) => Page<Item> | Promise<Page<Item>>,
  draw: (item: Item) => HTMLLIElement,
): Pager {
  const list = h('ul', { class: 'wb-list' });
  const empty = h('p', { class: 'wb-hint', hidden: true }, phrasebook.t('no-match'));
  const next = button({ hidden: true }, async () => {
    const first = list.children.length;
    await more();
    (list.children[first] as HTMLElement | undefined)?.focus();
  });
  let start = 0;
  let loading = Promise.resolve();

  function more(): Promise<void> {
    return (loading = loading.then(async () => {
      const page = await fetch(start);
      start = page.next;
      for (const item of page.items) list.appendChild(draw(item)).tabIndex = -1;
      next.hidden = page.remaining === 0;
      next.textContent = phrasebook.t('show-more', { count: page.remaining });
      empty.hidden = list.children.length > 0;
    }));
  }
  return { element: h('div', { class: 'wb-pager' }, list, empty, next), more };
}

/** A `<details>` whose list is fetched when it is first opened. */
export function disclosure(summary: (Node | string)[], makeList: () => Pager): HTMLDetailsElement {
  const details = h('details', {}, h('summary', {}, ...summary));
  const open = (): void => {
    const list = makeList();
    details.append(list.element);
    void list.more();
  };
  details.addEventListener('toggle', open, { once: true });
  return details;
}
