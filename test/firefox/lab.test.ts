import { once } from 'node:events';
import { createServer } from 'node:http';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findFirefox } from '../../scripts/browsers.ts';
import { serveSite } from '../../src/cli/site-server.ts';
import { readJson } from '../browser/harness/site.ts';

test('the lab measures the sample project, and keeps own code off the network', async () => {
  const { facts } = readJson('data/datasets/practice.json');
  const [weak, strong] = ['weak', 'strong'].map(
    (suite) =>
      facts[`typescript-${suite}-survived`].value + facts[`typescript-${suite}-uncovered`].value,
  );
  const site = await serveSite('dist', 0);
  onTestFinished(() => void site.server.close());
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(240_000);
  const text = (part: string) => page.$eval(`[data-part=${part}]`, (one) => one.textContent);
  async function press(button: string) {
    await page.waitForSelector(`[data-part=${button}]:enabled`);
    await page.$eval(`[data-part=${button}]`, (one) => one.click());
    await page.waitForSelector('[data-lab]:not([data-state=planting])');
  }

  await page.goto(`${site.url}en/lab/`);
  await page.waitForSelector('[data-suite=green], [data-state=problem]');
  await press('plant');
  expect(await text('headline')).toBe(
    `${weak} of ${facts['typescript-mutants'].value} bugs escaped.`,
  );
  await press('stronger');
  expect(await text('headline')).toBe(`From ${weak} escapes to ${strong}.`);

  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    response.end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const tests = `test('network', () => expect(fetch('${url}', { mode: 'no-cors' })).rejects.toThrow());
    test('storage', () => expect(() => indexedDB.open('teste-verde-workbench')).toThrow());
    test('red', () => { expect(1).toMatchInlineSnapshot('1');
      expect(1).toBe(2);
    });`;
  const drafts = JSON.stringify({
    version: 1,
    open: 'own',
    sample: {},
    own: { 'module.test.ts': tests },
  });
  await page.evaluate((value) => localStorage.setItem('teste-verde-lab', value), drafts);
  await page.reload();
  await press('plant');
  expect(await text('suite')).toBe('One test fails');
  expect(await text('advice')).toContain('line 4: The test “red” fails');
  expect(requests).toEqual([]);
}, 900_000);
