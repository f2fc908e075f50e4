import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

/** A run takes seconds. This is for a machine that is busy with much else. */
export const SLOW = { timeout: 240_000 };

/** Drives the lab as a reader does. */
export function labOn(page: Page) {
  const part = (name: string) => page.locator(`[data-lab] [data-part="${name}"]`);
  const editor = (side: 'code' | 'tests') => part(side).locator('.cm-content');
  const state = (name: string | RegExp) =>
    expect(page.locator('[data-lab]')).toHaveAttribute('data-state', name, SLOW);

  /** A press changes the state at once, so what follows is never the last run's result. */
  async function press(button: string) {
    await part(button).click();
    await state(/^(?!planting)/);
  }

  async function paste(side: 'code' | 'tests', text: string) {
    await editor(side).focus();
    await page.keyboard.press('ControlOrMeta+a');
    await editor(side).evaluate((element, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      element.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
  }

  async function pasteOwn(code: string, tests: string) {
    await page.locator('[data-project=own]:enabled').click(SLOW);
    await paste('code', code);
    await paste('tests', tests);
  }

  async function report() {
    const [download] = await Promise.all([page.waitForEvent('download'), part('download').click()]);
    return JSON.parse(readFileSync(await download.path(), 'utf8'));
  }

  const green = () => expect(part('suite')).toHaveAttribute('data-suite', 'green', SLOW);
  return { part, editor, state, press, paste, pasteOwn, report, green };
}

/** Each mutant of a report in one line, in an order that does not depend on ids. */
export function statusesIn({ files }): string[] {
  return Object.entries(files)
    .flatMap(([path, { mutants }]) =>
      mutants.map(({ location: { start, end }, mutatorName, replacement, status }) =>
        [
          path,
          start.line,
          start.column,
          end.line,
          end.column,
          mutatorName,
          replacement,
          status,
        ].join(' '),
      ),
    )
    .sort();
}
