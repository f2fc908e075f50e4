// How a note holds up as it is read: folded, printed, on a phone, without scripts.
import type { Browser } from '@playwright/test';
import { LANGUAGES } from '../../src/text/language.ts';
import { idsIn, noteWith } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

const FOLDED = 'details.method > .body';

async function codeColours(browser: Browser, options: Parameters<Browser['newPage']>[0]) {
  const page = await browser.newPage(options);
  await page.goto(noteWith('en', '.expressive-code [data-language=js]'));
  const colours = await page
    .locator('.expressive-code :is(pre, figcaption, .ec-line span)')
    .evaluateAll((all) =>
      all
        .map((one) => getComputedStyle(one))
        .map((one) => `${one.color} on ${one.backgroundColor}`),
    );
  await page.close();
  return [...new Set(colours)];
}

test('code has the colours of the theme, with scripts or without', async ({ browser, baseURL }) => {
  const themes = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    const scripted = await codeColours(browser, { baseURL, colorScheme });
    const bare = await codeColours(browser, { baseURL, colorScheme, javaScriptEnabled: false });
    expect(bare, colorScheme).toEqual(scripted);
    themes.push(scripted);
  }
  expect(themes[0]).not.toEqual(themes[1]);
});

test('on a phone no word of code in a table is broken', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(noteWith('en', '.tv-table td code'));
  const lines = await page
    .locator('.tv-table td:has(code)')
    .first()
    .evaluate((cell) => {
      cell.closest('details')?.setAttribute('open', '');
      const code = cell.querySelector('code')!;
      code.textContent = 'a_single_word_of_code_far_wider_than_any_column';
      return code.getClientRects().length;
    });
  expect(lines).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

for (const language of LANGUAGES) {
  test(`no source has a dangling, empty or repeated part, in ${language}`, async ({ page }) => {
    await page.goto(`${language}/sources/`);
    await expect(page.locator('[id^=source-]')).toHaveCount(idsIn('data/sources').length);
    const credits = await page.locator('.credit').all();
    expect(credits.length).toBeGreaterThan(0);
    for (const credit of credits) {
      const parts = await credit.locator('> *').allTextContents();
      expect.soft(await credit.innerText()).toMatch(/^[^·,\s].*[^·,\s]$/s);
      expect.soft(parts).toEqual([...new Set(parts.filter(Boolean))]);
    }
  });
}

test('a link into the folded section opens it', async ({ page }) => {
  const path = noteWith('en', FOLDED);
  await page.goto(`${path}#method-and-details`);
  await expect(page.locator(FOLDED)).toBeInViewport();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('print shows the folded section', async ({ page }) => {
    await page.goto(noteWith('en', FOLDED));
    const shown = () => page.locator(FOLDED).evaluate((body) => body.checkVisibility());
    expect(await shown()).toBe(false);
    await page.emulateMedia({ media: 'print' });
    expect(await shown()).toBe(true);
  });
});

for (const language of LANGUAGES) {
  test(`the checklist prints on one page in ${language}`, async ({ page }) => {
    await page.goto(`${language}/checklist/`);
    const margin = { top: '1.5cm', bottom: '1.5cm', left: '1.5cm', right: '1.5cm' };
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format, margin })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
  });
}

test("the checklist's button prints it, and stays off the paper", async ({ page }) => {
  await page.goto('pt/checklist/');
  await page.evaluate(() => addEventListener('beforeprint', () => (document.title = 'printing')));
  const button = page.getByRole('button', { name: 'Imprimir' });
  await button.click();
  await expect(page).toHaveTitle('printing');
  await page.emulateMedia({ media: 'print' });
  await expect(button).toBeHidden();
});
