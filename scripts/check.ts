// Runs the rules without Astro.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkProject } from '../src/check/check.ts';
import { fixNumbers } from '../src/check/fix.ts';
import { formatProblems, formatSuccess } from '../src/check/report.ts';
import { loadProject } from '../src/project/load.ts';
import { readFiles, readProject } from '../src/project/read.ts';
import { formatScore, scoreSentences } from './score.ts';
import { orStop, stop } from './stop.ts';

const USAGE = 'Usage: npm run check -- [--fix] [--score FILE.tsv] [FOLDER]';

const { values, positionals } = orStop(USAGE, () =>
  parseArgs({
    allowPositionals: true,
    options: { fix: { type: 'boolean' }, score: { type: 'string' } },
  }),
);
const { fix, score } = values;
const root = positionals[0] ?? '.';

if (fix) {
  const files = readFiles(root);
  const fixed = fixNumbers(loadProject(files), files);
  for (const [path, text] of fixed.files) writeFileSync(join(root, path), text);
  for (const sentence of fixed.sentences) console.log(sentence);
  console.log(`Sentences retyped, to be read again: ${fixed.sentences.length}.\n`);
}

const project = readProject(root);
if (score === undefined) {
  const violations = checkProject(project);
  if (violations.length > 0) stop(formatProblems(violations));
  console.log(formatSuccess(project));
} else {
  const scored = orStop(USAGE, () => scoreSentences(readFileSync(score, 'utf8'), project));
  console.log(formatScore(scored));
}
