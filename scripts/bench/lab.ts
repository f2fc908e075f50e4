import { chromium, type Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findChromium } from '../browsers.ts';
import { coldBuild } from './cost.ts';
import { host } from './host.ts';
import { median, type Result } from './target.ts';

const ROUNDS = 3;
const LEAST_SPEED_UP = 5;
const MOST_KILOBYTES = 900;

/** On a first visit: the seconds from the press to the result, and all that the page loaded. */
async function visit(browser: Browser, url: string): Promise<{ seconds: number; urls: string[] }> {
  const page = await browser.newPage();
  page.setDefaultTimeout(240_000);
  const urls = new Set<string>();
  page.on('request', (request) => urls.add(request.url()));
  await page.goto(url);
  await page.locator('[data-suite=green]').waitFor();
  const milliseconds = await page.locator('[data-lab]').evaluate(async (lab: HTMLElement) => {
    const start = performance.now();
    lab.querySelector<HTMLElement>('[data-part=plant]')?.click();
    while (lab.dataset.state === 'planting') await new Promise(requestAnimationFrame);
    if (lab.dataset.state !== 'measured') throw new Error(`The lab ended as ${lab.dataset.state}.`);
    return performance.now() - start;
  });
  await page.close();
  return { seconds: milliseconds / 1000, urls: [...urls].filter((one) => one.startsWith('http')) };
}

function strykerSeconds(sample: string): number {
  const start = performance.now();
  execFileSync(process.execPath, ['node_modules/@stryker-mutator/core/bin/stryker.js', 'run'], {
    cwd: sample,
  });
  return (performance.now() - start) / 1000;
}

/** The lab against `stryker run` on the sample project, in turn. `scratch` is an empty folder. */
export async function measureLab(site: string, scratch: string): Promise<Result[]> {
  cpSync('content/practice/typescript', scratch, { recursive: true });
  execFileSync('npm', ['ci'], { cwd: scratch });
  coldBuild(site, { PREVIEW_IMAGES: 'off' });
  const ours = await host(site);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({
      ...(await visit(browser, `${ours.url}en/lab/`)),
      stryker: strykerSeconds(scratch),
    });
  }
  await browser.close();
  ours.close();

  const lab = median(rounds.map(({ seconds }) => seconds));
  const stryker = median(rounds.map((round) => round.stryker));
  const paths = [...new Set(rounds.flatMap(({ urls }) => urls))].map((url) =>
    join(site, 'dist', new URL(url).pathname.replace(/\/$/, '/index.html')),
  );
  if (!paths.some((path) => path.includes('planter.')))
    throw new Error('A worker was not weighed.');
  const kilobytes =
    paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000;
  return [
    {
      what: 'Times as fast as stryker run',
      measured: `${(stryker / lab).toFixed(1)} (${stryker.toFixed(1)} / ${lab.toFixed(2)} s)`,
      target: `at least ${LEAST_SPEED_UP}`,
      holds: stryker / lab >= LEAST_SPEED_UP,
    },
    {
      what: 'All that the page loads, gzipped, with its fonts',
      measured: `${kilobytes.toFixed(0)} kB`,
      target: `at most ${MOST_KILOBYTES}`,
      holds: kilobytes <= MOST_KILOBYTES,
    },
  ];
}
