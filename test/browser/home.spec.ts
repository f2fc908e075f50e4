import { readFileSync } from 'node:fs';
import { expect, test } from './harness/test.ts';

const { authors } = JSON.parse(readFileSync('data/sources/study.json', 'utf8'));

test.use({ javaScriptEnabled: false });

for (const language of ['pt', 'en']) {
  for (const screen of [
    { width: 1280, height: 800 },
    { width: 390, height: 844 },
  ]) {
    test(`the ${language} home page opens with the result and its author at ${screen.width} px`, async ({
      page,
    }) => {
      await page.setViewportSize(screen);
      await page.goto(`${language}/`);
      for (const fact of ['test-net.missed', 'code-reading.caught']) {
        await expect(page.locator(`main [data-from="${fact}"]`).first()).toBeInViewport({
          ratio: 1,
        });
      }
      await expect(page.getByRole('link', { name: authors }).first()).toBeInViewport({ ratio: 1 });

      const doors = await page.locator('.door').count();
      expect(doors).toBeGreaterThanOrEqual(3);
      expect(doors).toBeLessThanOrEqual(9);
    });
  }
}
