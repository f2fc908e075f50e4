import type { Page } from '@playwright/test';
import { CONVENTIONS, LANGUAGES, type Language } from '../../src/text/language.ts';
import { expectAccessible } from './harness/axe.ts';
import { languageLeaks } from './harness/leaks.ts';
import { builtPage, idsIn, label, notesOf, noteWith, plain, readJson } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

const opener = (page: Page, language: Language) =>
  page.getByRole('button', { name: label(language, 'search'), exact: true });

/** Opens the search, and gives a function from a query to the addresses of the pages shown. */
async function openSearch(page: Page, language: Language) {
  await page.goto(`${language}/glossary/`);
  await opener(page, language).click();
  const dialog = page.getByRole('dialog');
  return async (query: string) => {
    await dialog.getByRole('searchbox').fill(query);
    await dialog.locator('ol[aria-busy=false]').waitFor({ state: 'attached' });
    return dialog
      .locator('li > a:first-child')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')!.slice(1)));
  };
}

/** Each note's cited numbers that match, outside what search leaves out. */
function notesByNumber(language: Language, pattern: RegExp) {
  const uses = notesOf(language).flatMap(({ path }) =>
    [...builtPage(path).querySelectorAll('main a[href*="#fact-"]')]
      .filter((link) => !link.closest('[data-pagefind-ignore]'))
      .flatMap((link) => link.textContent.match(pattern) ?? [])
      .map((number) => ({ number, path })),
  );
  return Map.groupBy(uses, ({ number }) => number);
}

for (const language of LANGUAGES) {
  test(`each note is found by its name in the sidebar, in ${language}`, async ({ page }) => {
    const search = await openSearch(page, language);
    const listed = notesOf(language).filter(({ group }) => group);
    expect(listed.length).toBeGreaterThan(0);
    for (const { name, path } of listed) {
      const found = await search(name.toLowerCase());
      expect.soft(found.slice(0, 3), name).toContain(path);
      expect(found.filter((one) => !one.startsWith(`${language}/`))).toEqual([]);
    }
  });

  test(`a decimal is found with either mark, in ${language}`, async ({ page }) => {
    const search = await openSearch(page, language);
    const { point } = CONVENTIONS[language];
    const decimals = notesByNumber(language, new RegExp(`\\d+[${point}]\\d{1,2}(?!\\d)%?`, 'g'));
    expect(decimals.size).toBeGreaterThan(0);
    for (const [number, uses] of decimals) {
      for (const mark of '.,') {
        const query = number.replace(point, mark);
        const found = (await search(query)).slice(0, 3);
        const right = found.filter((one) => uses.some(({ path }) => path === one));
        expect.soft(right, `${query} finds ${found}`).not.toEqual([]);
      }
    }
  });
}

for (const [language, query, note] of [
  ['pt', 'mutacao', 'mutation'],
  ['pt', 'mutações', 'mutation'],
  ['pt', 'mutacoes', 'mutation'],
  ['pt', 'cobertura.', 'coverage'],
  ['pt', 'oracle', 'test-oracle'],
  ['en', 'oracle', 'test-oracle'],
  ['pt', 'valores-limite', 'limits-rule'],
  ['pt', 'valor limite', 'limits-rule'],
  ['pt', 'medir testes', 'guide'],
  ['pt', 'como medir os meus testes', 'guide'],
  ['pt', 'medir testes', 'lab'],
  ['en', 'measure my tests', 'guide'],
  ['en', 'measure my tests', 'lab'],
  ['en', 'boundary values', 'limits-rule'],
  ['en', 'mutat', 'mutation'],
  ['en', 'mutation', 'mutation'],
  ['en', 'coverage', 'coverage'],
] as const) {
  test(`"${query}" finds ${language}/${note} among the first three`, async ({ page }) => {
    const search = await openSearch(page, language);
    expect((await search(query)).slice(0, 3)).toContain(`${language}/${note}/`);
  });
}

for (const language of LANGUAGES) {
  test(`what the site does not say finds nothing, in ${language}`, async ({ page }) => {
    const search = await openSearch(page, language);
    for (const query of ['banana', 'test banana', 'abacaxi', 'zebra', '1179', '1,179', '8.57']) {
      expect.soft(await search(query), query).toEqual([]);
      await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
        label(language, 'search.none').replace('{query}', query),
      );
    }
  });
}

test('a new query shows its results from the top', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  const search = await openSearch(page, 'en');
  const first = page.getByRole('dialog').getByRole('link').first();
  await search('tests');
  await page.getByRole('dialog').getByRole('link').last().scrollIntoViewIfNeeded();
  await expect(first).not.toBeInViewport();
  await page.keyboard.type(' code');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('tests code');
  await expect(first).toBeInViewport();
});

