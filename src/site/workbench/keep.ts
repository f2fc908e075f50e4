import type { ExportFile, ExportKind } from '../../workbench/exports/index.ts';
import type { Section } from './bench.ts';
import { all, h, onPick, part } from './dom.ts';

const DOWNLOAD_WINDOW_MS = 60_000;

function save({ name, blob }: ExportFile): undefined {
  const href = URL.createObjectURL(blob);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_WINDOW_MS);
}

export const keepSection: Section = (bench) => {
  const { root, phrasebook, ask, perform } = bench;
  const at = part(root, 'keep');
  const top = part(root, 'start');
  for (const button of all(at, '[data-export]')) {
    const kind = button.dataset.export as ExportKind;
    const task = async () => save(await ask('export', kind, phrasebook.language));
    button.addEventListener('click', () => void perform(at, task));
  }
  onPick(top, 'import', ([file]) => {
    if (file) void perform(top, () => ask('import', { name: file.name, blob: file }));
  });
  part(at, 'clear').addEventListener('click', async () => {
    // This section goes with the work.
    if (await perform(at, () => ask('clear'))) part(part(root, 'before'), 'files').focus();
  });
  return {
    drawAnalysis() {
      part(at, 'clear').textContent = phrasebook.t(
        bench.piece === 'own' ? 'clear' : 'clear-example',
      );
      for (const kind of ['csv', 'accept']) {
        part<HTMLButtonElement>(at, `export-${kind}`).disabled = bench.analysis.runs.length === 0;
      }
    },
  };
};
