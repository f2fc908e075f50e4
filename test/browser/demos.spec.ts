import { expectAccessible } from './harness/axe.ts';
import { expect, test } from './harness/test.ts';

const SHOWN = { useInnerText: true };

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 800 } });

  for (const { path, plant, add, green, escaped, caught } of [
    {
      path: 'en/',
      plant: 'Plant a bug',
      add: 'Add the missing check',
      green: /^\s*Green\./,
      escaped: /^\s*Still green/,
      caught: /^\s*Red\./,
    },
    {
      path: 'pt/',
      plant: 'Plantar um bug',
      add: 'Incluir a checagem que falta',
      green: /^\s*Verde\./,
      escaped: /^\s*Ainda verde/,
      caught: /^\s*Vermelho\./,
    },
  ]) {
    test(`${path}: the weak test stays green until it gets the missing check`, async ({ page }) => {
      await page.goto(path);
      const demo = page.locator('.weak');
      const status = demo.getByRole('status').locator('p:visible');
      await expect(status).toHaveText(green);
      await expect(demo).toContainText('>= 18', SHOWN);

      await demo.getByRole('checkbox', { name: plant }).check();
      await expect(demo).not.toContainText('>= 18', SHOWN);
      await expect(status).toHaveText(escaped);

      await page.keyboard.press('Tab');
      await expect(demo.getByRole('checkbox', { name: add })).toBeFocused();
      await page.keyboard.press('Space');
      await expect(status).toHaveText(caught);
      await expect(demo.locator('.weak-line.fails:visible')).toContainText('(18)');
      expect(await demo.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    });
  }

  test('the oracle demo shows which versions the chosen assertions reject', async ({ page }) => {
    await page.goto('en/test-oracle/');
    const demo = page.locator('.oracle');
    const status = demo.getByRole('status').locator('p:visible');
    const verdicts = demo.locator('.demo-verdict:visible');
    await expect(status).toContainText('2 of 3');
    await expect(verdicts).toHaveText(['Accepted', 'Accepted', 'Caught', 'Caught', 'Escapes']);

    const boundary = demo.getByRole('checkbox', { name: 'shipping(5000) === 0' });
    await boundary.check();
    await expect(status).toContainText('3 of 3');
    await expect(verdicts).toHaveText(['Accepted', 'Accepted', 'Caught', 'Caught', 'Caught']);

    await boundary.uncheck();
    await demo.getByRole('checkbox', { name: 'shipping(5000) === 500' }).check();
    await expect(status).toContainText('The correct code fails');
    await expect(verdicts).toHaveText([
      'Wrongly rejected',
      'Wrongly rejected',
      'Caught',
      'Caught',
      'Escapes',
    ]);
    expect(await demo.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  for (const path of ['pt/', 'pt/test-oracle/']) {
    test(`${path} is accessible with every switch on, ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.goto(path);
      const switches = await page.locator('.demo input').all();
      expect(switches.length).toBeGreaterThan(0);
      for (const box of switches) await box.check();
      await expectAccessible(page);
    });
  }
}
