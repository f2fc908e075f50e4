import type { Problem } from '../../reports/problem.ts';
import type { Phrasebook } from '../../workbench/phrasebook.ts';
import type { View } from '../../workbench/view.ts';
import { all, part } from './dom.ts';

export interface WorkbenchMessages {
  /** Shows the message at `key`, or none. */
  announce(key?: string): void;
  /** Clears the bar and the errors for a task. The page's Undo waits for its outcome. */
  clear(): void;
  draw(view: View): void;
  showError(at: HTMLElement, error: unknown): void;
}

/** The bar that says what was done, the errors, and Undo. */
export function setUpMessages(
  root: HTMLElement,
  { t, problem }: Phrasebook,
  undo: () => Promise<unknown>,
): WorkbenchMessages {
  const [inBar, onPage] = [part(root, 'undo'), part(root, 'undo-later')];
  const storage = part(root, 'storage');
  let canUndo = false;

  /** `isStep`: Undo would take back what the message tells of. */
  function fillBar(key?: string, isStep = false): void {
    part(root, 'status').textContent = key ? t(key) : '';
    part(root, 'dismiss').hidden = !key;
    inBar.hidden = !(canUndo && isStep);
  }

  /** Closing the bar must not take the way back with it. */
  function offerUndo(): void {
    onPage.hidden = !canUndo || !inBar.hidden;
  }

  function announce(key?: string): void {
    fillBar(key);
    offerUndo();
  }

  // The bar goes away under the focus, which returns to where the reader was.
  let lastFocus: EventTarget | null = null;
  const leaveBar = (): void => (lastFocus as HTMLElement | null)?.focus({ preventScroll: true });
  part(root, 'controls').addEventListener('focusin', ({ target }) => (lastFocus = target));
  for (const button of [inBar, onPage]) {
    button.addEventListener('click', () => void undo().then(leaveBar));
  }
  part(root, 'dismiss').addEventListener('click', () => {
    announce();
    leaveBar();
  });

  return {
    announce,
    clear() {
      for (const error of all(root, '[data-part="error"]')) error.textContent = '';
      fillBar();
    },
    draw(view) {
      const text = view.storage === 'kept' ? '' : t(view.storage);
      if (storage.textContent !== text) storage.textContent = text;
      canUndo = view.canUndo;
      if (view.done ?? view.analysis) fillBar(view.done, view.done !== undefined);
      offerUndo();
    },
    showError(at, error) {
      const message = part(at, 'error');
      message.textContent =
        'params' in Object(error)
          ? problem(error as Problem<string>)
          : t('failed', { reason: String(error) });
      offerUndo();
      message.scrollIntoView({ block: 'nearest' });
    },
  };
}
