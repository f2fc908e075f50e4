import { chromium } from '@playwright/test';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/browsers.ts';
import { serveSite } from '../../src/cli/site-server.ts';
import { labOn, statusesIn } from '../browser/harness/lab.ts';
import { readJson } from '../browser/harness/site.ts';
import { typeLines } from './tools/shell.ts';

// A long time limit, so that a busy machine does not make Stryker's own answer wrong.
const STRYKER = 'npx stryker run --timeoutMS 120000';

test('the lab agrees with stryker run, mutant for mutant, on both suites of the sample project', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'teste-verde-lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('content/practice/typescript', folder, { recursive: true });
  const { server, url } = await serveSite('dist', 0);
  onTestFinished(() => void server.close());
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const lab = labOn(page);
  await page.goto(`${url}en/lab/`);
  await lab.green();

  const { value: total } = readJson('data/datasets/practice.json').facts['typescript-mutants'];
  for (const [button, preparation] of [
    ['plant', 'npm ci'],
    ['stronger', 'cp stronger/limits.test.ts tests/'],
  ]) {
    await lab.press(button);
    const ours = statusesIn(await lab.report());
    typeLines([preparation, STRYKER], folder);
    const real = readFileSync(join(folder, 'reports/mutation/mutation.json'), 'utf8');
    expect(ours).toEqual(statusesIn(JSON.parse(real)));
    expect(ours).toHaveLength(total);
  }
});
