import { readFileSync } from 'node:fs';
import { expectAccessible } from './harness/axe.ts';
import { labOn, SLOW } from './harness/lab.ts';
import { languageLeaks } from './harness/leaks.ts';
import { readJson } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

const { facts } = readJson('data/datasets/practice.json');
const escapes = (suite: string): number =>
  facts[`typescript-${suite}-survived`].value + facts[`typescript-${suite}-uncovered`].value;
const [WEAK, STRONG, TOTAL] = [
  escapes('weak'),
  escapes('strong'),
  facts['typescript-mutants'].value,
];
const DRAFTS = readFileSync('test/lab/fixtures/drafts-v1.json', 'utf8');

test.describe.configure({ timeout: 600_000 });
test.use({ reducedMotion: 'reduce' });

test('the five steps, and the result in the workbench', async ({ page }) => {
  const lab = labOn(page);
  await page.goto('en/lab/');
  await lab.green();
  await expect(lab.part('suite')).toHaveText('6 tests pass');

  await lab.press('plant');
  await expect(lab.part('headline')).toHaveText(`${WEAK} of ${TOTAL} bugs escaped.`);
  await expect(page.locator('.lab-squares .escaped')).toHaveCount(WEAK);
  await expect(page.locator('.lab-chosen')).toHaveText('minutes <= FREE_MINUTES');
  await expect(lab.part('story').locator('ins')).toHaveText('minutes < FREE_MINUTES');
  await expect(lab.part('fate')).toContainText(
    /Escaped. 3 tests ran this code.*a short stay is free/,
  );
  await expectAccessible(page);

  await page.getByRole('button', { name: /audit.ts/ }).click();
  await page.locator('.cm-line', { hasText: 'export function loss' }).click();
  await expect(lab.part('fate')).toHaveText('Escaped. No test ran this code.');
  await lab
    .part('choice')
    .selectOption({ label: 'fees.ts, line 8: minutes <= FREE_MINUTES → minutes < FREE_MINUTES' });

  await lab.part('add-test').click();
  await lab.state('stale');
  await lab.press('plant-below');
  await expect(lab.part('headline')).toHaveText(`From ${WEAK} escapes to ${WEAK - 1}.`);
  await expect(lab.part('fate')).toHaveText('Caught. This test failed: “the last free minute”');

  await lab.press('stronger');
  await expect(lab.part('headline')).toHaveText(`From ${WEAK} escapes to ${STRONG}.`);
  await expect(lab.part('advice')).toContainText('Better');
  await expect(lab.part('newlyCaught').locator('li')).toHaveCount(WEAK - STRONG);

  await page.reload();
  await expect(lab.part('headline')).toHaveText(`From ${WEAK} escapes to ${STRONG}.`, SLOW);
  await lab.part('workbench').click();
  for (const [side, count] of Object.entries({ before: WEAK, after: STRONG })) {
    const figure = page.locator(`[data-part=${side}] [data-figure=escapes] dd`);
    await expect(figure).toHaveText(String(count), SLOW);
  }
});

test('by keyboard, in Portuguese, on a dark phone', async ({ page }) => {
  const lab = labOn(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('pt/lab/');
  await lab.green();
  async function tabTo(name: string, key = 'Tab') {
    const isThere = () => lab.part(name).evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 40 && !(await isThere()); presses++)
      await page.keyboard.press(key);
    await expect(lab.part(name)).toBeFocused();
  }

  await tabTo('plant');
  await page.keyboard.press('Enter');
  await lab.state('measured');
  await tabTo('choice');
  await page.keyboard.press('ArrowDown');
  await expect(lab.part('choice').locator(':checked')).toContainText('linha 9');
  await page.keyboard.press('ArrowUp');
  await tabTo('add-test');
  await page.keyboard.press('Enter');
  await expect(lab.part('plant-below')).toBeFocused();
  await page.keyboard.press('Enter');
  await lab.state('compared');
  await expect(lab.part('headline')).toHaveText(`De ${WEAK} escapes para ${WEAK - 1}.`);
  await expect(lab.part('headline')).toBeInViewport();
  // Through both editors, which must not hold on to Tab.
  await tabTo('reset');

  await expectAccessible(page);
  expect(await languageLeaks(page, 'pt')).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a draft survives a reload and a change of language, and starting over can be undone', async ({
  page,
}) => {
  const lab = labOn(page);
  await page.goto('en/lab/');
  await lab.pasteOwn('// my code', '// my tests');
  await page.goto('pt/lab/');
  await expect(lab.editor('code')).toHaveText('// my code');
  await lab.part('reset').click();
  await expect(lab.editor('code')).not.toContainText('my code');
  await lab.part('undo').click();
  await page.reload();
  await expect(lab.editor('code')).toHaveText('// my code');
  await expect(lab.editor('tests')).toHaveText('// my tests');
});

