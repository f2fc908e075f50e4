import { describe, expect, test } from 'vitest';
import { readRun } from '../../../src/reports/read.ts';
import { parseName } from '../../../src/reports/readers/mutmut-name.ts';
import { generatedFunctions } from '../../../src/reports/readers/mutmut-source.ts';
import { filesOf, meta, mutantsOf, read, refusal } from '../samples.ts';

const NAME = 'a.x_f__mutmut_1';

// From `status_by_exit_code` in mutmut's stats.py.
describe.each([
  ['survived', [0], 'survived'],
  ['killed', [1, 3], 'killed'],
  ['no tests', [5, 33], 'uncovered'],
  ['timeout', [36, 24, -24, 152, 255], 'timeout'],
  ['segfault', [-11, -9], 'error'],
  ['caught by type check', [37], 'error'],
  ['suspicious', [35, 4], 'error'],
  ['skipped', [34], 'ignored'],
  ['not checked', [null], 'pending'],
  ['check was interrupted by user', [2], 'pending'],
])('%s', (status, codes, outcome) => {
  const expected = [{ key: 'f#1', outcome, label: NAME, function: 'f' }];
  test.each(codes)('as exit code %s', async (code) => {
    expect(mutantsOf(await read(meta({ [NAME]: code })))).toMatchObject(expected);
  });
  test('as text', async () => {
    expect(mutantsOf(await read(`    ${NAME}: ${status}\n`))).toEqual(
      /segfault|suspicious/.test(status) ? [{ ...expected[0], unjudged: true }] : expected,
    );
  });
});

test.each([
  ['pkg.mod.x_total__mutmut_12', 'pkg.mod', 'total', '12'],
  ['pkg.x_mod.x__private__mutmut_1', 'pkg.x_mod', '_private', '1'],
  ['m.xǁCartǁ__init____mutmut_3', 'm', 'Cart.__init__', '3'],
  ['m.xǁÍndiceǁação__mutmut_3', 'm', 'Índice.ação', '3'],
  ['m.x╟üCart╟üadd__mutmut_3', 'm', 'Cart.add', '3'],
  ['m.x?Cart?add__mutmut_3', 'm', 'Cart.add', '3'],
  ['prec\u0327o.x_f__mutmut_1', 'preço', 'f', '1'],
])('parses the name %s', (name, module, inFunction, number) => {
  expect(parseName(name)).toEqual({ module, function: inFunction, number });
});

test.each([
  '.x_f__mutmut_1',
  'm.f__mutmut_1',
  'm.x_f__mutmut_orig',
  'm.x_f__mutmut_1x',
  `\n${NAME}`,
])('takes %j for no name', (name) => expect(parseName(name)).toBeUndefined());

test('takes names of up to 500 characters', () => {
  expect(parseName(NAME.padStart(500, 'a'))).toBeDefined();
  expect(parseName(NAME.padStart(501, 'a'))).toBeUndefined();
});

describe('.meta files', () => {
  test.each([
    ['mutants-before/pkg/mod.py.meta', 'pkg.mod', 'pkg/mod.py'],
    ['C:\\x\\mutants\\src\\pkg\\mod.py.meta', 'pkg.mod', 'src/pkg/mod.py'],
    ['src/project/mutants/pkg/mod.py.meta', 'pkg.mod', 'pkg/mod.py'],
    ['mod.py.meta', 'pkg.mod', 'pkg/mod.py'],
    ['mutants/src/pkg/__init__.py.meta', 'pkg', 'src/pkg/__init__.py'],
    ['mutants/src/__init__.py.meta', '__init__', 'src/__init__.py'],
  ])('%s is the module %s at %s', async (file, id, path) => {
    const run = await read(meta({ [`${id}.x_f__mutmut_1`]: 1 }), file);
    expect(run).toMatchObject({ tool: 'mutmut', modules: [{ id, path }] });
  });

  test('can be pasted one after another', async () => {
    const run = await read(meta({ [NAME]: 1 }) + meta({}) + meta({ 'b.x_f__mutmut_1': 0 }));
    expect(run.modules.map(({ path }) => path)).toEqual(['a.py', 'b.py']);
  });

  test('give the line where mutmut stored one', async () => {
    const codes = { [NAME]: 0, 'a.x_f__mutmut_2': 0 };
    const run = await read(meta(codes, { source_span_by_key: { [NAME]: [8, 4, 10, 3] } }));
    expect(mutantsOf(run).map(({ line }) => line)).toEqual([8, undefined]);
  });

  test.each([
    ['{"exit_code_by_key": []}', 'exit_code_by_key'],
    [meta({ nonsense: 1 }), 'nonsense'],
    [meta({ [NAME]: '0' }), NAME],
    [meta({ [NAME]: 0, 'a.xǁAǁf__mutmut_1': 0, 'a.x?A?f__mutmut_1': 0 }), 'a.x?A?f__mutmut_1'],
  ])('refuse %s', async (text, where) => {
    expect(await refusal(read(text))).toEqual({ code: 'malformed', file: 'input', where });
  });

  describe('tell edited code', () => {
    const withSource = async (source: string, hashes = {}) => {
      const text = meta({ [NAME]: 0 }, { hash_by_function_name: hashes });
      return (await readRun(filesOf({ 'a.py.meta': text, 'a.py': source }))).modules[0]!;
    };
    const source = (original: string, mutant: string) =>
      `def x_f__mutmut_orig():\n  ${original}\ndef x_f__mutmut_1():\n  ${mutant}\n`;

    test("by mutmut's hashes, in any order", async () => {
      const { fingerprints } = await withSource('', { f: '1', g: '2' });
      expect(Object.keys(fingerprints)).toEqual(['syntax']);
      expect((await withSource('', { g: '2', f: '1' })).fingerprints).toEqual(fingerprints);
      expect((await withSource('', { f: '1', g: '3' })).fingerprints).not.toEqual(fingerprints);
    });

    test('by the original functions alone', async () => {
      const { fingerprints } = await withSource(source('a', 'b'));
      expect(Object.keys(fingerprints)).toEqual(['text']);
      expect((await withSource(source('a', 'c'))).fingerprints).toEqual(fingerprints);
      expect((await withSource(source('c', 'b'))).fingerprints).not.toEqual(fingerprints);
    });

    test.each(['orig', '1'])('and give no diff from the copy %s alone', async (copy) => {
      const { mutants } = await withSource(`def x_f__mutmut_${copy}():\n  a`);
      expect(mutants[0]!.diff).toBeUndefined();
    });
  });
});

