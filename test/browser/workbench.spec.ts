import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { largeReport } from '../../scripts/bench/large-report.ts';
import { at, fixturePath, fixtureText } from '../reports/samples.ts';
import { silenced } from '../workbench/bench.ts';
import { BASE, HEAD, sums } from '../workbench/changed-code.ts';
import { expectAccessible } from './harness/axe.ts';
import { expect, test } from './harness/test.ts';

const { facts } = JSON.parse(readFileSync('data/datasets/practice.json', 'utf8'));
const reportStrings = JSON.parse(readFileSync('content/i18n/reports/en.json', 'utf8'));
const WEAK_ESCAPES = String(
  facts['python-weak-survived'].value + facts['python-weak-uncovered'].value,
);
const WEAK_SCORE = `${((100 * facts['python-weak-caught'].value) / facts['python-mutants'].value).toFixed(1)}%`;

const part = (page: Page, ...names: string[]) =>
  page.locator(names.map((name) => `[data-part="${name}"]`).join(' '));
const escapesOf = (page: Page, side: string) =>
  part(page, side).locator('[data-figure=escapes] dd');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const listed = (page: Page) => part(page, 'escape-list').getByRole('listitem');

async function open(page: Page, language = 'en', anchor = '') {
  await page.goto(`${language}/workbench/${anchor}`);
  await expect(page.locator('[data-example]').first()).toBeEnabled();
}

async function loadExample(page: Page, language = 'en') {
  await open(page, language);
  await page.locator('[data-example=python]').click();
  await expect(part(page, 'escape-list', 'strings-fold')).toBeVisible();
}

async function choose(page: Page, side: string, kind: 'files' | 'folder', path: string) {
  const chooser = page.waitForEvent('filechooser');
  await part(page, side, kind).click();
  await (await chooser).setFiles(path);
}

async function drop(page: Page, side: string, path: string) {
  await part(page, side).scrollIntoViewIfNeeded();
  const box = (await part(page, side).boundingBox())!;
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: box.x + 20, y: box.y + 60, data });
  }
}

async function exported(page: Page, kind: string) {
  const download = page.waitForEvent('download');
  await part(page, `export-${kind}`).click();
  return readFileSync(await (await download).path(), 'utf8');
}

async function paste(page: Page, side: string, text: string) {
  await part(page, side, 'paste').click();
  await part(page, side, 'text').fill(text);
  await part(page, side, 'read').click();
}

