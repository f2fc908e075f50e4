// Measures the libraries named, or all twelve, with the guide's commands: npm run libraries [NAME…]
import { spawnSync } from 'node:child_process';
import { mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../find-node.mjs';
import { LIBRARIES, type Library } from './libraries.ts';
import { pythonSteps, scriptSteps } from './steps.ts';

function measure(library: Library): object {
  // Outside the checkout, whose packages and settings a library would otherwise pick up.
  const folder = join(CACHE, 'libraries', library.name.replace('/', '-'));
  const log = `${folder}.log`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const steps = library.stack === 'python' ? pythonSteps(library) : scriptSteps(library);
  const output = openSync(log, 'w');
  const { status } = spawnSync('bash', ['-exc', steps.join('\n')], {
    cwd: folder,
    stdio: ['ignore', output, output],
  });
  if (status !== 0) {
    process.exitCode = 1;
    return { stopped: `See ${log}` };
  }
  const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  // coverage.py writes `totals`, and Istanbul `total`.
  const { totals, total } = read('coverage.json');
  return {
    lines: totals?.num_statements ?? total.lines.total,
    covered: totals?.covered_lines ?? total.lines.covered,
    ...read('escapes.json').total,
  };
}

const names = LIBRARIES.map(({ name }) => name);
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no library "${unknown}". Use one of: ${names.join(', ')}.`);
  process.exit(2);
}
for (const library of LIBRARIES) {
  if (wanted.length > 0 && !wanted.includes(library.name)) continue;
  console.log(JSON.stringify({ name: library.name, ...measure(library) }));
}
