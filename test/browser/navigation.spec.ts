import type { Page } from '@playwright/test';
import { expectAccessible } from './harness/axe.ts';
import { label, noteWith, readJson } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

const switchTo = (page: Page, name: string) =>
  page.getByRole('banner').getByRole('link', { name }).click();

for (const [locale, language] of [
  ['pt-BR', 'pt'],
  ['pt-PT', 'pt'],
  ['en-GB', 'en'],
  ['de', 'en'],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`is led from the root to ${language}`, async ({ page, baseURL }) => {
      await page.goto('./');
      await expect(page).toHaveURL(`${baseURL}${language}/`);
    });
  });
}

test('the root remembers the language that the reader chose', async ({ page, baseURL }) => {
  await page.goto('./');
  await expect(page).toHaveURL(`${baseURL}en/`);
  await switchTo(page, 'Português');
  await expect(page).toHaveURL(`${baseURL}pt/`);
  await page.goto('./');
  await expect(page).toHaveURL(`${baseURL}pt/`);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the root offers both languages', async ({ page, baseURL }) => {
    await page.goto('./');
    await expect(page.getByRole('link', { name: 'Read in English' })).toBeVisible();
    await page.getByRole('link', { name: 'Ler em português' }).click();
    await expect(page).toHaveURL(`${baseURL}pt/`);
  });

  for (const path of ['', 'test-net/', 'datasets/test-net/']) {
    test(`the language picker keeps the page at /${path}`, async ({ page, baseURL }) => {
      await page.goto(`en/${path}`);
      await switchTo(page, 'Português');
      await expect(page).toHaveURL(`${baseURL}pt/${path}`);
      await switchTo(page, 'English');
      await expect(page).toHaveURL(`${baseURL}en/${path}`);
    });
  }

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`the theme follows a ${colorScheme} system`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.goto('en/test-net/');
      await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
    });
  }
});

test('the chosen theme outlasts the page, and print is always light', async ({ page }) => {
  await page.goto('en/glossary/');
  await page.getByRole('button', { name: 'Dark theme' }).click();
  await page.goto('en/test-net/');
  await expect(page.getByRole('button', { name: 'Dark theme', pressed: true })).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  // The sweep sees the sidebar only in the light theme.
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.getByRole('navigation', { name: 'Notes' })).toBeHidden();
});

test('on a phone the menu leads to another note', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('en/glossary/');
  await page.getByRole('button', { name: 'Menu' }).click();
  await expectAccessible(page);
  await page
    .getByRole('navigation', { name: 'Notes' })
    .locator('a[href$="/short-answer/"]')
    .click();
  await expect(page).toHaveURL(/short-answer\/$/);
});

test('a note shows its evidence, and the notes that link to it', async ({ page }) => {
  await page.goto('en/test-net/');
  const { evidence } = readJson('data/datasets/test-net.json');
  await expect(page.locator('.byline')).toContainText(label('en', `evidence.${evidence}`));
  const linking = noteWith('en', '.sl-markdown-content > p > a[href$="/test-net/"]', '.byline');
  const about = page.getByRole('region', { name: label('en', 'note.about') });
  await expect(about.locator(`a[href$="/${linking}"]`)).toBeVisible();

  await page.goto('en/golden-fixtures/');
  await expect(page.locator('.byline')).toContainText(label('en', 'note.outside'));
});

test.describe('an address that does not exist', () => {
  test.use({ expectedErrors: /404.*nowhere/ });

  test('gets a page in both languages', async ({ page, baseURL }) => {
    expect((await page.goto('en/nowhere/at-all/'))?.status()).toBe(404);
    await expect(page.locator('[lang=en] > h2')).toHaveText('Page not found');
    await expect(page.locator('[lang=pt-BR] > h2')).toHaveText('Página não encontrada');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Go to the home page' }).click();
    await expect(page).toHaveURL(`${baseURL}en/`);
  });
});
