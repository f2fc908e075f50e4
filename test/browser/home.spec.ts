import { readFileSync } from 'node:fs';
import { builtPages } from './harness/pages.ts';
import { builtPage, plain } from './harness/site.ts';
import { expect, test } from './harness/test.ts';

const { authors } = JSON.parse(readFileSync('data/sources/study.json', 'utf8'));

const REPOSITORY = 'https://github.com/ArthurFigg/claude-dev-flow';
const USES = ['short-answer', 'flow-map', 'lab'];

test.use({ javaScriptEnabled: false });

for (const language of ['pt', 'en']) {
  for (const screen of [
    { width: 1280, height: 800 },
    { width: 390, height: 844 },
    { width: 360, height: 740 },
  ]) {
    test(`the ${language} home page opens with the result, its author and the three uses at ${screen.width} px`, async ({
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
      for (const use of USES) {
        for (const part of [page.getByRole('banner'), page.locator('.doors').first()]) {
          await expect(part.locator(`a[href="/${language}/${use}/"]`)).toBeInViewport({ ratio: 1 });
        }
      }
    });
  }

  test(`the ${language} home page's demo leads to the lab`, () => {
    expect(builtPage(`${language}/`).querySelector('.demo + p > a[href$="/lab/"]')).not.toBeNull();
  });

  test(`the ${language} home page is short, and says where the study can be read`, () => {
    const text = plain(readFileSync(`content/docs/${language}/index.mdx`, 'utf8'))
      .replace(/<Door .*?title="(.*?)">/g, '$1 ')
      .replace(/<.*?>|^(kind|tableOfContents):.*|^\w+:/gm, '');
    expect(text.match(/[\p{L}\d]\S*/gu)!.length).toBeLessThanOrEqual(280);
    expect(builtPage(`${language}/`).querySelector(`main a[href="${REPOSITORY}"]`)).not.toBeNull();
  });
}

test("every page's header offers the three uses", () => {
  expect(builtPages()).not.toEqual([]);
  for (const path of builtPages()) {
    const links = [...builtPage(path).querySelectorAll('header nav a')];
    expect(
      links.map((link) => link.getAttribute('href')),
      path,
    ).toEqual(USES.map((use) => `/${path.slice(0, 2)}/${use}/`));
  }
});

for (const width of [320, 800, 960]) {
  test(`nothing in the header overlaps or is cut off at ${width} px`, async ({
    browser,
    baseURL,
  }) => {
    const page = await browser.newPage({
      baseURL,
      javaScriptEnabled: true,
      viewport: { width, height: 700 },
    });
    await page.goto('pt/test-net/');
    const header = (await page.getByRole('banner').boundingBox())!;
    const controls = await page
      .locator(':is(header :is(a, button), .sl-menu-button):visible')
      .all();
    const boxes = await Promise.all(controls.map(async (one) => (await one.boundingBox())!));
    expect(boxes.length).toBeGreaterThan(USES.length);
    for (const [at, a] of boxes.entries()) {
      expect(a.x + a.width).toBeLessThanOrEqual(width);
      expect(a.y + a.height).toBeLessThanOrEqual(header.height);
      const shared = (b, start, size) =>
        Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
      expect(
        boxes
          .slice(at + 1)
          .filter((b) => shared(b, 'x', 'width') > 2 && shared(b, 'y', 'height') > 2),
      ).toEqual([]);
    }
    await page.close();
  });
}
