import { brokenLinks } from '../../src/site/integration/broken-links.ts';
import { expectAccessible } from './harness/axe.ts';
import { languageLeaks } from './harness/leaks.ts';
import { builtPages } from './harness/pages.ts';
import { idsIn } from './harness/site.ts';
import { DIST, expect, test } from './harness/test.ts';
import type { Page } from '@playwright/test';

const sidewaysScroll = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

const scrollingCode = (page: Page) =>
  page
    .locator('.expressive-code pre')
    .evaluateAll((blocks) => blocks.filter((pre) => pre.scrollWidth > pre.clientWidth).length);

test.use({ colorScheme: 'light', reducedMotion: 'reduce' });

// Each page loads once: wide and light, then narrow and dark. The fixture watches the console and
// the requests.
for (const path of builtPages()) {
  test(`${path} is accessible, fits a phone and keeps to its language`, async ({ page }) => {
    const language = path.startsWith('pt/') ? 'pt' : 'en';
    await page.goto(path);
    await expect(page.locator('html')).toHaveAttribute('lang', { pt: 'pt-BR', en: 'en' }[language]);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    await expectAccessible(page);

    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    expect(await scrollingCode(page), 'code blocks that scroll sideways').toBe(0);
    await expectAccessible(page);
    expect(await sidewaysScroll(page), 'pixels of sideways scroll').toBe(0);
    expect(await languageLeaks(page, language)).toEqual([]);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\p{L}/u);
  });
}

test('the sweep covers each note and dataset in both languages', () => {
  const expected = ['en', 'pt'].flatMap((language) => [
    ...idsIn(`content/docs/${language}`).map((id) => `${language}/${id}/`.replace('index/', '')),
    ...idsIn('data/datasets').map((id) => `${language}/datasets/${id}/`),
  ]);
  expect(builtPages()).toEqual(expected.sort());
});

test('no link or anchor is broken', ({ baseURL }) => {
  expect(brokenLinks(DIST, new URL(baseURL!).pathname)).toEqual([]);
});

test("the sweep's checks fire on planted faults", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('pt/glossary/');
  await page.locator('main').evaluate((main) => {
    main.insertAdjacentHTML(
      'beforeend',
      '<p style="width: 400px; color: #ddd">Texto <button aria-label="Close">x</button></p>',
    );
  });
  expect(await languageLeaks(page, 'pt')).toEqual(['Close']);
  expect(await sidewaysScroll(page)).toBeGreaterThan(0);
  await expect(expectAccessible(page)).rejects.toThrow('color-contrast');
});
