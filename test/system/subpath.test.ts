import { chromium } from '@playwright/test';
import { parseHTML } from 'linkedom';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../../src/cli/site-server.ts';
import { findChromium } from '../../scripts/browsers.ts';
import { labOn } from '../browser/harness/lab.ts';
import { label, notesOf, plain, readJson } from '../browser/harness/site.ts';
import { copySite, type SiteCopy } from './site-copy.ts';

const BASE = '/labs/verde/';
const HOME = `https://example.org${BASE}`;

const noteIn = (language) => notesOf(language).find(({ id }) => id === 'test-net')!;

let site: SiteCopy;

// The build itself fails on any link that leaves the base path.
beforeAll(async () => {
  site = copySite();
  const settings = { SITE_URL: 'https://example.org', BASE_PATH: BASE, PREVIEW_IMAGES: 'on' };
  const { status, output } = await site.build(settings);
  expect(status, output).toBe(0);
});
afterAll(() => site.remove());

test('a page names its own address, its translation and its preview image', () => {
  const { document } = parseHTML(site.read('dist/pt/test-net/index.html'));
  const read = (selector: string, name: string) =>
    document.querySelector(selector)?.getAttribute(name);
  expect(read('link[rel=canonical]', 'href')).toBe(`${HOME}pt/test-net/`);
  expect(read('link[hreflang=en]', 'href')).toBe(`${HOME}en/test-net/`);
  expect(read('[property="og:title"]', 'content')).toBe(noteIn('pt').title);
  expect(read('[property="og:image"]', 'content')).toBe(`${HOME}previews/pt/test-net.jpg`);

  const [pt, en] = ['pt', 'en'].map((language) =>
    readFileSync(join(site.root, `dist/previews/${language}/test-net.jpg`)),
  );
  expect(pt!.toString('hex', 0, 3)).toBe('ffd8ff');
  expect(pt!.equals(en!), 'each image shows its own title').toBe(false);
});

test('the entry page is the default of every page, and names itself', () => {
  const read = (page: string, selector: string, name: string) =>
    [...parseHTML(site.read(`dist/${page}index.html`)).document.querySelectorAll(selector)].map(
      (tag) => tag.getAttribute(name),
    );
  for (const page of ['', 'en/', 'pt/test-net/', 'en/datasets/test-net/']) {
    expect(read(page, 'link[hreflang=x-default]', 'href')).toEqual([HOME]);
  }
  expect(read('', '[property="og:type"]', 'content')).toEqual(['website']);
  expect(read('', '[property="og:url"]', 'content')).toEqual([HOME]);
});

test('the sitemap gives each alternate of a page once', () => {
  const entries = site.read('dist/sitemap-0.xml').split('<url>').slice(1);
  expect(entries).not.toEqual([]);
  for (const entry of entries) {
    expect([...entry.matchAll(/hreflang="(.*?)"/g)].map(([, one]) => one)).toEqual([
      'pt-BR',
      'en',
      'x-default',
    ]);
    expect(entry).toContain(`href="${/<loc>(.*?)</.exec(entry)![1]}"`);
  }
});

test('code blocks keep to the language of their page', () => {
  expect(site.read('dist/en/guide/index.html')).toContain('title="Copy the code"');
  expect(site.read('dist/en/guide/index.html')).not.toContain('Copiar');
  expect(site.read('dist/pt/guide/index.html')).toContain('title="Copiar o código"');
});

test('the sitemap and llms.txt give full addresses', () => {
  expect(site.read('dist/sitemap-0.xml')).toContain(`<loc>${HOME}en/datasets/test-net/</loc>`);
  expect(site.read('dist/sitemap-0.xml')).toContain(`hreflang="pt-BR" href="${HOME}pt/test-net/"`);
  expect(site.read('dist/llms.txt')).toContain(`${noteIn('en').title}](${HOME}en/test-net.md)`);
  expect(site.read('dist/en/short-answer.md')).toContain(`](${HOME}en/test-net.md)`);
  expect(site.read('dist/llms.txt')).toContain(`(${HOME}data/test-net.json)`);
});

test('a reader is led in, searches, opens a card and uses the lab, and no request fails', async () => {
  const { server, url } = await serveSite(join(site.root, 'dist'), 0);
  onTestFinished(() => void server.close());
  expect(new URL(url).pathname).toBe(BASE);
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: 'en' });
  const failed: string[] = [];
  page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));

  await page.goto(url);
  await page.waitForURL(`${url}en/`);
  await page.getByRole('button', { name: label('en', 'search') }).click();
  await page.getByRole('searchbox').fill(noteIn('en').name);
  await page.locator(`dialog a[href="${BASE}en/test-net/"]`).click();
  await page.waitForURL(`${url}en/test-net/`);
  await page.locator('main a[href$="/test-net/#fact-caught"]').first().click();
  const counts = plain(readJson('data/datasets/test-net.json').facts.caught.label.en);
  await page.getByRole('dialog').getByText(counts).waitFor();

  const lab = labOn(page);
  await page.goto(`${url}en/lab/`);
  await lab.green();
  await lab.press('plant');
  await lab.part('workbench').click();
  await page.waitForURL(`${url}en/workbench/`);
  expect(failed).toEqual([]);
});
