import { escapesIn, type Counts } from '../../reports/counts.ts';
import type { FunctionSummary } from '../../reports/summary.ts';
import { printable } from '../../reports/phrases.ts';
import { pageOf, type EscapeFilter } from '../../workbench/escapes.ts';
import type { RunView } from '../../workbench/view.ts';
import type { Bench } from './bench.ts';
import { button, h } from './dom.ts';
import { disclosure, pager, type Pager } from './pager.ts';
import { bar, breakdown } from './pieces.ts';

/** Escapes per module, each opening to its functions, all on one scale. */
export function moduleChart(
  { phrasebook, ask }: Bench,
  run: RunView,
  read: (filter: EscapeFilter) => void,
): Pager {
  const scale = escapesIn(run.modules[0]?.counts ?? run.total);
  const cells = (name: string, counts: Counts): HTMLElement[] => [
    h('span', { class: 'wb-row-name' }, printable(name)),
    h(
      'strong',
      {},
      h('span', { class: 'sr-only' }, ` ${phrasebook.t('escapes')} `),
      phrasebook.number(escapesIn(counts)),
    ),
    bar(counts, ['survived', 'uncovered'], scale),
    h('small', {}, breakdown(counts, phrasebook)),
  ];

  function functionRow(path: string, { name = '', counts }: FunctionSummary): HTMLLIElement {
    const content = cells(name || phrasebook.t('no-function'), counts);
    const row =
      escapesIn(counts) > 0
        ? button({ class: 'wb-row' }, () => read({ path, function: name }), ...content)
        : h('div', { class: 'wb-row' }, ...content);
    return h('li', {}, row);
  }

  function moduleRow({ path, counts }: RunView['modules'][number]): HTMLLIElement {
    const functions = (): Pager =>
      pager(
        phrasebook,
        async (start) => pageOf(await ask('functions', run.side, path), start),
        (summary) => functionRow(path, summary),
      );
    return h(
      'li',
      {},
      disclosure([h('span', { class: 'wb-row' }, ...cells(path, counts))], functions),
    );
  }

  return pager(phrasebook, (start) => pageOf(run.modules, start), moduleRow);
}
