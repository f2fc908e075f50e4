import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WIDE } from '../../src/figures/chart.ts';
import { expectAccessible } from './harness/axe.ts';
import { builtPages } from './harness/pages.ts';
import { DIST, expect, test } from './harness/test.ts';

const built = (path: string) => readFileSync(join(DIST, path), 'utf8');
const pagesWithCharts = builtPages().filter((path) =>
  built(`${path}index.html`).includes('class="chart-picture"'),
);

/** The first bar chart of samples, whichever the notes have, and its first value. */
function sampleIn(language: string) {
  for (const path of pagesWithCharts.filter((one) => one.startsWith(language))) {
    for (const [, id] of built(`${path}index.html`).matchAll(/<figure[^>]* id="charts-([^"]+)"/g)) {
      const [cell] = JSON.parse(built(`${language}/charts/${id}.json`)).cells;
      const { kind } = JSON.parse(built(`${language}/charts/${id}.view.json`)).chart;
      if (kind === 'bars' && cell.low !== undefined && cell.value % 1) return { path, id, cell };
    }
  }
  throw new Error(`No page in ${language} has a bar chart of samples.`);
}

async function openSample(page: Page, language: string) {
  const sample = sampleIn(language);
  await page.goto(sample.path);
  return { ...sample, figure: page.locator(`[id="charts-${sample.id}"]`) };
}

/** What is wrong with the labels of the charts on show. */
function labelFaults(page: Page): Promise<string[]> {
  return page.locator('.chart-picture').evaluateAll((pictures) =>
    pictures.flatMap((picture) => {
      const shown = [...picture.querySelectorAll('svg')].filter((svg) => svg.checkVisibility());
      if (shown.length !== 1) return [`${shown.length} drawings of one chart are on show`];
      const frame = shown[0]!.getBoundingClientRect();
      const scale = frame.width / shown[0]!.viewBox.baseVal.width;
      const boxes = (selector: string) =>
        [...shown[0]!.querySelectorAll(selector)].map((node) => ({
          name: node.textContent || node.tagName,
          box: node.getBoundingClientRect(),
          size: parseFloat(getComputedStyle(node).fontSize) * scale,
        }));
      // A text with a stroke is the halo of another.
      const labels = boxes('text:not([stroke], :has(tspan)), tspan');
      const shapes = boxes('g > path[fill]');
      const faults = labels.length > 0 ? [] : ['a chart has no labels'];
      labels.forEach(({ name, box, size }, index) => {
        const beyond = [
          frame.left - box.left,
          box.right - frame.right,
          frame.top - box.top,
          box.bottom - frame.bottom,
        ];
        if (Math.max(...beyond) > 1) faults.push(`"${name}" is clipped`);
        if (size < 11.95 || size > 30) faults.push(`"${name}" is off size`);
        for (const other of [...labels.slice(index + 1), ...shapes]) {
          const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
          const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
          if (across > 1 && down > 2.5 * scale) faults.push(`"${name}" overlaps "${other.name}"`);
        }
      });
      return faults;
    }),
  );
}

test('both languages have charts', () => {
  expect(new Set(pagesWithCharts.map((path) => path.slice(0, 2)))).toEqual(new Set(['en', 'pt']));
});

for (const path of pagesWithCharts) {
  test(`${path} has no clipped or overlapping chart label`, async ({ page }) => {
    await page.goto(path);
    await page.locator('details:has(.chart-picture)').evaluateAll((folds) => {
      for (const fold of folds) fold.open = true;
    });
    await expect(page.locator('.chart-picture').first()).toBeVisible();
    for (const width of [320, 360, 390, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await labelFaults(page), `at ${width} px`).toEqual([]);
    }

    // The worst case: each layout at its least width, in the widest font that systems ship.
    await page.addStyleTag({ content: '.figure svg { font-family: Verdana, "DejaVu Sans" }' });
    await page.setViewportSize({ width: 320, height: 800 });
    expect(await labelFaults(page), 'narrow, in a wide font').toEqual([]);
    await page.addStyleTag({ content: `.figure { width: ${WIDE}px }` });
    expect(await labelFaults(page), 'wide, in a wide font').toEqual([]);
  });
}

