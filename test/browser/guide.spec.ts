import { unzipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './harness/axe.ts';
import { expect, test } from './harness/test.ts';

const STEPS = ['choose', 'run', 'read', 'change', 'compare'].map((id) => `guide-${id}`);

test('choosing TypeScript switches every step, and lasts over a reload', async ({ page }) => {
  await page.goto('pt/guide/');
  await page.getByRole('tab', { name: 'Python' }).first().press('ArrowRight');
  await page.reload();
  await expect(page.locator('[data-commands="python"]:visible')).toHaveCount(0);
  await expect(page.locator('[data-commands="typescript"]').last()).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Baixar parking-typescript.zip' }).click();
  const files = unzipSync(readFileSync(await (await download).path()));
  expect(Object.keys(files)).toContain('parking-typescript/stryker.config.json');
});

test('the choice of language follows the reader to the next page', async ({ page }) => {
  await page.goto('en/guide/');
  await page.getByRole('tab', { name: 'TypeScript' }).first().click();
  await page.locator('.sl-markdown-content a[href$="/guide-changes/"]').click();
  await expect(page.locator('[data-commands="typescript"]').first()).toBeVisible();
  await expect(page.locator('[data-commands="python"]:visible')).toHaveCount(0);
});

test('the command can be downloaded alone', async ({ page }) => {
  await page.goto('en/guide-own-project/');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download teste-verde.mjs' }).click();
  const file = test.info().outputPath('teste-verde.mjs');
  await (await download).saveAs(file);
  const help = execFileSync(process.execPath, [file, '--help']);
  expect(String(help)).toContain('teste-verde changes');
});

test("the steps are the first headings, in the page's contents too", async ({ page }) => {
  await page.goto('en/guide/');
  const headings = await page
    .locator('.sl-markdown-content h2:not(details h2)')
    .evaluateAll((all) => all.map(({ id }) => id));
  expect(headings.slice(0, STEPS.length)).toEqual(STEPS);
  const listed = await page
    .locator('starlight-toc nav > ul > li > a')
    .evaluateAll((all) => all.map((link) => link.getAttribute('href')!.slice(1)));
  expect(listed).toEqual(['_top', ...headings]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('both languages of code are shown, each under its name', async ({ page }) => {
    await page.goto('en/guide/');
    await expect(page.locator('[data-commands]:not(:visible)')).toHaveCount(0);
    await expect(page.locator('.stack-name:visible').nth(1)).toHaveText('TypeScript');
    await expect(page.getByRole('tab')).toHaveCount(0);
  });
});

test("the skill can be downloaded, and its addresses are the site's", async ({ page, request }) => {
  await page.goto('pt/guide-own-project/');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Baixar SKILL.md' }).click();
  const skill = readFileSync(await (await download).path(), 'utf8');
  expect(skill).toMatch(/^---\nname: measure-tests\n/);
  const paths = skill.match(/http\S+(?=\.$)/gm)!.map((address) => new URL(address).pathname);
  expect(paths).toHaveLength(2);
  for (const path of paths) expect((await request.get(path)).status(), path).toBe(200);
});
