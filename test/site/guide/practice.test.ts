import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { blockAfter, pick, readPractices, zipOf } from '../../../src/site/guide/practice.ts';

const { python, typescript, java, rust, go } = readPractices(new URL('../../../', import.meta.url));

test('an archive is one folder with the spec, the command and the listed files', () => {
  const files = unzipSync(zipOf(python!, 'the command'));
  expect(Object.keys(files).every((path) => path.startsWith('parking-python/'))).toBe(true);
  expect(Object.keys(files)).toContain('parking-python/SPEC.pt.md');
  expect(strFromU8(files['parking-python/teste-verde.mjs']!)).toBe('the command');
  expect(strFromU8(files['parking-python/parking/fees.py']!)).toBe(
    readFileSync('content/practice/python/parking/fees.py', 'utf8'),
  );
});

test('a smaller project goes without the spec', () => {
  expect(Object.keys(go!.files)).not.toContain('SPEC.pt.md');
});

test('the block under a comment is cut out whole, and a missing comment is an error', () => {
  const text = '<a>\n  <!-- This one -->\n  <b>\n    <c/>\n  </b>\n</a>';
  expect(blockAfter(text, 'This one')).toBe('<b>\n  <c/>\n</b>');
  expect(blockAfter('# This one\n[a]\nb = 1\n\n[c]\n', 'This one')).toBe('[a]\nb = 1');
  expect(() => blockAfter(text, 'That one')).toThrow('"That one"');
});

test('a wrong name lists the right ones', () => {
  expect(() => pick({ run: 1, read: 2 }, 'constructor', 'block')).toThrow(
    'There is no block "constructor". Use one of: run, read.',
  );
});

test.each(['en', 'pt'])('the guide in %s names the versions that are pinned', (language) => {
  const text = ['troubleshooting', 'languages']
    .map((page) => readFileSync(`content/docs/${language}/guide-${page}.mdx`, 'utf8'))
    .join('');
  const mutmut = python!.files['requirements.txt']!.match(/^mutmut==(.+)$/m)![1];
  const { devDependencies } = JSON.parse(typescript!.files['package.json']!);
  const stryker = devDependencies['@stryker-mutator/core'];
  const names = [
    ...[`mutmut ${mutmut}`, `StrykerJS ${stryker}`],
    `PIT ${java!.files['pom.xml']!.match(/pitest-maven.*\s+<version>(.+)</)![1]}`,
    `cargo-mutants ${rust!.commands.run![0]!.split('@')[1]}`,
    `Gremlins ${go!.commands.run![0]!.split('@v')[1]}`,
  ];
  for (const name of names) expect(text).toContain(name);
  expect(python!.setup.tool![0]).toContain(`mutmut==${mutmut}`);
  expect(typescript!.setup.tool![0]!.match(/(?<=\w@)\S+/g)).toEqual([stryker, stryker]);
});

/** Each tool's command, and the output that an earlier run of it may have left. */
const RUNS: [RegExp, (line: string) => string][] = [
  [/mutmut run/, () => 'mutants'],
  [/stryker run/, () => 'reports/mutation'],
  [/pitest:/, () => 'target/pit-reports'],
  [/^cargo mutants/, (line) => `${line.split(' ').at(-1)}/mutants.out`],
  [/^gremlins/, (line) => line.split(' ').at(-1)!],
];
const WORKFLOW = '.github/workflows/mutation.yml';

test.each([python!, typescript!, java!, rust!, go!])(
  'every run in $label starts without the output of an earlier one',
  ({ commands, files }) => {
    const steps = files[WORKFLOW] ? parse(files[WORKFLOW]).jobs.escapes.steps : [];
    const blocks: string[][] = [
      ...Object.values(commands),
      ...steps.map(({ run = '' }) => run.split('\n')),
    ];
    let runs = 0;
    for (const block of blocks) {
      let gone: string[] = [];
      for (const line of block) {
        const [program, ...words] = line.split(' ');
        if (program === 'rm') gone.push(...words);
        if (program === 'mv') gone.push(words[0]!.replace('/mutation.json', ''));
        const output = RUNS.find(([command]) => command.test(line))?.[1](line);
        if (!output) continue;
        expect(gone, line).toContain(output);
        [gone, runs] = [[], runs + 1];
      }
    }
    expect(runs).toBeGreaterThan(1);
  },
);

test.each([python!, typescript!])(
  'the $label workflow starts on every pull request',
  ({ files }) => {
    expect(parse(files[WORKFLOW]!).on).toBe('pull_request');
  },
);
