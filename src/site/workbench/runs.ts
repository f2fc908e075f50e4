import { COUNT_NAMES, escapesIn, totalOf } from '../../reports/counts.ts';
import type { Side } from '../../reports/problem.ts';
import { printable } from '../../reports/phrases.ts';
import { isKnown } from '../../workbench/analysis.ts';
import { WorkbenchError } from '../../workbench/error.ts';
import type { Picked } from '../../workbench/session.ts';
import type { RunView } from '../../workbench/view.ts';
import type { Phrasebook } from '../../workbench/phrasebook.ts';
import { SIDES } from '../../workbench/work.ts';
import type { Bench, Section } from './bench.ts';
import { all, h, onPick, part, put } from './dom.ts';
import { fromFiles, fromText, fromTransfer } from './picked.ts';
import { bar, warningList } from './pieces.ts';

function runView(run: RunView, phrasebook: Phrasebook): (HTMLElement | false)[] {
  const { t, number } = phrasebook;
  const { total, score } = run;
  const figure = (kind: string, ...value: (string | Node)[]): HTMLElement =>
    h('div', { 'data-figure': kind }, h('dt', {}, t(kind)), h('dd', {}, ...value));
  const counts = COUNT_NAMES.filter((name) => isKnown(name, run)).map((name) =>
    h(
      'div',
      { 'data-figure': name },
      h('dt', {}, h('span', { class: 'wb-swatch', 'data-count': name }), t(name)),
      h('dd', {}, number(total[name])),
    ),
  );
  return [
    h('p', { class: 'wb-run-name' }, printable(`${run.name} · ${run.tool}`)),
    !run.isMeasured && h('p', { class: 'wb-unmeasured' }, t('not-measured')),
    warningList(run.warnings.map(phrasebook.problem)),
    // "No escapes" in large type is just what a run that is not measured must not show.
    run.usable &&
      (run.isMeasured || escapesIn(total) > 0) &&
      h(
        'dl',
        { class: 'wb-headline' },
        figure('escapes', number(escapesIn(total))),
        score !== undefined &&
          figure(
            'score',
            phrasebook.score(score),
            ' ',
            h('small', {}, phrasebook.scoreBase(total)),
          ),
      ),
    score !== undefined && bar(total, COUNT_NAMES, totalOf(total)),
    run.usable && h('dl', { class: 'wb-counts' }, ...counts),
  ];
}

function load(
  { root, ask, perform }: Bench,
  side: Side,
  picked: Picked | Promise<Picked>,
): Promise<boolean> {
  return perform(part(root, side), async () => ask('load', side, await picked));
}

function setUpSlot(bench: Bench, side: Side): void {
  const slot = part(bench.root, side);
  const box = part(slot, 'paste-box');
  const toggle = part(slot, 'paste');
  const text = part<HTMLTextAreaElement>(slot, 'text');
  const showBox = (shown: boolean): void => {
    box.hidden = !shown;
    toggle.ariaExpanded = String(shown);
    (shown ? text : toggle).focus();
  };
  for (const name of ['files', 'folder']) {
    onPick(slot, name, (files) => void load(bench, side, fromFiles(files)));
  }
  toggle.addEventListener('click', () => showBox(Boolean(box.hidden)));
  part(slot, 'read').addEventListener('click', async () => {
    if (!(await load(bench, side, fromText(bench.phrasebook.t('pasted'), text.value)))) return;
    text.value = '';
    showBox(false);
  });
  part(slot, 'remove').addEventListener('click', () => {
    part(part(bench.root, 'before'), 'files').focus();
    void bench.perform(slot, () => bench.ask('remove', side));
  });
}

/** A drop or a paste anywhere on the page goes to the slot under it, else to the first free one. */
function acceptTransfers(bench: Bench): void {
  const sideAt = ({ target }: Event): Side =>
    SIDES.find((side) => part(bench.root, side).contains(target as Node)) ?? bench.freeSide;
  const highlight = (over?: Side): void => {
    for (const side of SIDES) part(bench.root, side).toggleAttribute('data-over', side === over);
  };
  const take = (event: Event, transfer: DataTransfer): void => {
    event.preventDefault();
    void load(bench, sideAt(event), fromTransfer(transfer, bench.phrasebook.t('pasted')));
  };
  const hasFiles = (transfer: DataTransfer | null): transfer is DataTransfer =>
    transfer?.types.includes('Files') ?? false;

  document.addEventListener('dragover', (event) => {
    if (!hasFiles(event.dataTransfer)) return;
    event.preventDefault();
    highlight(sideAt(event));
  });
  document.addEventListener('dragleave', () => highlight());
  document.addEventListener('drop', (event) => {
    highlight();
    if (hasFiles(event.dataTransfer)) take(event, event.dataTransfer);
  });
  document.addEventListener('paste', (event) => {
    const isTyping = (event.target as Element).closest('input, textarea');
    if (event.clipboardData && !isTyping) take(event, event.clipboardData);
  });
}

function setUpExample({ root, phrasebook, ask, perform }: Bench, button: HTMLElement): void {
  const { dataset } = button;
  async function download(side: Side): Promise<Picked> {
    const response = await fetch(dataset[side] ?? '').catch(() => undefined);
    if (!response?.ok) throw new WorkbenchError('no-example', {});
    const name = phrasebook.t(`example-${side}`);
    return { name, files: [{ name, blob: await response.blob() }] };
  }
  async function task() {
    const [before, after] = await Promise.all([download('before'), download('after')]);
    const tests = { before: dataset.beforeTests ?? '', after: dataset.afterTests ?? '' };
    return ask('loadExample', { before, after }, { change: phrasebook.t('example-change'), tests });
  }
  button.addEventListener('click', () => void perform(part(root, 'start'), task));
}

export const runsSection: Section = (bench) => {
  const { root, ask, perform } = bench;
  const top = part(root, 'start');
  for (const side of SIDES) setUpSlot(bench, side);
  for (const button of all(root, '[data-example]')) setUpExample(bench, button);
  acceptTransfers(bench);
  part(root, 'swap').addEventListener('click', () => void perform(top, () => ask('swap')));
  part(root, 'close-example').addEventListener('click', () => {
    part(part(root, 'before'), 'files').focus();
    void perform(top, () => ask('closeExample'));
  });

  function drawAnalysis(): void {
    const notice = bench.analysis.isLab ? 'lab-notice' : 'example-notice';
    part(root, 'example-notice').textContent = bench.phrasebook.t(notice);
    for (const side of SIDES) {
      const slot = part(root, side);
      const run = bench.analysis.runs.find((candidate) => candidate.side === side);
      slot.toggleAttribute('data-filled', run !== undefined);
      part(slot, 'invitation').hidden = run !== undefined;
      part(slot, 'remove').hidden = !run;
      put(part(slot, 'result'), ...(run ? runView(run, bench.phrasebook) : []));
    }
  }
  return { drawAnalysis };
};