for (const [language, colorScheme, width, verdict, score] of [
  ['en', 'light', 1280, 'Better', WEAK_SCORE],
  ['pt', 'dark', 320, 'Melhor', WEAK_SCORE.replace('.', ',')],
] as const) {
  test(`the example gives a verdict, accessibly: ${language}, ${colorScheme}, ${width}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await loadExample(page, language);
    await expect(part(page, 'verdict')).toContainText(verdict);
    await expect(part(page, 'before')).toContainText(score);
    await expectAccessible(page);

    await page.locator('[data-move=newlyCaught] summary').click();
    await expect(page.locator('[data-move=newlyCaught] ins')).toHaveCount(10);
    await part(page, 'chart').locator('summary').first().click();
    await part(page, 'chart')
      .getByRole('button', { name: /^read_time\b/ })
      .click();
    await expect(part(page, 'filter-function')).toHaveValue('read_time');
    await part(page, 'escape-list', 'strings-fold').locator('summary').click();
    await expect(listed(page)).toHaveCount(3);
    await page.locator('[data-mark=noise]').first().click();
    await page.evaluate(() => (location.hash = 'layers'));
    await page.locator('input[name=planted]').fill('10');
    await expect(part(page, 'mistake')).not.toBeEmpty();
    await page.locator('input[name=caught]').fill('10');
    await expect(part(page, 'own-caught')).toContainText(/100% \(72% \w+ 100%\)/);
    await part(page, 'seconds-before').fill('soon');
    await expect(part(page, 'seconds-before')).toHaveAttribute('aria-invalid', 'true');
    await paste(page, 'after', 'hello');
    await expect(part(page, 'after', 'error')).toContainText('StrykerJS');
    await expect(escapesOf(page, 'after')).toHaveText('15');
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}

test('marks by keyboard, and keeps the work through a reload, a clearing and an import', async ({
  page,
}) => {
  const tally = page.locator('[data-tally]');
  await loadExample(page);
  await part(page, 'show-before').check();
  await expect(listed(page)).toHaveCount(10);
  await listed(page).first().focus();
  for (const key of '1234kujjjjjj3') await page.keyboard.press(key);
  await expect(listed(page).nth(10)).toBeFocused();
  const expectMarks = async () => {
    await expect(escapesOf(page, 'before')).toHaveText(WEAK_ESCAPES);
    await part(page, 'show-before').check();
    await expect(tally).toHaveText([String(Number(WEAK_ESCAPES) - 4), '1', '1', '2', '0']);
  };
  await expectMarks();

  await page.reload();
  await expectMarks();
  await expect(part(page, 'tests-difference')).toHaveText('+25');
  const download = page.waitForEvent('download');
  await button(page, 'Export JSON').click();
  const saved = await (await download).path();

  await button(page, 'Clear this example').dblclick();
  await expect(escapesOf(page, 'before')).toHaveCount(0);
  await button(page, 'Close').click();
  await button(page, 'Undo').click();
  await expect(escapesOf(page, 'before')).toHaveText(WEAK_ESCAPES);
  await button(page, 'Clear this example').click();
  await expect(part(page, 'status')).toHaveText(/^The example was cleared/);
  await open(page);
  await expect(escapesOf(page, 'before')).toHaveCount(0);

  await part(page, 'import-input').setInputFiles(saved);
  await expectMarks();
  const buffer = readFileSync(saved).subarray(0, 500);
  await part(page, 'import-input').setInputFiles({
    name: 'cut.json',
    mimeType: 'text/plain',
    buffer,
  });
  await expect(part(page, 'start', 'error')).toContainText('cut.json is truncated');
  await expect(escapesOf(page, 'before')).toHaveText(WEAK_ESCAPES);
});

test('reads a dropped folder, a chosen one and pasted text, uploads nothing and never flatters', async ({
  page,
  context,
}) => {
  await open(page);
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));

  await drop(page, 'before', fixturePath('mutmut/before'));
  await expect(escapesOf(page, 'before')).toHaveText('126');

  await choose(page, 'after', 'folder', fixturePath('mutmut/aborted'));
  await expect(part(page, 'verdict')).toContainText(/No verdict.*After: The run was aborted/);
  await expect(escapesOf(page, 'after')).toHaveCount(0);
  await expectAccessible(page);

  await paste(page, 'after', fixtureText('mutmut/after-results.txt'));
  await expect(escapesOf(page, 'after')).toHaveText('19');
  await expect(
    part(page, 'after').locator('[data-figure=score], [data-figure=killed]'),
  ).toHaveCount(0);
  await expect(part(page, 'verdict')).toContainText('No verdict');

  await choose(page, 'after', 'files', fixturePath('mutmut/after-results-all.txt'));
  await expect(part(page, 'verdict')).toContainText(/Better.*matched by name alone/);
  await expect(page.locator('[data-move=newlyCaught] strong')).toHaveText('107');
  expect(requests.filter((url) => !url.endsWith('.woff2'))).toEqual([]);
});

test("a report's names and code stay text", async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const mutants = [
    { status: 'Survived', mutatorName: markup, replacement: markup, location: at(1, 1, 1, 2) },
  ];
  await open(page);
  await paste(page, 'before', JSON.stringify({ files: { [markup]: { source: markup, mutants } } }));
  await expect(listed(page)).toContainText(`${markup}:1`);
  await expect(listed(page).locator('ins')).toHaveText(markup);
  await expect(page.locator('[data-workbench] img')).toHaveCount(0);
});

test('says when storage is full, and keeps the work on the page', async ({
  page,
  context,
  siteUrl,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(siteUrl).origin,
    quotaSize: 1,
  });
  await loadExample(page);
  await expect(part(page, 'storage')).toContainText('storage is full');
  await expect(escapesOf(page, 'before')).toHaveText(WEAK_ESCAPES);
  await expectAccessible(page);
});

test('a second tab follows the first', async ({ page, context }) => {
  const second = await context.newPage();
  await open(second, 'pt');
  await open(page, 'en', '#verdict');
  await choose(page, 'before', 'files', fixturePath('mutmut/after-results.txt'));
  await part(page, 'change').fill('a rule');
  await expect(part(second, 'change')).toHaveValue('a rule');
  await expect(escapesOf(second, 'before')).toHaveText('19');

  // An example stays in the tab that opened it.
  await page.locator('[data-example=python]').click();
  await expect(escapesOf(page, 'before')).toHaveText(WEAK_ESCAPES);
  await part(second, 'change').fill('another rule');
  await button(page, 'Go to your own work').click();
  await expect(part(page, 'change')).toHaveValue('another rule');
  await expect(escapesOf(second, 'before')).toHaveText('19');
});

test('on a 90 MB report it shows progress, takes typing meanwhile, and merges two tabs', async ({
  page,
  context,
}, info) => {
  test.slow();
  const path = info.outputPath('large.json');
  writeFileSync(path, largeReport());
  const second = await context.newPage();
  await open(second, 'en', '#verdict');
  await open(page, 'en', '#verdict');
  await choose(page, 'before', 'files', path);
  await expect(part(page, 'before', 'progress')).toBeVisible();
  await part(page, 'change').fill('typed while reading');
  await part(second, 'tokens-before').fill('65k');
  await expect(escapesOf(page, 'before')).toHaveText('37,500', { timeout: 120_000 });
  await expect(part(page, 'before', 'progress')).toHaveAttribute('value', /^0\.9/);

  // The second tab is now taking in the run.
  await part(second, 'tests-before').fill('6');
  await listed(page).first().locator('[data-mark=noise]').click();
  await expect(listed(second)).toHaveCount(10, { timeout: 120_000 });
  await listed(second).last().locator('[data-mark=spec-gap]').click();
  for (const tab of [page, second]) {
    await expect(tab.locator('[data-tally]')).toHaveText(['37,498', '0', '1', '1', '0']);
    await expect(listed(tab).locator('[aria-pressed=true]')).toHaveCount(2);
    await expect(part(tab, 'change')).toHaveValue('typed while reading');
    await expect(part(tab, 'tokens-before')).toHaveValue('65k');
    await expect(part(tab, 'tests-before')).toHaveValue('6');
  }
});

test('is simple when empty, and each section appears when it applies', async ({ page }) => {
  const shown = () =>
    page.locator('[data-workbench] h2:visible').evaluateAll((all) => all.map(({ id }) => id));
  await open(page);
  expect(await shown()).toEqual(['runs']);
  await expect(page.locator('[data-workbench] :is(input, select):visible')).toHaveCount(0);
  await expect(part(page, 'before')).toContainText(reportStrings.formats);
  await expectAccessible(page);
  await choose(page, 'before', 'files', fixturePath('stryker/weak.json'));
  await expect.poll(shown).toEqual(['runs', 'escapes', 'keep']);
  await choose(page, 'after', 'files', fixturePath('stryker/strong.json'));
  await expect.poll(shown).toEqual(['runs', 'escapes', 'verdict', 'keep']);
  await part(page, 'swap').click();
  await expect(part(page, 'verdict')).toContainText('Worse');

  const layer = { format: 'teste-verde-layer', version: 1, name: 'Review' };
  const counts = { planted: 12, excluded: 2, caught: 8, controls: 9, falseAlarms: 1 };
  const buffer = Buffer.from(JSON.stringify({ ...layer, ...counts }));
  await part(page, 'import-input').setInputFiles({
    name: 'layer.json',
    mimeType: 'text/plain',
    buffer,
  });
  await expect(part(page, 'own-caught')).toContainText('8 of 10');
  expect(await shown()).toEqual(['runs', 'escapes', 'verdict', 'layers', 'keep']);
  // The page's own Undo must not flash, and shift the page, while the bar is between messages.
  await part(page, 'undo-later').evaluate((undo: HTMLElement) => {
    const watch = () => undo.hidden || (undo.dataset.flashed = 'yes');
    new MutationObserver(watch).observe(undo, { attributeFilter: ['hidden'] });
  });
  await part(page, 'remove-layer').dblclick();
  await expect(part(page, 'own-falseAlarms')).not.toContainText('1 of 9');
  await expect(part(page, 'undo-later')).not.toHaveAttribute('data-flashed');
  await button(page, 'Undo').click();
  await expect(part(page, 'own-falseAlarms')).toContainText('1 of 9');
});

test('sorts the escapes of changed code, and lists the old ones on request', async ({ page }) => {
  await open(page);
  await paste(page, 'before', BASE);
  await paste(page, 'after', HEAD);
  await expect(part(page, 'moves').getByRole('listitem')).toHaveText([
    /Regressions\s*1/,
    /New escapes\s*2/,
    /Old escapes\s*3/,
    /0/,
  ]);
  await expect(listed(page)).toHaveText([/regression/, /new escape/, /new escape/]);
  await expect(page.locator('[data-tally=unmarked]')).toHaveText('3');
  await part(page, 'show-old').check();
  await expect(page.locator('[data-tally=unmarked]')).toHaveText('6');
  await expect(listed(page)).toHaveCount(6);
  await page.locator('[data-move=newEscapes] summary').click();
  await expect(page.locator('[data-move=newEscapes] .wb-function')).toHaveText(['tax', 'tax']);
  await expectAccessible(page);
});

test('silenced escapes give no score, and say why', async ({ page }) => {
  await open(page);
  await choose(page, 'before', 'files', fixturePath('stryker/weak.json'));
  await paste(page, 'after', silenced());
  await expect(part(page, 'after')).toContainText(/Not measured.*no test judged: 47/);
  await expect(
    part(page, 'after').locator('[data-figure=score], [data-figure=escapes]'),
  ).toHaveCount(0);
  await expect(part(page, 'escapes-note')).toContainText('no test judged: 47');
  await expect(part(page, 'verdict')).toContainText('No verdict');
});

test('shows the changed lines that had no mutant, and exports the accept file', async ({
  page,
}) => {
  await open(page);
  await paste(page, 'before', sums(['sum']));
  await paste(page, 'after', sums(['added', 'sum'], { added: '  log(a);\n' }));
  await expect(part(page, 'changed-lines')).toContainText(/had a mutant: 1 of \d.*src\/sum\.js:/);
  await part(page, 'export-accept').click();
  await expect(part(page, 'keep', 'error')).toContainText('nothing to accept');
  await listed(page).locator('[data-mark=equivalent]').click();
  expect(JSON.parse(await exported(page, 'accept')).accept).toMatchObject([{ function: 'added' }]);
  await expectAccessible(page);
});

test('takes dropped runs of Java, Rust and Go, and has them on the next visit', async ({
  page,
}) => {
  await open(page);
  for (const [run, tool, escapes] of [
    ['pit/before.xml', 'PIT', '8'],
    ['cargo-mutants/before', 'cargo-mutants', '14'],
    ['gremlins/before.json', 'Gremlins', '8'],
  ]) {
    await drop(page, 'before', fixturePath(run));
    await expect(part(page, 'before', 'result')).toContainText(tool);
    await page.reload();
    await expect(escapesOf(page, 'before')).toHaveText(escapes);
  }
});

test('a link to a section that does not apply yet still leads to it', async ({ page }) => {
  for (const id of ['wb-after', 'escapes', 'verdict', 'layers', 'keep']) {
    await page.goto('about:blank');
    await open(page, 'en', `#${id}`);
    await expect(page.locator(`#${id}`)).toBeInViewport();
  }
});

