import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './harness/axe.ts';
import { factWith, label, noteWith, plain, readJson } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

// A share with a derived denominator, at an address that the first release promised.
const NUMBER = '.sl-markdown-content p > a[href$="/datasets/test-net/#fact-caught"]';
const TERM = '.sl-markdown-content p > a[href*="#term-"]';
const dataset = readJson('data/datasets/test-net.json');
const COUNTS = plain(dataset.facts.caught.label.en);

const card = (page: Page) => page.getByRole('dialog');
const edges = (element: Locator) => element.evaluate((one) => one.getBoundingClientRect().toJSON());

async function visit(page: Page, selector = NUMBER, ...others: string[]) {
  await page.goto(noteWith('en', selector, ...others));
  return page.locator(selector).first();
}

/** Holds back the cards until the function that it gives is called. */
async function holdCards(page: Page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route('**/datasets/**', (route) => promise.then(() => route.continue()));
  return resolve;
}

test('a number shows what it counts, its derivation, interval, source and dataset', async ({
  page,
}) => {
  await (await visit(page)).click();
  const { caught, planted, excluded } = dataset.facts;
  for (const text of [
    `${caught.k} of ${planted.value - excluded.value}`,
    COUNTS,
    /95% interval: [\d.]+% to [\d.]+%/,
    `${label('en', 'card.derived')} ${caught.k} out of (${planted.value} − ${excluded.value})`,
    `Source: ${plain(readJson(`data/sources/${dataset.source}.json`).name.en)}`,
  ]) {
    await expect(card(page)).toContainText(text);
  }
  await expect(card(page).locator('svg')).toBeVisible();
  await expectAccessible(page);

  await card(page).locator('a[href$="#fact-planted"]').first().click();
  await expect(card(page).locator('.tv-card-label')).toHaveText(plain(planted.label.en));
  await card(page)
    .getByRole('link', { name: plain(dataset.title.en) })
    .click();
  await expect(page).toHaveURL(/en\/datasets\/test-net\/#fact-planted$/);
});

test('only links to other pages look like links', async ({ page }) => {
  const link = '.sl-markdown-content p > a:not([data-card])';
  const inTitle = await visit(page, 'h1 a[data-card]', '.figure-title a[data-card]', TERM, link);
  const look = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { color, textDecorationLine, textDecorationStyle } = getComputedStyle(element);
        const line = textDecorationLine === 'none' ? 'none' : textDecorationStyle;
        return { line, coloured: color !== getComputedStyle(element.parentElement!).color };
      });
  expect(await look(link)).toEqual({ line: 'solid', coloured: true });
  for (const selector of [TERM, '.sl-markdown-content > p > a[href*="#fact-"]']) {
    expect(await look(selector)).toEqual({ line: 'dotted', coloured: false });
  }
  for (const selector of ['h1 a[data-card]', '.figure-title a[data-card]']) {
    expect(await look(selector)).toEqual({ line: 'none', coloured: false });
  }
  await expect(inTitle).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await inTitle.hover();
  await expect(inTitle).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
});

test('a card opens and closes by keyboard, and focus comes back', async ({ page }) => {
  const number = await visit(page);
  await number.press('Tab');
  const next = await page.evaluateHandle(() => document.activeElement);

  await number.press('Enter');
  await expect(card(page)).toBeFocused();
  await expect(number).toHaveAttribute('aria-expanded', 'true');
  await page.keyboard.press('Escape');
  await expect(card(page)).toBeHidden();
  await expect(number).toBeFocused();

  await number.press('Enter');
  await card(page).getByRole('button', { name: 'Close' }).press('Tab');
  await expect(card(page)).toBeHidden();
  expect(await next.evaluate((element) => element === document.activeElement)).toBe(true);
});

test('card text stays out of the heading and of copied text', async ({ page }) => {
  const number = await visit(page, 'h1 a[href*="#fact-"]');
  const title = await page.locator('h1').innerText();
  await number.click();
  await expect(card(page)).toContainText(label('en', 'card.dataset'));
  await expect(page.locator('h1')).toHaveText(title);
  const copied = await page.locator('main').evaluate((main) => {
    getSelection()!.selectAllChildren(main);
    return getSelection()!.toString();
  });
  expect(copied).toContain(title);
  expect(copied).not.toContain(await card(page).locator('.tv-card-credit').innerText());
});

test('a withdrawn number says so in the sentence and on its card', async ({ page }) => {
  const number = await visit(page, 'main a[data-card]:has(s)');
  await page
    .locator('details')
    .evaluateAll((all) => all.map((one) => one.setAttribute('open', '')));
  await expect(number).toContainText(`(${label('en', 'withdrawn')})`);
  await number.click();
  await expect(card(page)).toContainText(label('en', 'card.withdrawn'));
});