test('the label check sees a label that is clipped or overlaps', async ({ page }) => {
  await openSample(page, 'en');
  await page.addStyleTag({ content: '.figure text { letter-spacing: 2em }' });
  const faults = (await labelFaults(page)).join('\n');
  expect(faults).toContain('is clipped');
  expect(faults).toContain('overlaps');
});

const MARK = '.chart-stage .role-mark.mark-symbol path';

async function download(page: Page, control: Locator) {
  const started = page.waitForEvent('download');
  await control.press('Enter');
  const file = await started;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a chart shows, opens its table and offers no dead button', async ({ page }) => {
    const { figure, cell } = await openSample(page, 'pt');
    await expect(figure.getByRole('img')).toHaveAccessibleName(/^Gráfico de barras/);
    await expect(figure.getByRole('img')).toContainText(cell.text);
    await expect(figure.getByRole('button', { name: 'Explorar' })).toBeHidden();
    await figure.getByText('Ver tabela').click();
    await expect(figure.getByRole('cell').first()).toContainText(cell.text);
  });
});

test('a chart downloads as JSON, CSV, SVG and Vega-Lite', async ({ page }) => {
  const { figure, id, cell } = await openSample(page, 'en');
  await expect(figure.locator('a[download]:visible')).toHaveCount(0);
  await figure.getByText('Download', { exact: true }).press('Enter');
  await expect(figure.locator('a[download]:visible')).toHaveCount(4);
  const textOf = async (name: string) =>
    String((await download(page, figure.getByRole('link', { name, exact: true }))).bytes);
  expect(JSON.parse(await textOf('JSON'))).toMatchObject({ version: 1, language: 'en', id });
  expect(await textOf('CSV')).toContain(`,${cell.value},percent,${cell.k},${cell.n},`);
  expect(JSON.parse(await textOf('Vega-Lite')).$schema).toContain('vega-lite');

  const svg = await textOf('SVG');
  expect(svg).not.toContain('var(');
  await page.setContent(svg);
  await expect(page.locator('svg')).toContainText(cell.text);
  await expect(page.locator('svg')).toContainText('Source:');
});

test('a Portuguese page links the CSV of its spreadsheets, and programs keep theirs', async ({
  page,
}) => {
  const { figure, id, cell } = await openSample(page, 'pt');
  await figure.getByText('Baixar', { exact: true }).click();
  const { name, bytes } = await download(page, figure.getByRole('link', { name: 'CSV' }));
  expect(name).toBe(`${id}.csv`);
  expect(String(bytes)).toContain(`;${String(cell.value).replace('.', ',')};percent;${cell.k};`);
  expect(built(`pt/charts/${id}.csv`)).toContain(`,${cell.value},percent,${cell.k},`);
});

test('the Dataset link leads to the values, and each opens its card', async ({ page }) => {
  const { figure, cell } = await openSample(page, 'en');
  await figure.getByRole('link', { name: 'Dataset', exact: true }).click();
  await expect(page).toHaveURL(/datasets/);
  const value = page.locator(':target td a').first();
  await expect(value).toBeInViewport();
  await value.click();
  await expect(page.locator(':popover-open')).toContainText(cell.text);
});

