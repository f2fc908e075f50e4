import { parseHTML } from 'linkedom';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './harness/test.ts';

const built = (path: string) => readFileSync(`dist/${path}`, 'utf8');
const notes = ['en', 'pt'].flatMap((language) =>
  readdirSync(`content/docs/${language}`).map((file) => `${language}/${file.replace('.mdx', '')}`),
);

test("every note's Markdown holds its page's code and tables, and llms.txt links it", () => {
  const seen = { blocks: 0, tables: 0 };
  for (const note of notes) {
    const markdown = built(`${note}.md`);
    const { document } = parseHTML(built(`${note.replace(/\/index$/, '')}/index.html`));
    const all = (selector: string) =>
      [...document.querySelectorAll(`.sl-markdown-content ${selector}`)].filter(
        (one) => !one.closest('fieldset, [role=group]:has(input), [data-markdown=omit]'),
      );
    expect(markdown, note).toMatch(/^# \S/);
    expect(built('llms.txt'), note).toContain(`/${note}.md)`);
    // What the block's own button copies, which leaves out a shell's comments.
    for (const button of all('[data-code]')) {
      const lines = button.getAttribute('data-code')!.split('\x7f');
      expect(
        lines.filter((line) => !markdown.includes(line)),
        note,
      ).toEqual([]);
      seen.blocks++;
    }
    expect(markdown.match(/^ *\| :?-/gm) ?? [], note).toHaveLength(all('table').length);
    seen.tables += all('table').length;
  }
  expect(Math.min(seen.blocks, seen.tables)).toBeGreaterThan(0);
});

test('llms.txt starts with the short answer, the guide and the skill, and every link leads somewhere', async ({
  request,
}) => {
  const paths = [...built('llms.txt').matchAll(/\]\((http[^)]+)\)/g)].map(
    ([, address]) => new URL(address).pathname,
  );
  expect(paths.slice(0, 3)).toEqual([
    '/en/short-answer.md',
    '/en/guide.md',
    '/skills/measure-tests/SKILL.md',
  ]);
  for (const path of paths) expect((await request.get(path)).status(), path).toBe(200);
});

test('the button copies the Markdown', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('pt/guide/');
  await page.getByRole('button', { name: 'Copiar como Markdown' }).click();
  await expect(page.getByRole('button', { name: 'Copiado' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(built('pt/guide.md'));
});

test('where copying is refused, it says so and offers the file', async ({ page }) => {
  await page.goto('en/guide/');
  await page.evaluate(() => void (navigator.clipboard.write = () => Promise.reject(new Error())));
  await page.getByRole('button', { name: 'Copy as Markdown' }).click();
  await expect(page.getByRole('button', { name: 'Could not copy' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Open as Markdown' })).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('a link stands in for the button', async ({ page }) => {
    await page.goto('en/guide/');
    await expect(page.getByRole('button', { name: 'Copy as Markdown' })).toHaveCount(0);
    const link = page.getByRole('link', { name: 'Open as Markdown' });
    await expect(link).toHaveAttribute('href', '/en/guide.md');
  });
});
