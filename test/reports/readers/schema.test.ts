import { describe, expect, test } from 'vitest';
import { relativePaths } from '../../../src/reports/readers/schema-paths.ts';
import { at, fixtureText, mutantsOf, read, refusal, report } from '../samples.ts';

const SOURCE = 'function f(a) {\n  if (a > 1) {\n    g();\n  } else h();\n}';
const SURVIVOR = {
  id: '1',
  status: 'Survived',
  mutatorName: 'EqualityOperator',
  replacement: 'a >= 1',
  location: at(2, 7, 2, 12),
};

async function mutantWith(changes: object, source: string | undefined = SOURCE) {
  return mutantsOf(await read(report([{ ...SURVIVOR, ...changes }], source)))[0]!;
}

test.each([
  ['Killed', 'killed'],
  ['Survived', 'survived'],
  ['NoCoverage', 'uncovered'],
  ['Timeout', 'timeout'],
  ['TimedOut', 'timeout'],
  ['CompileError', 'error'],
  ['RuntimeError', 'error'],
  ['BuildError', 'error'],
  ['Ignored', 'ignored'],
  ['Skipped', 'ignored'],
  ['Pending', 'pending'],
  ['NotRun', 'pending'],
  ['NO_COVERAGE', 'uncovered'],
  [' Ｋilled. ', 'killed'],
  ['constructor', 'unknown'],
])('reads the status %s as %s', async (status, outcome) => {
  expect((await mutantWith({ status })).outcome).toBe(outcome);
});

describe('a mutant', () => {
  test.each([SOURCE, `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`])(
    'has its place and diff',
    async (source) => {
      expect(await mutantWith({}, source)).toEqual({
        key: expect.stringMatching(/^2:7-2:12 \w+$/),
        outcome: 'survived',
        label: 'EqualityOperator',
        function: 'f',
        line: 2,
        anchor: expect.stringMatching(/^\d+-\d+ EqualityOperator 0$/),
        code: expect.stringMatching(/^tokens:\w+$/),
        diff: { lead: '  if (', removed: 'a > 1', added: 'a >= 1', trail: ') {' },
      });
    },
  );

  test('may span lines', async () => {
    expect((await mutantWith({ location: at(2, 14, 4, 4), replacement: '{\r\n}' })).diff).toEqual({
      lead: '  if (a > 1) ',
      removed: '{\n    g();\n  }',
      added: '{\n}',
      trail: ' else h();',
    });
  });

  test('that removes a long stretch is clipped', async () => {
    const { diff } = await mutantWith({ location: at(1, 1, 5000, 1) }, '\n'.repeat(5000));
    expect(diff!.removed).toBe(`${'\n'.repeat(1000)}…`);
  });

  test('with a column of zero starts at the start of the line', async () => {
    expect((await mutantWith({ location: at(3, 0, 3, 0) })).diff).toMatchObject({
      lead: '',
      removed: '',
      trail: '    g();',
    });
  });

  test('with a column past the end of the line stops there', async () => {
    expect((await mutantWith({ location: at(3, 5, 3, 99) })).diff).toMatchObject({
      lead: '    ',
      removed: 'g();',
      trail: '',
    });
  });

  test.each([
    { status: 'Killed' },
    { replacement: undefined },
    { location: at(9, 1, 2, 2) },
    { location: at(2, 1, 9, 2) },
  ])('has no diff with %j', async (changes) => {
    expect((await mutantWith(changes)).diff).toBeUndefined();
  });

  test('needs nothing but a status', async () => {
    expect((await read(report([{ status: 'Survived' }]))).modules).toEqual([
      {
        id: 'a.ts',
        path: 'a.ts',
        fingerprints: {},
        mutants: [{ key: expect.stringMatching(/^0:0-0:0 /), outcome: 'survived', label: '' }],
      },
    ]);
  });

  test('is known by its place, mutator and replacement, not by its id', async () => {
    const keyWith = async (changes: object) => (await mutantWith(changes)).key;
    const key = await keyWith({});
    expect(await keyWith({ id: 99, status: 'Killed' })).toBe(key);
    expect(await keyWith({ mutatorName: 'Other' })).not.toBe(key);
    expect(await keyWith({ replacement: 'a <= 1' })).not.toBe(key);
    const triplets = mutantsOf(await read(report([SURVIVOR, SURVIVOR, SURVIVOR])));
    expect(triplets.map((mutant) => mutant.key)).toEqual([key, `${key} 1`, `${key} 2`]);
  });
});

test('tells edited source, but not other line endings', async () => {
  const hashOf = async (source: string) =>
    (await read(report([SURVIVOR], source))).modules[0]!.fingerprints.text;
  expect(await hashOf('\uFEFFa\r\nb')).toBe(await hashOf('a\nb'));
  expect(await hashOf('ab')).not.toBe(await hashOf('a\nb'));
});