for (const earlier of ['', 'glossary']) {
  test(`Enter straight after typing opens the first result, after "${earlier}"`, async ({
    page,
  }) => {
    const search = await openSearch(page, 'en');
    if (earlier) await search(earlier);
    await page.getByRole('searchbox').fill('short answer');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/en\/short-answer\/$/);
  });
}

test('a plural in -ões finds what its singular does', async ({ page }) => {
  const search = await openSearch(page, 'pt');
  for (const stem of ['mutaç', 'revis', 'asserç', 'execuç']) {
    const found = await search(`${stem}ão`);
    expect(found.length, stem).toBeGreaterThan(1);
    expect(await search(`${stem}ões`), stem).toEqual(found);
  }
});

test("each term's English name finds what its Portuguese one does", async ({ page }) => {
  const search = await openSearch(page, 'pt');
  const names = idsIn('content/glossary').map((id) => readJson(`content/glossary/${id}.json`).name);
  const flaky = names.find(({ en }) => en.startsWith('flaky '));
  expect(flaky, 'a glossary term for flaky tests').toBeDefined();
  for (const { en, pt } of [
    ...names.filter(({ en, pt }) => en !== pt),
    { ...flaky, en: 'flaky' },
  ]) {
    const found = await search(plain(pt));
    expect(found, pt).not.toEqual([]);
    expect.soft((await search(plain(en))).slice(0, 3), en).toContain(found[0]);
  }
});

test('a page loads nothing of the search until it is opened', async ({ page }) => {
  await page.goto('en/glossary/', { waitUntil: 'networkidle' });
  const urls = (await page.requests()).map((one) => one.url()).filter((url) => url.endsWith('.js'));
  const scripts = await Promise.all(urls.map(async (url) => (await page.request.get(url)).text()));
  expect(scripts).not.toEqual([]);
  expect(scripts.join()).not.toMatch(/pagefind-entry|pagefind-ui/);
  const loaded = page.waitForResponse('**/pagefind/pagefind.js');
  await page.keyboard.press('Control+k');
  await loaded;
});

test('the search is accessible, in Portuguese, and works by keyboard', async ({ page }) => {
  const search = await openSearch(page, 'pt');
  const found = await search('testes');
  expect(await languageLeaks(page, 'pt')).toEqual([]);
  await expectAccessible(page);
  await page.getByRole('button', { name: label('pt', 'search.more') }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2 * found.length);
  await page.keyboard.press('Escape');
  await expect(opener(page, 'pt')).toBeFocused();

  await page.keyboard.press('Control+k');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`/${found[0]}$`));
});

test('what is typed stays text', async ({ page }) => {
  const search = await openSearch(page, 'en');
  await search('<img src=x> constructor');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('<img src=x>');
});

test('the text of cards is not searched', async ({ page }) => {
  const search = await openSearch(page, 'en');
  const phrase = `"${label('en', 'card.no-interval.census')}"`;
  expect(await search(phrase)).toEqual([]);
  expect(await search('"the tests"')).not.toEqual([]);
});

test('a hit in the folded section opens it', async ({ page }) => {
  const path = noteWith('en', 'details.method > .body > :is(p, ul)');
  const text = builtPage(path).querySelector('details.method > .body > :is(p, ul)')!.textContent;
  const search = await openSearch(page, 'en');
  await search(`"${text.match(/(?<=\s)([a-z]+ ){4}/)![0].trim()}"`);
  await page.locator(`dialog a[href^="/${path}#method"]`).click();
  await expect(page.locator('details.method > .body')).toBeInViewport();
});

test.describe('offline', () => {
  test.use({ expectedErrors: /ERR_INTERNET_DISCONNECTED|Failed to (load|fetch)/ });

  test('a search that loses the network does not say "Nothing found"', async ({
    page,
    context,
  }) => {
    const search = await openSearch(page, 'en');
    expect(await search('agent')).not.toEqual([]);
    await context.setOffline(true);
    await search('workflow');
    await expect(page.getByRole('dialog')).toContainText(label('en', 'search.failed'));
    await context.setOffline(false);
    expect(await search('workflows')).not.toEqual([]);
  });

  test('the search says that it could not load, and recovers', async ({ page, context }) => {
    await page.goto('en/glossary/');
    await context.setOffline(true);
    await opener(page, 'en').click();
    await expect(page.getByRole('dialog')).toContainText(label('en', 'search.failed'));
    await context.setOffline(false);
    await page.getByRole('searchbox').fill('mutation');
    await expect(page.getByRole('dialog').getByRole('link').first()).toBeVisible();
  });
});