test("reads costs in the page's language, and concludes nothing from a refused one", async ({
  page,
}) => {
  await loadExample(page);
  await part(page, 'seconds-before').fill('9');
  await part(page, 'seconds-after').pressSequentially('1.178');
  await expect(part(page, 'price')).toContainText('-7.822 s');
  await part(page, 'seconds-before').fill('12,345 s');
  await expect(part(page, 'cost-mistake')).toContainText(/Type 12\.345 s .* or 12345 s/);
  await part(page, 'seconds-before').fill('9');
  await part(page, 'tokens-after').fill('many');
  await expect(part(page, 'cost-mistake')).toContainText('such as 65,000 or 65k');
  await expect(part(page, 'price')).toBeEmpty();
  await expect(async () => {
    await open(page, 'pt');
    expect(await part(page, 'seconds-after').inputValue()).toBe('1,178');
  }).toPass();
});

test("asks the browser to keep the reader's own work, which outlasts an example", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((document.body.dataset.asked = 'yes'));
  });
  await open(page);
  await choose(page, 'before', 'files', fixturePath('stryker/weak.json'));
  await expect(page.locator('body')).toHaveAttribute('data-asked');
  await page.locator('[data-example=python]').dblclick();
  await expect(escapesOf(page, 'after')).toBeVisible();
  await page.reload();
  await button(page, 'Go to your own work').click();
  await expect(part(page, 'before')).toContainText('weak.json');
  await expect(escapesOf(page, 'after')).toHaveCount(0);
});

