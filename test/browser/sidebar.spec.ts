import { readFileSync } from 'node:fs';
import { expect, test } from './harness/test.ts';

const { steps } = JSON.parse(readFileSync('data/flow.json', 'utf8'));
const { groups } = JSON.parse(readFileSync('data/groups.json', 'utf8'));

test.use({ javaScriptEnabled: false, viewport: { width: 1280, height: 800 } });

test('the sidebar lists the groups in order, and opens only the journeys', async ({ page }) => {
  await page.goto('en/short-answer/');
  await expect(page.locator('.top-level summary')).toHaveText(
    Object.values(groups).map(({ en }) => en),
  );
  await expect(page.locator('.top-level [open] > summary')).toHaveText([
    groups.start.en,
    groups.flow.en,
    groups.measure.en,
  ]);
});

test("each step's main note is numbered, with its other notes indented under it", async ({
  page,
}) => {
  await page.goto('pt/flow-map/');
  const label = (note: string) => page.locator(`.top-level a[href$="/${note}/"] > span`);
  for (const [
    index,
    {
      notes: [main, ...others],
    },
  ] of steps.entries()) {
    await expect(label(main).locator('..')).toHaveAccessibleName(new RegExp(`^${index + 1} ?\\D`));
    const above = (await label(main).boundingBox())!;
    for (const other of others) {
      const below = (await label(other).boundingBox())!;
      expect(below.x).toBeGreaterThan(above.x);
      expect(below.y).toBeGreaterThan(above.y);
    }
  }
});

test('"Next" leads from the map through the notes of every step', async ({ page }) => {
  await page.goto('en/flow-map/');
  for (const [index, { notes }] of steps.entries()) {
    await expect(page.locator('footer [rel=next]')).toContainText(`Step ${index + 1}:`);
    for (const note of notes) {
      await page.locator('footer [rel=next]').click();
      await expect(page).toHaveURL(new RegExp(`/en/${note}/$`));
    }
  }
});

test('the open page is in view in the sidebar, wherever it stands', async ({ page }) => {
  for (const note of ['flow-map', 'spec-closing', 'workbench', 'sources']) {
    await page.goto(`pt/${note}/`);
    await expect(page.locator('.top-level [aria-current]')).toBeInViewport();
    await expect(page.locator('h1')).toBeInViewport();
  }
});

test('a finding wears an evidence badge; a summary, the map and a guide do not', async ({
  page,
}) => {
  await page.goto('en/test-net/');
  await expect(page.locator('.byline .tv-evidence')).toBeVisible();
  for (const note of ['short-answer', 'limits', 'flow-map', 'guide']) {
    await page.goto(`en/${note}/`);
    await expect(page.locator('h1')).toBeVisible();
    await expect(page.locator('.byline .tv-evidence')).toHaveCount(0);
  }
});