test.each([
  [[0, 0], true],
  [[0, 3], false],
  [[3], false],
  [[undefined], false],
])('takes survivors that completed %j tests for untested: %s', async (tests, expected) => {
  const mutants = tests.map((testsCompleted) => ({ ...SURVIVOR, testsCompleted }));
  expect((await read(report([...mutants, { status: 'NoCoverage' }]))).survivorsUntested).toBe(
    expected,
  );
});

test.each(['{"files": {}}', '{ "files" : { } }', '{"files": {"a.ts": {"mutants" : []}}}'])(
  'reads %s as a run with no modules',
  async (text) => {
    expect(await read(text)).toMatchObject({ tool: 'mutation-testing-report-schema', modules: [] });
  },
);

test.each([
  ['{"schemaVersion" : 1, "files": []}', 'files'],
  ['report: {"files": {}}', 'files'],
  ['{"schemaVersion": "1", "files": {"a.ts": null}}', 'a.ts: mutants'],
  [report([SURVIVOR, { id: 1 }]), 'a.ts: mutants[1].status'],
  [report([null]), 'a.ts: mutants[0].status'],
])('refuses %s', async (text, where) => {
  expect(await refusal(read(text))).toEqual({ code: 'malformed', file: 'input', where });
});

test.each([
  [['./src\\a.ts', '../b.ts', 'c\u0327/d:/e.ts'], undefined, ['src/a.ts', '../b.ts', 'ç/d:/e.ts']],
  [['C:\\shop\\src\\A.cs'], 'C:\\shop', ['src/A.cs']],
  [['/shop/src/a.ts', 'b.ts'], '/shop/', ['src/a.ts', 'b.ts']],
  [['/shop/src/ab.ts', '/shop/src/ac/d.ts'], undefined, ['ab.ts', 'ac/d.ts']],
  [['/x/shop/a.ts', '/x/shop2/b.ts'], '/x/shop', ['shop/a.ts', 'shop2/b.ts']],
  [['/shop/a.php'], undefined, ['a.php']],
])('makes %j relative', (names, root, expected) => {
  expect(relativePaths(names, root)).toEqual(expected);
});

// The shapes follow each tool's report writer; only StrykerJS's fixtures are real output.
describe('other tools', () => {
  test('Stryker.NET: no name, absolute Windows paths, nulls', async () => {
    const mutants = [{ ...SURVIVOR, statusReason: null, testsCompleted: null }];
    const files = {
      'C:\\loja\\Preço.cs': { language: 'cs', source: SOURCE, mutants },
      'C:\\loja\\Empty.razor': { mutants: [] },
    };
    const run = await read(JSON.stringify({ schemaVersion: '2', projectRoot: 'C:\\loja', files }));
    expect(run).toMatchObject({ tool: 'Stryker.NET', modules: [{ path: 'Preço.cs' }] });
  });

  const weak = fixtureText('stryker/weak.json');
  test.each([
    [
      'StrykerJS',
      `<mutation-test-report-app>\n<script>\n{ this.report = {...x}; }\napp.report = ${weak.replaceAll('<', '<"+"')};\nfunction f() {}`,
    ],
    ['Stryker4s', `document.querySelector('mutation-test-report-app').report = ${weak}`],
    [
      'Infection',
      `<script>\n  document.getElementsByTagName('mutation-test-report-app').item(0).report = ${weak.replace('{', '{\n ')}\n  ;\n</script>`,
    ],
  ])('the page of %s reads like the JSON in it', async (_, page) => {
    expect(await read(page)).toEqual(await read(weak));
  });

  test('a page that is cut short is called truncated', async () => {
    const page = `<mutation-test-report-app>app.report = ${weak.slice(0, -5)}`;
    expect(await refusal(read(page))).toEqual({ code: 'truncated', file: 'input' });
  });

  test('a report may hold the source of such a page', async () => {
    const text = report([SURVIVOR], 'mutation-test-report-app.report = {');
    expect(mutantsOf(await read(` ${text}`))).toHaveLength(1);
  });

  test('another page with a `report` is not one', async () => {
    expect(await refusal(read('<script>app.report = {"a": 1}'))).toMatchObject({
      code: 'unknown-format',
    });
  });
});

test("passes over test ids of any spelling, and leaves the like in a file's source alone", async () => {
  const source = 'const a = {"coveredBy":["1"]};';
  const mutants = [['1', '2'], [']'], ['a"]'], []].map((coveredBy) => ({
    ...SURVIVOR,
    location: at(1, 1, 1, 6),
    coveredBy,
  }));
  const trails = mutantsOf(await read(report(mutants, source))).map(({ diff }) => diff!.trail);
  expect(trails).toEqual(Array(4).fill(source.slice(5)));
});
