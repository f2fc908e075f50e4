import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './harness/axe.ts';
import { plain } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

const flow = JSON.parse(readFileSync(new URL('../../data/flow.json', import.meta.url), 'utf8'));
const actors = Object.keys(flow.actors);

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;

/** The ids of the steps that are highlighted in the lanes. */
const lit = (page: Page) =>
  page
    .locator('.flow [id^=step-]')
    .evaluateAll((steps) =>
      steps
        .filter((step) => getComputedStyle(step, '::after').opacity === '1')
        .map((step) => step.id.replace('step-', '')),
    );

/** The ids of the overview's steps that are highlighted, and on screen. */
const litInView = (page: Page) =>
  page.locator('.flow-stop').evaluateAll((stops) =>
    stops
      .filter((stop) => !/[,/] 0\)$/.test(getComputedStyle(stop, '::after').backgroundColor))
      .filter((stop) => {
        const { top, bottom } = stop.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      })
      .map((stop) => stop.hash.replace('#step-', '')),
  );

const SCREENS = [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
];

async function expectInLane(page: Page, shape: Locator, actor: string, edge = 0.5) {
  const lane = await boxOf(page.locator('.flow-lanes > span').nth(actors.indexOf(actor)));
  const box = await boxOf(shape);
  expect(Math.abs(box.x + box.width * edge - (lane.x + lane.width / 2))).toBeLessThan(2);
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  for (const language of ['pt', 'en']) {
    for (const screen of SCREENS) {
      test(`the ${language} overview fits the first screen at ${screen.width} px`, async ({
        page,
      }) => {
        await page.setViewportSize(screen);
        await page.goto(`${language}/flow-map/`);
        const overview = page.locator('.flow-overview');
        await expect(overview).toBeInViewport({ ratio: 1 });
        await expect(page.locator('.flow-levels')).toBeInViewport({ ratio: 1 });

        const stops = overview.getByRole('listitem').getByRole('link');
        await expect(stops).toHaveCount(flow.steps.length);
        for (const [index, step] of flow.steps.entries()) {
          const stop = stops.nth(index);
          await expect(stop).toHaveAttribute('href', `#step-${step.id}`);
          await expect(stop.locator('.flow-disc')).toHaveText(String(index + 1));
          await expect(stop.locator('.flow-name')).toHaveText(step.title[language]);
          await expect(stop.locator('.flow-result')).toHaveText(plain(step.result[language]));
          for (const actor of step.actors) {
            await expect(
              stop.locator('.flow-who').getByText(flow.actors[actor][language]),
            ).toBeVisible();
          }
          await expect(stop.locator(`.tv-evidence[data-level=${step.evidence}]`)).toBeVisible();
        }

        const stopOf = (id: string) => overview.locator(`li:has([href="#step-${id}"])`);
        await expect(stopOf(flow.loops[0].to).locator('.flow-arc.arrives')).toBeVisible();
        await expect(stopOf(flow.loops[0].from).locator('.flow-cap')).toBeInViewport({ ratio: 1 });

        await stops.last().click();
        await expect(page.locator(`#step-${flow.steps.at(-1).id} h3`)).toBeInViewport();
      });
    }
  }

  for (const screen of SCREENS) {
    test(`every highlight changes something in view at ${screen.width} px`, async ({ page }) => {
      await page.setViewportSize(screen);
      await page.goto('pt/flow-map/');
      expect(await litInView(page)).toEqual([]);
      const choices = await page.locator('.flow-legend input:not([value=""])').all();
      expect(choices.length).toBeGreaterThan(actors.length);
      for (const choice of choices) {
        await choice.check();
        const inView = await litInView(page);
        expect(inView).not.toEqual([]);
        expect(await lit(page)).toEqual(expect.arrayContaining(inView));
      }
    });
  }

  for (const [language, width] of [
    ['pt', 320],
    ['pt', 1280],
    ['en', 1280],
  ] as const) {
    test(`the ${language} map at ${width} px draws the flow's data`, async ({ page }) => {
      await page.setViewportSize({ width, height: 800 });
      await page.goto(`${language}/flow-map/`);
      await expect(page.locator('.flow-step')).toHaveCount(10);

      for (const [index, step] of flow.steps.entries()) {
        const row = page.locator('.flow-step').nth(index);
        await expect(row).toHaveId(`step-${step.id}`);
        await expect(row.getByRole('heading')).toHaveText(`${index + 1} ${step.title[language]}`);
        await expectInLane(page, row.locator('h3 > b'), step.actors[0]);
        const name = await boxOf(row.locator('h3 > a'));
        expect(name.x).toBeCloseTo((await boxOf(row.locator('.flow-headline'))).x, 0);
        await expect(row.locator('.flow-headline [data-card]').first()).toBeVisible();
        await expect(row.locator('.tv-evidence')).toHaveAttribute('data-level', step.evidence);
        await expect(row.locator('.tv-evidence small')).toHaveCount(
          step.evidenceBy === 'site' ? 1 : 0,
        );
        for (const note of step.notes) {
          await expect(row.locator(`.flow-notes a[href$="/${language}/${note}/"]`)).toBeVisible();
        }
      }

      expect(flow.exits.length).toBeGreaterThan(0);
      for (const { step, actor } of flow.exits) {
        await expectInLane(page, page.locator(`#step-${step} .flow-exit`), actor, 1);
      }

      const end = page.locator('.flow-end > b');
      await expect(end).toHaveText('Commit');
      await expectInLane(page, end, flow.steps.at(-1).actors[0]);

      await expect(page.locator('#step-fix .flow-cap')).toContainText('2');
      await expect(page.locator(`#step-${flow.loops[0].to} .flow-loop.arrives`)).toBeVisible();
      await expect(page.locator('#step-bug-fix > ol > li')).toHaveCount(
        flow.sidePaths[0].stages.length,
      );
      const overflowing = await page
        .locator('.flow-name, .flow-text, .flow-side li')
        .evaluateAll((nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth).length);
      expect(overflowing).toBe(0);
    });
  }

  test('a reader highlights by level and by actor, by keyboard too', async ({ page }) => {
    await page.goto('en/flow-map/');
    expect(await lit(page)).toEqual([]);

    await page.getByRole('radio', { name: 'Measured once' }).check();
    expect(await lit(page)).toEqual(['write-tests', 'run-tests', 'break-code']);

    await page.locator('[value=level-weak]').check();
    expect(await lit(page)).toEqual(['read-code', 'conflict', 'report', 'close']);
    await page.keyboard.press('ArrowDown');
    expect(await lit(page)).toEqual(['lock-tests', 'write-code', 'fix']);
    expect(await page.locator('#step-fix').ariaSnapshot()).toContain('Highlighted');
    expect(await page.locator('#step-close').ariaSnapshot()).not.toContain('Highlighted');

    await page.getByRole('radio', { name: 'Gemini' }).check();
    expect(await lit(page)).toEqual(['write-code', 'break-code', 'fix', 'conflict']);
    await page.getByRole('radio', { name: 'All', exact: true }).check();
    expect(await lit(page)).toEqual([]);
  });

  test('a note shows its step, and leads along the flow and back to the map', async ({ page }) => {
    await page.goto('en/test-net/');
    const strip = page.getByRole('navigation', { name: 'Place in the workflow' });
    await expect(strip).toContainText('Step 4 of 10');
    await expect(strip.locator('[aria-current]')).toHaveText('4');

    await strip.getByRole('link', { name: '5' }).click();
    await expect(page).toHaveURL(/\/en\/code-reading\/$/);
    await strip.getByRole('link', { name: 'See the map' }).click();
    await expect(page.locator('#step-read-code h3')).toBeInViewport();
    expect(await lit(page)).toEqual(['read-code']);
  });

  for (const language of ['pt', 'en']) {
    test(`the ${language} map says how the last check did on clean copies`, async ({ page }) => {
      await page.goto(`${language}/flow-map/`);
      for (const place of ['.flow-stop[href="#step-close"]', '#step-close']) {
        await expect(page.locator(place)).toContainText(/4 (of|de) 13/);
      }
    });

    test(`a step has the same name in the sidebar and on its note, in ${language}`, async ({
      page,
    }) => {
      for (const { title, notes } of flow.steps) {
        await page.goto(`${language}/${notes[0]}/`);
        await expect(page.locator('.top-level [aria-current]')).toHaveText(title[language]);
        await expect(page.locator('.opening > .tv-label')).toContainText(`: ${title[language]}`);
      }
    });
  }

  test("only a step's own notes show the step strip", async ({ page }) => {
    for (const [index, { notes }] of flow.steps.entries()) {
      await page.goto(`en/${notes.at(-1)}/`);
      await expect(page.locator('.flow-position [aria-current]')).toHaveText(String(index + 1));
    }
    for (const note of ['short-answer', 'guide', 'flow-map', 'recipe-test-lock']) {
      await page.goto(`en/${note}/`);
      await expect(page.locator('.flow-position')).toHaveCount(0);
    }
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`a highlighted map is accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto('pt/flow-map/');
    await page.getByRole('radio', { name: 'Claude' }).check();
    await expectAccessible(page);
  });
}

test('in print the map keeps its lanes and legend, and drops its controls', async ({ page }) => {
  await page.goto('en/flow-map/');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.flow-lanes')).toBeVisible();
  await expect(page.locator('.flow-levels')).toBeVisible();
  await expect(page.locator('.flow-actors')).toBeHidden();
});
