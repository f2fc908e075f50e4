import type { Strings } from '../../reports/phrases.ts';
import type { Language } from '../../text/language.ts';
import { isSame } from '../../workbench/merge.ts';
import { phrasebookFor } from '../../workbench/phrasebook.ts';
import type { View } from '../../workbench/view.ts';
import { emptyAnnotations } from '../../workbench/work.ts';
import type { Bench } from './bench.ts';
import { comparisonSection } from './comparison.ts';
import { connect } from './connect.ts';
import { costsSection } from './costs.ts';
import { ignoreSecondClicks, part } from './dom.ts';
import { escapesSection } from './escapes.ts';
import { takeHandedOver } from './hand-over.ts';
import { keepSection } from './keep.ts';
import { layersSection } from './layers.ts';
import { setUpMessages } from './messages.ts';
import { fromText } from './picked.ts';
import { runsSection } from './runs.ts';
import { rememberPiece, shownPiece } from './shown.ts';
import { showWhatApplies } from './visibility.ts';

const SECTIONS = [
  runsSection,
  escapesSection,
  comparisonSection,
  costsSection,
  layersSection,
  keepSection,
];

export async function start(root: HTMLElement): Promise<void> {
  const strings = JSON.parse(part(root, 'strings').textContent) as Strings;
  const phrasebook = phrasebookFor(root.dataset.language as Language, strings);
  const top = part(root, 'start');
  const messages = setUpMessages(root, phrasebook, () => perform(top, () => ask('undo')));
  const tabs = new BroadcastChannel('teste-verde-workbench');
  /** The worker takes tasks in order, so its progress is that of the first. */
  const bars: HTMLProgressElement[] = [];
  const ask = connect((share) => bars[0]?.setAttribute('value', String(share)));
  let editsUnderWay = 0;
  let askedToPersist = false;

  function draw(view: View): void {
    // A view that has not seen the latest keystroke would take it back. A later one follows.
    const isCurrent = editsUnderWay === 0 || view.piece !== bench.piece;
    const isEdited = isCurrent && !isSame(view.annotations, bench.annotations);
    bench.piece = view.piece;
    bench.freeSide = view.freeSide;
    rememberPiece(view.piece);
    if (isEdited) bench.annotations = view.annotations;
    bench.analysis = view.analysis ?? bench.analysis;
    for (const section of sections) {
      if (view.analysis) section.drawAnalysis?.();
      if (isEdited) section.drawAnnotations?.();
    }
    showWhatApplies(bench);
    messages.draw(view);
  }

  function drawOwnChange(view: View): void {
    draw(view);
    tabs.postMessage(null);
    // Firefox puts the question to the reader, so it waits until there is something of theirs.
    if (askedToPersist || bench.piece === 'example') return;
    askedToPersist = true;
    // A page that is not served securely has no `storage`.
    void navigator.storage?.persist();
  }

  async function perform(at: HTMLElement, task: () => Promise<View | undefined>): Promise<boolean> {
    const bar = part<HTMLProgressElement>(at, 'progress');
    messages.clear();
    bar.removeAttribute('value');
    bar.hidden = false;
    bars.push(bar);
    try {
      const view = await task();
      if (view) drawOwnChange(view);
      else messages.announce('exported');
      return true;
    } catch (error) {
      messages.showError(at, error);
      return false;
    } finally {
      bars.splice(bars.indexOf(bar), 1);
      bar.hidden = !bars.includes(bar);
    }
  }

  const annotate: Bench['annotate'] = (edit) => {
    const base = structuredClone(bench.annotations);
    edit(bench.annotations);
    messages.announce();
    editsUnderWay++;
    ask('annotate', bench.piece, base, bench.annotations)
      .finally(() => editsUnderWay--)
      .then(drawOwnChange, (error: unknown) => messages.showError(top, error));
  };

  const analysis = { runs: [], isLab: false };
  const annotations = emptyAnnotations();
  const bench: Bench = {
    root,
    phrasebook,
    ask,
    piece: 'own',
    freeSide: 'before',
    analysis,
    annotations,
    annotate,
    perform,
  };
  const sections = SECTIONS.map((section) => section(bench));
  ignoreSecondClicks(root);
  // An edit waits behind a large report that is being read.
  addEventListener('beforeunload', (event) => {
    if (editsUnderWay > 0 && bars.length > 0) event.preventDefault();
  });
  tabs.addEventListener('message', () => void ask('sync').then(draw));

  try {
    draw(await ask('open', shownPiece()));
    // Where storage is blocked, nothing was handed over, and the page has said so.
    const handed = await takeHandedOver().catch(() => undefined);
    if (handed) {
      const { before, after } = handed;
      const picked = {
        before: fromText(before.name, before.text),
        after: after && fromText(after.name, after.text),
      };
      await perform(top, () => ask('openLab', picked));
    }
    part<HTMLFieldSetElement>(root, 'controls').disabled = false;
  } catch (error) {
    messages.showError(top, error);
  }
}
