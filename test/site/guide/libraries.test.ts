import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIBRARIES } from '../../../scripts/libraries/libraries.ts';
import { pythonSteps, scriptSteps } from '../../../scripts/libraries/steps.ts';

const rule = readFileSync('scripts/libraries/README.md', 'utf8');
const { project, charts } = JSON.parse(readFileSync('data/datasets/libraries.json', 'utf8'));

test('the script, the dataset and the rule name the same twelve libraries', () => {
  const rows = [...rule.matchAll(/^\| `(.+?)` +\| (\S+) +\| (.+?) +\|$/gm)];
  expect(rows).toHaveLength(12);
  expect(LIBRARIES).toHaveLength(12);
  const points = charts.coverage.rows.map(({ label }) => label.en);
  rows.forEach(([, name, version, files], index) => {
    const modules = files!.split(', ').map((file) => expect.stringContaining(file.slice(1, -1)));
    expect(LIBRARIES[index]).toMatchObject({ name, version, modules });
    expect(project.en).toContain(`${name} ${version}`);
    expect(points).toContain(`\`${name!.split('/').at(-1)}\``);
  });
});

test.each(LIBRARIES)("the guide's settings are filled in for $name", (library) => {
  const steps = library.stack === 'python' ? pythonSteps(library) : scriptSteps(library);
  expect(steps.join('\n')).toContain(JSON.stringify(library.modules));
  expect(steps.join('\n')).not.toContain('parking');
});