test('Explore loads on request, with tooltips and export in the language of the page', async ({
  page,
}) => {
  const scriptBytes = () =>
    page.evaluate(() =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name }) => name.includes('explore'))
        .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0),
    );
  const { figure, id, cell } = await openSample(page, 'pt');
  expect(await scriptBytes()).toBe(0);

  const button = figure.getByRole('button', { name: 'Explorar' });
  await button.press('Enter');
  await expect(button).toHaveAttribute('aria-pressed', 'true');
  expect(await scriptBytes()).toBeGreaterThan(100_000);
  await expect(figure.locator('.chart-picture')).toBeHidden();
  await expect(figure.getByRole('img')).toHaveAccessibleName(/^Gráfico de barras/);
  await expect(figure.getByRole('img')).not.toHaveAttribute('aria-roledescription');
  await expect(figure.locator('.chart-stage a')).toHaveCount(0);

  await figure.scrollIntoViewIfNeeded();
  await figure.locator(MARK).first().hover();
  await expect(page.locator('#vg-tooltip-element')).toContainText(cell.text);
  await expectAccessible(page);

  const save = async (name: string) =>
    (await download(page, figure.getByRole('button', { name }))).bytes;
  expect((await save('Salvar como PNG')).toString('latin1')).toMatch(/^\x89PNG/);
  const saved = String(await save('Salvar como SVG'));
  const published = built(`pt/charts/${id}.svg`);
  const wordsAndFills = (svg: string) =>
    svg.replace(/<title>.*?<\/title>/, '').match(/>[^<\n]+<|fill="[^"]+"/g);
  expect(wordsAndFills(saved)).toEqual(wordsAndFills(published));

  await page.setViewportSize({ width: 320, height: 800 });
  await expect(figure.locator('.chart-stage svg').first()).toHaveAttribute('width', /^28\d$/);

  await button.click();
  await expect(figure.locator('.chart-picture')).toBeVisible();
  await expect(figure.locator('.chart-stage')).toBeHidden();
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 800 } });

  test('a tap on a mark shows what it counts, until a tap elsewhere or a swipe', async ({
    page,
  }) => {
    const { figure, cell } = await openSample(page, 'en');
    await figure.getByRole('button', { name: 'Explore' }).tap();
    const mark = figure.locator(MARK).first();
    await mark.tap();
    const tooltip = page.locator('#vg-tooltip-element');
    await expect(tooltip).toContainText(cell.text);
    await expect(tooltip).toBeVisible();
    await expect(tooltip).toBeInViewport({ ratio: 1 });
    await figure.getByRole('status').tap();
    await expect(tooltip).toBeHidden();

    await mark.tap();
    await expect(tooltip).toBeVisible();
    const screen = await page.context().newCDPSession(page);
    const touch = (type: string, ...heights: number[]) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: heights.map((y) => ({ x: 8, y })),
      });
    await touch('touchStart', 600);
    for (const y of [560, 500, 440]) await touch('touchMove', y);
    await touch('touchEnd');
    await expect(tooltip).toBeHidden();
  });
});

for (const file of ['**/explore.*.js', '**/*.view.json']) {
  test.describe(`when Explore needs ${file}`, () => {
    test.use({ expectedErrors: /ERR_FAILED/ });

    test('and it fails, the static chart stays and says so', async ({ page }) => {
      await page.route(file, (route) => route.abort());
      const { figure } = await openSample(page, 'en');
      await figure.getByRole('button', { name: 'Explore' }).click();
      await expect(figure.getByRole('status')).toContainText('did not load');
      await expect(figure.locator('.chart-picture')).toBeVisible();
    });

    test('and it hangs, the reader can cancel, and try again', async ({ page }) => {
      const network = Promise.withResolvers<undefined>();
      await page.route(file, (route) => network.promise.then(() => route.continue()));
      const { figure } = await openSample(page, 'en');
      const explore = figure.getByRole('button', { name: 'Explore' });
      const asked = page.waitForRequest(file);
      await explore.click();
      await asked;
      await figure.getByRole('button', { name: 'Cancel' }).click();
      await expect(figure.getByRole('status')).toBeEmpty();
      await expect(explore).toHaveAttribute('aria-pressed', 'false');

      network.resolve(undefined);
      await explore.click();
      await expect(figure.locator(MARK).first()).toBeVisible();
      await expect(figure.getByRole('button', { name: 'Save as PNG' })).toHaveCount(1);
    });
  });
}
