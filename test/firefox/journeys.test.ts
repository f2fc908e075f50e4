// Playwright drives only its own build of Firefox. Puppeteer drives any, over WebDriver BiDi.
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, type Browser, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findFirefox } from '../../scripts/browsers.ts';
import { serveSite } from '../../src/cli/site-server.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { describeElement, JOURNEYS, type Visitor } from '../browser/harness/journeys.ts';
import { readJson } from '../browser/harness/site.ts';

const downloads = mkdtempSync(join(tmpdir(), 'teste-verde-downloads-'));
const until = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 30_000 });
let site: { server: Server; url: string };
let browser: Browser;

beforeAll(async () => {
  site = await serveSite('dist', 0);
  browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 360, height: 740 },
    timeout: 120_000,
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      'ui.prefersReducedMotion': 1,
    },
  });
});

afterAll(async () => {
  await browser?.close();
  site?.server.close();
  rmSync(downloads, { recursive: true });
});

function visitorOf(page: Page): Visitor {
  const visible = (selector: string) =>
    until(async () => {
      for (const element of await page.$$(selector)) if (await element.isVisible()) return element;
      throw new Error(`Nothing visible at ${page.url()} matches ${selector}`);
    });
  async function click(selector: string) {
    const element = await visible(selector);
    // Clear of the fixed header.
    await element.evaluate((one) => one.scrollIntoView({ block: 'center' }));
    await element.click();
  }
  return {
    click,
    arriveAt: (ending) =>
      until(async () => {
        const [href, state] = await page.evaluate(() => [location.href, document.readyState]);
        expect([href!.slice(-ending.length), state]).toEqual([ending, 'complete']);
      }),
    see: async (selector) => (await visible(selector)).evaluate(describeElement),
    async download(selector) {
      const before = readdirSync(downloads);
      await click(selector);
      return until(() => {
        const saved = readdirSync(downloads).filter((name) => !before.includes(name));
        expect(saved).toEqual([expect.not.stringMatching(/\.part$/)]);
        const { size } = statSync(join(downloads, saved[0]!));
        expect(size).toBeGreaterThan(0);
        return size;
      });
    },
  };
}

/** Any error in the page fails the test. */
async function visit(path: string): Promise<Visitor> {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(site.url + path);
  return visitorOf(page);
}

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(Object.entries(JOURNEYS))('%s', async (_, journey) => {
    await journey(await visit(`${language}/`), language, true);
  });
});

test("the workbench's example is read and compared", async () => {
  const { facts } = readJson('data/datasets/practice.json');
  const escapes = facts['python-weak-survived'].value + facts['python-weak-uncovered'].value;
  const visitor = await visit('en/workbench/');
  await visitor.click('[data-example=python]:enabled');
  await until(async () => {
    const counted = await visitor.see('[data-part=before] [data-figure=escapes] dd');
    expect(counted.text).toBe(String(escapes));
    expect((await visitor.see('[data-part=verdict]')).text).toContain('Better');
  });
});