for (const [key, wanted] of Object.entries({
  'card.no-interval.selected': (fact) => fact.sampling === 'selected',
  'card.reproduces': (fact) => fact.reproduces,
  'card.second-hand.why': (fact) => fact.secondHand,
  'card.target': (fact) => fact.target,
  'card.approximate': (_, value) => value.approximate,
})) {
  test(`a card says "${label('en', key)}" when its fact does`, async ({ page }) => {
    const fact = factWith(wanted);
    await page.goto(`en/datasets/${fact.dataset}/`);
    const shown = page.locator(`#fact-${fact.key}`);
    await expect(shown.getByText(label('en', key))).toBeVisible();
    if (key.includes('no-interval')) await expect(shown.locator('svg')).toHaveCount(0);
  });
}

test('a count that the rerun matched says so', async ({ page }) => {
  const [id, key] = factWith((fact) => fact.reproduces).stored.reproduces.split('.');
  await page.goto(`en/datasets/${id}/`);
  await expect(page.locator(`#fact-${key}`)).toContainText(label('en', 'card.reproduced'));
});

test("a dataset's page shows a declared discrepancy", async ({ page }) => {
  await page.goto('en/datasets/mutation/');
  await expect(page.getByRole('main')).toContainText(/(\d \+ [\d,]+)+ ≠ \d/);
  await expect(page.getByRole('main')).toContainText(/Declared discrepancy of \d/);
});

test('a double click leaves the card open, and a later click closes it', async ({ page }) => {
  const number = await visit(page);
  await number.click();
  await expect(card(page)).toContainText(COUNTS);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(card(page)).toBeVisible();
  await number.click();
  await expect(card(page)).toBeHidden();
});

test('an open card stays whole in a narrowed window, and off paper', async ({ page }) => {
  await page.setViewportSize({ width: 1900, height: 900 });
  await (await visit(page)).click();
  await expect(card(page)).toContainText(COUNTS);
  await page.setViewportSize({ width: 620, height: 900 });
  await expect(card(page)).toBeInViewport({ ratio: 0.99 });
  await page.emulateMedia({ media: 'print' });
  await expect(card(page)).toBeHidden();
});

test('a slow card says that it is loading', async ({ page }) => {
  const release = await holdCards(page);
  await (await visit(page)).click();
  await expect(card(page)).toContainText(label('en', 'card.loading'));
  release(undefined);
  await expect(card(page)).toContainText(COUNTS);
});

test('a late card does not scroll back a reader who has moved on', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  const release = await holdCards(page);
  await (await visit(page, 'h1 a[href*="#fact-"]')).click();
  await page.evaluate(() => scrollTo(0, 900));
  release(undefined);
  await expect(card(page)).toContainText(label('en', 'card.dataset'));
  expect(await page.evaluate(() => scrollY)).toBe(900);
});

test.describe('offline', () => {
  test.use({ expectedErrors: /ERR_INTERNET_DISCONNECTED/ });

  test('the note stays, and the card says so and can be tried again', async ({ page, context }) => {
    const number = await visit(page);
    const note = page.url();
    await context.setOffline(true);
    await number.click();
    await expect(card(page)).toContainText(label('en', 'card.failed'));
    expect(page.url()).toBe(note);
    await expectAccessible(page);
    await context.setOffline(false);
    await card(page)
      .getByRole('button', { name: label('en', 'card.retry') })
      .click();
    await expect(card(page)).toContainText(COUNTS);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, colorScheme: 'dark' });

  test('a term opens its definition on a tap, wholly on screen', async ({ page }) => {
    const term = await visit(page, TERM);
    const id = (await term.getAttribute('href'))!.split('#term-')[1];
    await term.tap();
    const { name } = readJson(`content/glossary/${id}.json`);
    await expect(card(page).getByRole('heading')).toHaveText(plain(name.en));
    await expect(card(page)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await card(page).getByRole('button', { name: 'Close' }).tap();
    await expect(card(page)).toBeHidden();
  });

  test('a card leaves its sentence in sight', async ({ page }) => {
    const number = await visit(page);
    await number.evaluate((one) => one.scrollIntoView({ block: 'end' }));
    await number.tap();
    await expect(card(page)).toContainText(COUNTS);
    const { top, bottom } = await edges(number);
    expect(top).toBeGreaterThan((await edges(page.getByRole('banner'))).bottom);
    expect(bottom).toBeLessThan((await edges(card(page))).top);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a number leads to its row, and a term to its definition', async ({ page }) => {
    await (await visit(page)).click();
    await expect(page.locator('tr:target')).toContainText(COUNTS);
    await expect(page.locator(':target')).toBeInViewport();
    await (await visit(page, TERM)).click();
    await expect(page.locator('.tv-card:has(:target)')).toBeInViewport();
  });
});
