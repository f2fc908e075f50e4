// Measures the site against its targets; docs/measurements.md gives the method.
// Usage: npm run bench [-- PART...]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readProject } from '../../src/project/read.ts';
import { copyProject } from '../copy-project.ts';
import { measureLab } from './lab.ts';
import { measureLargeReport } from './large-report.ts';
import { measureLimits } from './limits.ts';
import { measurePages } from './pages.ts';
import { measureScale, measureSpeed } from './speed.ts';
import { createStock } from './stock.ts';
import type { Result } from './target.ts';
import { createTenfold } from './tenfold.ts';

const project = readProject('.');

function temporary(folder: string): string {
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const scratch = (): string => temporary(mkdtempSync(join(tmpdir(), 'teste-verde-bench-')));

const PARTS: Record<string, () => Result[] | Promise<Result[]>> = {
  pages: () => measurePages(project, temporary(copyProject()), temporary(createStock(project))),
  speed: () => measureSpeed(temporary(copyProject()), temporary(createStock(project))),
  scale: () => measureScale(temporary(copyProject()), temporary(createTenfold(project))),
  lab: () => measureLab(temporary(copyProject()), scratch()),
  report: () => measureLargeReport(scratch()),
  limits: () => measureLimits(scratch()),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

for (const [name, measure] of Object.entries(PARTS).filter(([part]) => chosen.includes(part))) {
  console.log(`\n${name}`);
  for (const { what, measured, target, holds } of await measure()) {
    console.log(`  ${holds ? 'ok  ' : 'MISS'} ${what}: ${measured}; target ${target}`);
    if (!holds) process.exitCode = 1;
  }
}
