import type { Page } from '@playwright/test';
import { statSync } from 'node:fs';
import { LANGUAGES } from '../../src/text/language.ts';
import { describeElement, JOURNEYS, type Visitor } from './harness/journeys.ts';
import { test } from './harness/test.ts';

function visitorOf(page: Page): Visitor {
  const visible = (selector: string) => page.locator(selector).filter({ visible: true }).first();
  return {
    click: (selector) => visible(selector).click(),
    arriveAt: (ending) => page.waitForURL(({ href }) => href.endsWith(ending), { timeout: 15_000 }),
    see: (selector) => visible(selector).evaluate(describeElement),
    async download(selector) {
      const [file] = await Promise.all([page.waitForEvent('download'), visible(selector).click()]);
      return statSync(await file.path()).size;
    },
  };
}

test.use({ viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' });

for (const language of LANGUAGES) {
  for (const javaScriptEnabled of [true, false]) {
    test.describe(`in ${language}, ${javaScriptEnabled ? 'with' : 'without'} JavaScript`, () => {
      test.use({ javaScriptEnabled });

      for (const [name, journey] of Object.entries(JOURNEYS)) {
        test(name, async ({ page }) => {
          await page.goto(`${language}/`);
          await journey(visitorOf(page), language, javaScriptEnabled);
        });
      }
    });
  }
}