test.each([
  ['full', 10_000, 20],
  // Each diff reads 10 kB of a file of 10.5 kB: the fifth passes four readings of it.
  ['short', 1, 5],
])(
  'counts all of 20 %s copies of a long function, and bounds their diffs',
  async (_, length, diffs) => {
    const numbers = Array.from({ length: 20 }, (_, index) => index + 1);
    const copies = numbers.map((n) => `def x_f__mutmut_${n}():\n  ${'b'.repeat(length)}\n`);
    const files = filesOf({
      'a.py': `def x_f__mutmut_orig():\n  ${'a'.repeat(10_000)}\n${copies.join('')}`,
      'a.py.meta': meta(Object.fromEntries(numbers.map((n) => [`a.x_f__mutmut_${n}`, 0]))),
    });
    const mutants = mutantsOf(await readRun(files));
    expect(mutants).toHaveLength(20);
    expect(mutants.filter(({ diff }) => diff)).toHaveLength(diffs);
  },
);

test('cuts each generated function at its own end', () => {
  const body = [
    '    a,',
    '):',
    '# comment',
    '',
    "    s = '''",
    '"""',
    "'''",
    '    return s  # def x_g__mutmut_1()',
  ];
  const text = [
    'import os',
    'def x_f__mutmut_12(',
    ...body,
    '',
    '    # trailing',
    'LIMIT = f(1)',
    'class A:',
    '    async def xǁAǁg__mutmut_orig[T](self): pass',
    '    SIZE = 2',
  ].join('\n');
  expect([...generatedFunctions({ name: 'a.py', text })]).toEqual([
    ['x_f__mutmut_12', ['def f(', ...body]],
    ['xǁAǁg__mutmut_orig', ['    async def g[T](self): pass']],
  ]);
});

describe('results text', () => {
  test('is survivors-only when it has no killed mutant', async () => {
    expect((await read(`${NAME}: survived`)).survivorsOnly).toBe(true);
    expect((await read(`${NAME}: survived\na.x_f__mutmut_2: killed`)).survivorsOnly).toBe(false);
  });

  test('passes over prompts, `mutmut show` and repeated lines', async () => {
    const text = [
      `$ mutmut show ${NAME}`,
      '# a.x_f__mutmut_9: survived',
      `\t${NAME} :  No   Tests `,
      `${NAME}: no tests`,
    ].join('\n');
    expect(mutantsOf(await read(text))).toMatchObject([{ label: NAME, outcome: 'uncovered' }]);
  });

  test.each(['a.x_f__mutmut_2: surv', 'a.x_f__mutmut_2', 'a.x_f__mutmut', '__mutmut_2: survived'])(
    'refuses the broken line %j',
    async (line) => {
      expect(await refusal(read(`${NAME}: killed\n${line}`))).toEqual({
        code: 'bad-line',
        file: 'input',
        line: 2,
      });
    },
  );

  test('refuses two runs pasted together', async () => {
    expect(await refusal(read(`${NAME}: survived\n${NAME}: killed`))).toEqual({
      code: 'several-runs',
      files: 'input',
    });
  });
});
