import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Note } from '../../src/notes/note.ts';
import { noteWith, type Project } from '../../src/project/project.ts';
import { COMMON_LANGUAGE } from '../../src/text/language.ts';
import { findChromium } from '../browsers.ts';
import { coldBuild } from './cost.ts';
import { host } from './host.ts';
import { addEmbedPage } from './stock.ts';
import { median, ratio, type Result } from './target.ts';
import { weigh, type Weight } from './weight.ts';

const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
/** A note with any other component is a demo, the map or the guide. */
const ORDINARY = ['Chart', 'Table', 'SiteCheck', 'Details', 'Prompt'];
const LIGHTHOUSE_RUNS = 3;
const HOME = `${COMMON_LANGUAGE}/`;

/** Page weight and Lighthouse scores. `site` and `stock` are project folders. */
export async function measurePages(
  project: Project,
  site: string,
  stock: string,
): Promise<Result[]> {
  coldBuild(site);
  const ours = await host(site);
  const executablePath = findChromium();
  const browser = await chromium.launch({ executablePath });

  // The heaviest note with one chart is the one that has to meet the targets.
  const chartsOf = (note: Note): string[] =>
    note.citations.flatMap(({ scheme, id }) => (scheme === 'chart' ? id : []));
  const candidates = [...project.notes[COMMON_LANGUAGE].values()].filter(
    (note) =>
      chartsOf(note).length === 1 && [...note.components].every((name) => ORDINARY.includes(name)),
  );
  const weighed: { note: Note; weight: Weight }[] = [];
  for (const note of candidates)
    weighed.push({ note, weight: await weigh(browser, `${ours.url}${HOME}${note.id}/`) });
  const [heaviest] = weighed.sort((a, b) => b.weight.total - a.weight.total);
  if (!heaviest) throw new Error('No note has a chart, so there is nothing to weigh.');
  const { note, weight } = heaviest;

  // The stock page is weighed before vega-embed joins the project, which could change its bundles.
  const weighStock = async (path: string): Promise<Weight> => {
    coldBuild(stock);
    const theirs = await host(stock);
    return weigh(browser, theirs.url + path).finally(theirs.close);
  };
  const plain = await weighStock(`${HOME}${note.id}/`);
  const spec = readFileSync(join(site, `dist/${HOME}charts/${chartsOf(note)[0]}.vl.json`), 'utf8');
  addEmbedPage(stock, note.id, spec);
  const embedded = await weighStock(`${HOME}embed/`);
  await browser.close();

  const script = Math.max(...weighed.map((one) => one.weight.script));
  const results: Result[] = [
    {
      what: 'JavaScript of a note with a chart',
      measured: `${script.toFixed(1)} kB (stock: ${plain.script.toFixed(1)})`,
      target: 'at most 10 kB',
      holds: script <= 10,
    },
    ratio(`Bytes against stock (${note.id})`, [weight.total, plain.total], 'kB', 0.75),
    ratio('Bytes against vega-embed on load', [weight.total, embedded.total], 'kB', 0.2),
    {
      what: 'Fonts',
      measured: `${weight.fonts.toFixed(1)} kB`,
      target: 'at most 40 kB',
      holds: weight.fonts <= 40,
    },
  ];
  const map = noteWith(project, 'FlowMap', COMMON_LANGUAGE);
  for (const path of [HOME, `${HOME}${map?.id}/`, `${HOME}${note.id}/`]) {
    const scores = await lighthouseScores(executablePath, ours.url + path);
    const holds = scores.every((score) => score === 100);
    results.push({
      what: `Lighthouse mobile, /${path}`,
      measured: scores.join(', '),
      target: '100 in all four',
      holds,
    });
  }
  ours.close();
  return results;
}

/** The median score of each category. */
async function lighthouseScores(executablePath: string, url: string): Promise<number[]> {
  const profile = mkdtempSync(join(tmpdir(), 'lighthouse-'));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath,
    args: ['--remote-debugging-port=0'],
  });
  const port = Number.parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'));
  const runs: number[][] = [];
  for (let run = 0; run < LIGHTHOUSE_RUNS; run++) {
    const report = await lighthouse(url, { port, onlyCategories: CATEGORIES });
    runs.push(
      CATEGORIES.map((name) => Math.round((report?.lhr.categories[name]?.score ?? 0) * 100)),
    );
  }
  await context.close();
  rmSync(profile, { recursive: true, force: true });
  return CATEGORIES.map((_, at) => median(runs.map((scores) => scores[at] ?? 0)));
}
