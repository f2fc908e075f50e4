import type { Page } from '../../workbench/escapes.ts';
import type { Phrasebook } from '../../workbench/phrasebook.ts';
import { h } from './dom.ts';
import { disclosure, pager, type Pager } from './pager.ts';

/** A list that ends in one line for the escapes that only change a string, which opens to them. */
export function foldedList<Item>(
  phrasebook: Phrasebook,
  fetch: (start: number, stringOnly: boolean) => Promise<Page<Item>>,
  draw: (item: Item, list: Pager) => HTMLLIElement,
): Pager {
  function listOf(stringOnly: boolean): Pager {
    const list: Pager = pager(
      phrasebook,
      (start) => fetch(start, stringOnly),
      (item) => draw(item, list),
    );
    return list;
  }
  const main = listOf(false);
  const element = h('div', { class: 'wb-folded' }, main.element);
  const folded = fetch(0, true).then(({ items, remaining }) => {
    const count = items.length + remaining;
    if (count === 0) return;
    const fold = disclosure([phrasebook.t('strings-fold', { count })], () => listOf(true));
    fold.dataset.part = 'strings-fold';
    element.append(fold);
  });
  return { element, more: async () => void (await Promise.all([main.more(), folded])) };
}
