import type { Browser, Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';

/** What a first visit loads, in gzipped kB. Fonts count apart from the total. */
export interface Weight {
  script: number;
  total: number;
  fonts: number;
}

const kilobytes = (content: Buffer | string): number => gzipSync(content).length / 1000;

/** Scripts that wait for an idle moment belong to a first visit, however busy the machine. */
async function settle(page: Page): Promise<void> {
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)));
  await page.waitForTimeout(500);
}

export async function weigh(browser: Browser, url: string): Promise<Weight> {
  const page = await browser.newPage();
  const loads: [type: string, url: string][] = [];
  page.on('request', (request) => loads.push([request.resourceType(), request.url()]));
  const response = await page.goto(url);
  if (!response?.ok()) throw new Error(`${url} did not load, so it cannot be weighed.`);
  await settle(page);
  // Inline scripts are JavaScript too, though their bytes are already in the page's.
  const inline = await page.locator('script:not([src])').allTextContents();
  await page.close();

  // From the server again, since a body that the browser holds goes with its page.
  const weight = { script: kilobytes(inline.join('\n')), total: 0, fonts: 0 };
  for (const [type, address] of loads) {
    const body = Buffer.from(await (await fetch(address)).arrayBuffer());
    if (type === 'font') weight.fonts += body.length / 1000;
    else weight.total += kilobytes(body);
    if (type === 'script') weight.script += kilobytes(body);
  }
  return weight;
}