test('two tabs keep what was typed in each', async ({ page, context }) => {
  const other = await context.newPage();
  for (const one of [page, other]) {
    await one.goto('en/lab/');
    await one.locator('[data-project=own]:enabled').click(SLOW);
  }
  await labOn(page).paste('code', '// from one');
  await expect(labOn(other).editor('code')).toHaveText('// from one');
  await labOn(other).paste('tests', '// from the other');
  await expect(labOn(page).editor('tests')).toHaveText('// from the other');
  await expect(labOn(page).editor('code')).toHaveText('// from one');
});

test('stored drafts open, and those of a later version are never overwritten', async ({ page }) => {
  const lab = labOn(page);
  const store = async (text: string) => {
    await page.evaluate((value) => localStorage.setItem('teste-verde-lab', value), text);
    await page.goto('en/lab/');
  };
  await page.goto('en/about/');
  await store(DRAFTS);
  await expect(lab.editor('code')).toContainText('export const double');

  const later = DRAFTS.replace('"version": 1', '"version": 2');
  await store(later);
  await lab.pasteOwn('// new', '// new');
  await expect(lab.part('notice')).toContainText('not keeping your draft');
  await expect(lab.editor('code')).toHaveText('// new');
  expect(await page.evaluate(() => localStorage.getItem('teste-verde-lab'))).toBe(later);
});

test('text past the stated limit is refused at once', async ({ page }) => {
  const lab = labOn(page);
  await page.goto('en/lab/');
  await expect(page.locator('.lab-foot')).toContainText('50,000 characters');
  await lab.pasteOwn('// kept', '// kept');
  await lab.paste('code', 'x'.repeat(50_001));
  await expect(lab.part('notice')).toContainText('50,000 characters');
  await expect(lab.editor('code')).toHaveText('// kept');
});

test.describe('when the engine cannot be fetched', () => {
  test.use({ expectedErrors: /Failed to load resource/ });
  test('the lab says so, and works on the next try', async ({ page }) => {
    const lab = labOn(page);
    await page.route('**/lab/runner.*', (route) => route.abort());
    await page.goto('en/lab/');
    await lab.state('problem');
    await expect(lab.part('advice')).toContainText('Check the connection');
    await page.unrouteAll();
    await lab.press('plant');
    await lab.state('measured');
  });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });
  test('the page shows the code and leads to the guide', async ({ page }) => {
    await page.goto('en/lab/');
    for (const path of ['src/fees.ts', 'src/tickets.ts', 'src/audit.ts', 'tests/basics.test.ts']) {
      const lines = readFileSync(`content/practice/typescript/${path}`, 'utf8')
        .trimEnd()
        .split('\n');
      const listing = page.locator('.lab-listing', {
        has: page.getByText(path.split('/')[1]!, { exact: true }),
      });
      await expect(listing).toBeVisible();
      expect(await listing.locator('code').allTextContents()).toEqual(lines);
    }
    await expect(labOn(page).part('plant')).toBeHidden();
    await page.locator('[data-lab] noscript a').click();
    await expect(page).toHaveURL(/en\/guide\/$/);
  });
});
