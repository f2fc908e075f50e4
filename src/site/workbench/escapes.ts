import { escapesIn } from '../../reports/counts.ts';
import type { Side } from '../../reports/problem.ts';
import { printable } from '../../reports/phrases.ts';
import type { EscapeFilter, Tally } from '../../workbench/escapes.ts';
import { SIDES } from '../../workbench/work.ts';
import type { Section } from './bench.ts';
import { all, h, part, put } from './dom.ts';
import { drawMarks, escapeList } from './escape-list.ts';
import { moduleChart } from './module-chart.ts';
import { warningList } from './pieces.ts';

/** The value of the option that filters nothing; no path or function has this name. */
const ANY = '\0';

export const escapesSection: Section = (bench) => {
  const { root, phrasebook, ask } = bench;
  const selects = {
    path: part<HTMLSelectElement>(root, 'filter-path'),
    function: part<HTMLSelectElement>(root, 'filter-function'),
    mark: part<HTMLSelectElement>(root, 'filter-mark'),
  };
  const showOld = part<HTMLInputElement>(root, 'show-old');
  let side: Side = 'before';
  let filter: EscapeFilter = {};

  function offer(select: HTMLSelectElement, options: [string, string][], chosen = ANY): void {
    const any = h('option', { value: ANY }, phrasebook.t('filter-all'));
    put(select, any);
    for (const [value, name] of options) select.append(h('option', { value }, printable(name)));
    select.value = chosen;
  }

  async function drawTally(): Promise<void> {
    const tally = await ask('tally', side, { hideOld: filter.hideOld });
    for (const cell of all(root, '[data-tally]')) {
      cell.textContent = phrasebook.number(tally[cell.dataset.tally as keyof Tally]);
    }
  }

  async function drawList(next: EscapeFilter): Promise<HTMLElement> {
    filter = next;
    void drawTally();
    const list = escapeList(bench, side, filter, () => void drawTally());
    const functions = filter.path === undefined ? [] : await ask('functions', side, filter.path);
    const options = functions
      .filter(({ counts }) => escapesIn(counts) > 0)
      .map(({ name = '' }): [string, string] => [name, name || phrasebook.t('no-function')]);
    await list.more();
    if (filter === next) {
      selects.path.value = filter.path ?? ANY;
      selects.mark.value = filter.mark ?? '';
      showOld.checked = !filter.hideOld;
      offer(selects.function, options, filter.function);
      selects.function.disabled = filter.path === undefined;
      put(part(root, 'escape-list'), list.element);
    }
    return list.element;
  }

  async function read(chosen: EscapeFilter): Promise<void> {
    (await drawList(chosen)).querySelector<HTMLElement>('li, summary')?.focus();
  }

  function drawRun(): void {
    const { runs, judgement } = bench.analysis;
    const run = runs.find((candidate) => candidate.side === side);
    const hasEscapes = run !== undefined && escapesIn(run.total) > 0;
    part(root, 'sides').hidden = runs.length < SIDES.length;
    part<HTMLInputElement>(root, `show-${side}`).checked = true;
    part(root, 'escapes').hidden = !hasEscapes;
    // A clean result is not announced over a warning that it may be false.
    const isDoubtful = run && !run.isMeasured && (!run.usable || !hasEscapes);
    const flaws = isDoubtful ? run.warnings.map(phrasebook.problem) : [];
    const hint =
      !hasEscapes &&
      h('p', { class: 'wb-hint' }, phrasebook.t(run ? 'no-escapes' : 'escapes-hint'));
    put(part(root, 'escapes-note'), warningList(flaws) || hint);
    if (!hasEscapes) return put(part(root, 'escape-list'));

    const chart = moduleChart(bench, run, (chosen) => void read(chosen));
    put(part(root, 'chart'), chart.element);
    const paths = run.modules.filter(({ counts }) => escapesIn(counts) > 0).map(({ path }) => path);
    offer(
      selects.path,
      paths.map((path) => [path, path]),
    );
    part(root, 'no-diffs').hidden = run.hasDiffs;
    part(root, 'old-escapes').hidden = !(judgement?.codeChanged && side === 'after');
    void Promise.all([chart.more(), drawList({ hideOld: true })]);
  }

  const valueOf = ({ value }: HTMLSelectElement): string | undefined =>
    value === ANY ? undefined : value;
  selects.path.addEventListener('change', () => {
    void drawList({ ...filter, path: valueOf(selects.path), function: undefined });
  });
  selects.function.addEventListener('change', () => {
    void drawList({ ...filter, function: valueOf(selects.function) });
  });
  selects.mark.addEventListener('change', () => {
    void drawList({ ...filter, mark: (selects.mark.value || undefined) as EscapeFilter['mark'] });
  });
  showOld.addEventListener('change', () => void drawList({ ...filter, hideOld: !showOld.checked }));
  for (const shown of SIDES) {
    part(root, `show-${shown}`).addEventListener('change', () => {
      side = shown;
      drawRun();
    });
  }

  return {
    drawAnalysis() {
      // The latest run's escapes are the ones left to deal with.
      side = bench.analysis.runs.at(-1)?.side ?? 'before';
      drawRun();
    },
    drawAnnotations() {
      drawMarks(part(root, 'escape-list'), bench.annotations);
      void drawTally();
    },
  };
};
