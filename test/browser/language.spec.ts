// Switching language on a phone, where a translation runs to another length.
import type { Page } from '@playwright/test';
import { builtPage, notesOf, noteWith } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

test.use({ viewport: { width: 360, height: 640 } });

const PARAGRAPHS = '.sl-markdown-content p';
const countIn = (path: string) => builtPage(path).querySelectorAll(PARAGRAPHS).length;

/** The lab's page changes height when its editors load. */
async function settled(page: Page) {
  if (page.url().includes('/lab/'))
    await page.locator('[data-suite=green]').waitFor({ timeout: 60_000 });
}

async function switchLanguage(page: Page) {
  const from = page.url().includes('/en/') ? 'en' : 'pt';
  await page.getByRole('banner').locator('a[hreflang]').click();
  await page.waitForURL((url) => !url.pathname.startsWith(`/${from}/`));
  await settled(page);
}

// Where both languages have as many paragraphs, each one's translation is known.
for (const { id, path } of notesOf('en')) {
  test(`a paragraph of ${id} stays on screen, there and back`, async ({ page }) => {
    const paired = countIn(path) === countIn(path.replace('en/', 'pt/'));
    test.skip(!paired || id === 'glossary', 'its paragraphs cannot be paired by their order');
    await page.goto(path);
    await settled(page);
    const shown = await page
      .locator(PARAGRAPHS)
      .evaluateAll((all) =>
        all.flatMap((one, at) =>
          one.checkVisibility({ visibilityProperty: true }) && one.offsetHeight ? at : [],
        ),
      );
    expect(shown).not.toEqual([]);
    for (const [part, block] of [
      [0.4, 'start'],
      [0.85, 'center'],
    ] as const) {
      const paragraph = page.locator(PARAGRAPHS).nth(shown[Math.floor(part * shown.length)]!);
      await paragraph.evaluate((one, block) => one.scrollIntoView({ block }), block);
      await switchLanguage(page);
      await expect(paragraph).toBeInViewport();
      expect(new URL(page.url()).hash).toBe('');
    }
  });
}

test('a fold that is being read opens in the other language', async ({ page }) => {
  await page.goto(noteWith('en', 'details.method > .body > *'));
  await page.locator('details.method > summary').click();
  const last = page.locator('details.method > .body > *').last();
  await last.evaluate((one) => one.scrollIntoView());
  await switchLanguage(page);
  await expect(last).toBeInViewport();
});

test('the glossary keeps the term, though its order differs', async ({ page }) => {
  await page.goto('en/glossary/');
  await page.locator('#term-green-test').evaluate((one) => one.scrollIntoView());
  await switchLanguage(page);
  await expect(page.locator('#term-green-test')).toBeInViewport();
});

for (const place of [
  'datasets/test-net/#fact-caught',
  'glossary/#term-oracle',
  'guide/#guide-run',
]) {
  test(`keeps ${place}`, async ({ page, baseURL }) => {
    await page.goto(`en/${place}`);
    await switchLanguage(page);
    await expect(page).toHaveURL(`${baseURL}pt/${place}`);
  });
}

for (const hash of ['#at=%5B1%2C', '#at=7', '#at=[99,0,1,0,[]]']) {
  test(`a broken place, ${hash}, opens the page at its top`, async ({ page }) => {
    await page.goto(`pt/test-net/${hash}`);
    await expect(page.locator('h1')).toBeInViewport();
  });
}
