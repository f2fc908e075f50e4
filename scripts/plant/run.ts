// Plants errors in the content, one at a time and in memory, and counts those that the rules miss.
import fc from 'fast-check';
import { parseArgs } from 'node:util';
import { checkProject } from '../../src/check/check.ts';
import { formatProblems } from '../../src/check/report.ts';
import { placeAt } from '../../src/notes/place.ts';
import { loadProject } from '../../src/project/load.ts';
import { readFiles } from '../../src/project/read.ts';
import { orStop, stop } from '../stop.ts';
import { findPlants } from './find.ts';
import { createJudge } from './judge.ts';
import { hasEscaped, KINDS, type Plant, type Result } from './plant.ts';

const USAGE = 'Usage: npm run plant -- [--list] [--sample N [--seed N]]';

const { sample, seed, list } = orStop(USAGE, () => {
  const { values } = parseArgs({
    options: {
      sample: { type: 'string' },
      seed: { type: 'string', default: '1' },
      list: { type: 'boolean' },
    },
  });
  if (![values.sample ?? '1', values.seed].every((value) => /^[1-9]\d*$/.test(value))) {
    throw new Error('--sample and --seed take a whole number above zero.');
  }
  return { ...values, sample: Number(values.sample ?? Infinity), seed: Number(values.seed) };
});

const files = readFiles('.');
const project = loadProject(files);
const errors = checkProject(project);
if (errors.length > 0) {
  stop(`${formatProblems(errors)}\nFix these first: on a failing site every plant looks caught.`);
}

const all = findPlants(files, project);
if (all.length === 0) stop('There was nothing to plant in, so nothing was measured.');
const some = fc.shuffledSubarray(all, {
  minLength: Math.min(sample, all.length),
  maxLength: Math.min(sample, all.length),
});
const [plants = []] = sample < all.length ? fc.sample(some, { seed, numRuns: 1 }) : [all];
console.log(`Planting ${plants.length} of ${all.length} errors.`);

const judge = createJudge(files);
const results: Result[] = plants.map((plant) => ({ plant, fate: judge(plant) }));

const countsOf = (chosen: Result[]): Record<string, number> => ({
  caught: chosen.filter(({ fate }) => fate === 'caught').length,
  escaped: chosen.filter(hasEscaped).length,
  'still true': chosen.filter(({ fate }) => fate === 'still-true').length,
});
console.table({
  ...Object.fromEntries(
    KINDS.map((kind) => [kind, countsOf(results.filter(({ plant }) => plant.kind === kind))]),
  ),
  total: countsOf(results),
  'in both languages': countsOf(results.filter(({ plant }) => plant.edits.length === 2)),
  'promised to be caught': countsOf(results.filter(({ plant }) => plant.isPromised)),
});

function describe({ kind, edits }: Plant): string {
  const [{ path, start, end, text }] = edits;
  const source = files.get(path) ?? '';
  const { line, column } = placeAt({ path, text: source }, () => start)();
  const around = `${source.slice(Math.max(0, start - 60), start)}«${source.slice(start, end)} → ${text}»${source.slice(end, end + 60)}`;
  return `${path}:${line}:${column} ${kind}${edits.length === 2 ? ', both languages' : ''}: ${around.replace(/\s+/g, ' ')}`;
}

const escapes = results.filter(hasEscaped).map(({ plant }) => plant);
const broken = escapes.filter(({ isPromised }) => isPromised);
for (const plant of list ? escapes : broken) console.error(describe(plant));
console.log(
  `${escapes.length} escaped, ${broken.length} of them of a sort that the rules promise to catch.`,
);
if (!plants.some(({ isPromised }) => isPromised)) stop('No error of that sort was planted.');
if (broken.length > 0) process.exitCode = 1;
