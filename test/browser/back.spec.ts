import { findChromium } from '../../scripts/browsers.ts';
import { label } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

// Playwright turns off the cache that brings a page back just as it was left.
test.use({
  colorScheme: 'light',
  launchOptions: {
    executablePath: findChromium(),
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  },
});

test('a theme chosen on a later page holds on Back', async ({ page }) => {
  await page.goto('en/glossary/');
  await page.evaluate(() => {
    addEventListener('pageshow', ({ persisted }) => {
      setTimeout(() =>
        sessionStorage.setItem('back', `${persisted} ${document.documentElement.dataset.theme}`),
      );
    });
  });
  await page.getByRole('banner').getByRole('link', { name: 'Teste Verde' }).click();
  await page.waitForURL('**/en/');
  await page.getByRole('button', { name: label('en', 'theme.dark') }).click();
  await page.evaluate(() => history.back());

  // Playwright loses track of a restored page.
  const session = await page.context().newCDPSession(page);
  const expression = 'sessionStorage.getItem("back")';
  await expect
    .poll(async () => (await session.send('Runtime.evaluate', { expression })).result.value)
    .toBe('true dark');
});