test("finds the first release's work in the browser's storage", async ({ page }) => {
  const released = JSON.parse(readFileSync('test/workbench/fixtures/saved-work.json', 'utf8'));
  await page.goto('en/');
  await page.evaluate(
    (work) =>
      new Promise((resolve) => {
        const request = indexedDB.open('teste-verde-workbench');
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore('work');
          for (const [key, value] of Object.entries(work)) store.put(value, key);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    released,
  );
  await open(page);
  expect(JSON.parse(await exported(page, 'json'))).toMatchObject({
    runs: released.runs,
    notes: { ...released.notes, marks: {} },
  });
  expect(await exported(page, 'csv')).toBe(
    readFileSync('test/workbench/fixtures/saved-work.csv', 'utf8'),
  );
});

test('reads times as `time` prints them, on the Portuguese page', async ({ page }) => {
  await loadExample(page, 'pt');
  await part(page, 'seconds-before').fill('0m12.345s');
  await part(page, 'seconds-after').fill('1m5.120s');
  await expect(part(page, 'price')).toContainText('+52,775 s');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test("it says so, and still shows the study's intervals", async ({ page }) => {
    await page.goto('en/workbench/');
    await expect(page.locator('noscript .wb-notice')).toBeVisible();
    await expect(page.locator('[data-panel=caught]')).toBeVisible();
    const { k, n } = JSON.parse(readFileSync('dist/data/test-net.json', 'utf8')).values.caught;
    await expect(page.locator('[data-panel=caught]')).toContainText(
      new RegExp(`${k} of ${n}\\s*${Math.round((100 * k) / n)}% \\(\\d+% to \\d+%\\)`),
    );
    await expect(page.locator('[data-example]').first()).toBeDisabled();
  });
});
