import type { Side } from '../../reports/problem.ts';
import { placeOf, type Escape, type EscapeFilter } from '../../workbench/escapes.ts';
import { MARKS, type Annotations, type Mark } from '../../workbench/work.ts';
import type { Bench } from './bench.ts';
import { all, button, h } from './dom.ts';
import { foldedList } from './folded-list.ts';
import type { Pager } from './pager.ts';
import { mutantView } from './pieces.ts';

/** Presses the button of each listed escape's mark. */
export function drawMarks(within: Element, { marks }: Annotations): void {
  for (const toggle of all(within, '[data-mark]')) {
    toggle.ariaPressed = String(toggle.dataset.mark === marks[toggle.dataset.escape ?? '']);
  }
}

/** The escapes, to read and mark. The keys work only while the focus is on one of them. */
export function escapeList(
  bench: Bench,
  side: Side,
  filter: EscapeFilter,
  onMark: () => void,
): Pager {
  const { phrasebook, ask } = bench;

  async function focusNext(item: Element, list: Pager): Promise<void> {
    if (!item.nextElementSibling) await list.more();
    (item.nextElementSibling as HTMLElement | null)?.focus();
  }

  function escapeView({ id, path, mutant, change }: Escape, list: Pager): HTMLLIElement {
    const toggles = MARKS.map((mark, index) =>
      button(
        { 'data-mark': mark, 'data-escape': id, 'aria-keyshortcuts': String(index + 1) },
        () => setMark(bench.annotations.marks[id] === mark ? undefined : mark),
        h('kbd', { 'aria-hidden': 'true' }, String(index + 1)),
        phrasebook.t(`mark-${mark}`),
      ),
    );
    const label = phrasebook.t('mark-group', { place: placeOf(path, mutant) });
    const state = [`outcome-${mutant.outcome}`, ...(change ? [`is-${change}`] : [])];
    const item = h(
      'li',
      { class: 'wb-mutant' },
      ...mutantView(path, mutant, state.map((key) => phrasebook.t(key)).join(' · '), phrasebook),
      h('div', { class: 'wb-marks', role: 'group', 'aria-label': label }, ...toggles),
    );

    function setMark(mark: Mark | undefined): void {
      bench.annotate(({ marks }) => {
        if (mark) marks[id] = mark;
        else Reflect.deleteProperty(marks, id);
      });
      drawMarks(item, bench.annotations);
      onMark();
    }

    item.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toLowerCase();
      const mark = MARKS[Number(key) - 1];
      if (mark) setMark(mark);
      if (mark || key === 'j') void focusNext(item, list);
      else if (key === 'k') (item.previousElementSibling as HTMLElement | null)?.focus();
      else if (key === 'u') setMark(undefined);
      else return;
      event.preventDefault();
    });
    drawMarks(item, bench.annotations);
    return item;
  }
  return foldedList(
    phrasebook,
    (start, stringOnly) => ask('escapes', side, { ...filter, stringOnly }, start),
    escapeView,
  );
}
