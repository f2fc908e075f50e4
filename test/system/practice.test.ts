import { readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { blockAfter } from '../../src/site/guide/practice.ts';
import { lintWorkflow } from './actionlint.ts';
import { commandsOn, fact, follow, page, PAGES, practices, scratch, write } from './tools/guide.ts';
import { openPullRequest, WORKFLOW, type Edits } from './tools/pull-request.ts';
import { pathWithPython } from './tools/python.ts';
import { plainEnvironment, typeLines } from './tools/shell.ts';

const home = scratch();
const MODULES = ['tickets', 'fees', 'audit'];
const SUITES = [
  ['weak', 'before'],
  ['strong', 'after'],
];

/** Text that a pull request appends to files. */
const EDITS = {
  python: {
    source: 'parking/audit.py',
    strongerTests: 'tests/test_limits.py',
    oddName: 'parking/preço.py',
    twice: '\n\ndef twice(cents):\n    return cents + cents\n',
    testOfTwice: {
      'tests/test_twice.py':
        'from parking.audit import twice\ndef test_it(): assert twice(3) == 6\n',
    },
    noMutants:
      '\n\nclass Fee:\n    @property\n    def doubled(self):\n        return self.cents * 2\n',
  },
  typescript: {
    source: 'src/audit.ts',
    strongerTests: 'tests/limits.test.ts',
    oddName: 'src/[preço].ts',
    twice: '\nexport function twice(cents: number) {\n  return cents + cents;\n}\n',
    testOfTwice: {
      'tests/twice.test.ts':
        "import { expect, test } from 'vitest';\nimport { twice } from '../src/audit.ts';\n" +
        "test('it', () => expect(twice(3)).toBe(6));\n",
    },
    noMutants: '\n// Stryker disable next-line all\nexport const doubled = (n: number) => n * 2;\n',
  },
};

afterAll(() => rmSync(home, { recursive: true, force: true }));

function expectedCounts(id: string, suite: string) {
  return ['caught', 'survived', 'uncovered'].map((fate) => fact(`${id}-${suite}-${fate}`));
}

function escapes(id: string, suite: string) {
  return fact(`${id}-${suite}-survived`) + fact(`${id}-${suite}-uncovered`);
}

/** The setting holding `words` that the page for the reader's own project gives in its text. */
function settingWith(words: string) {
  const settings = [...page('en', 'guide-own-project').querySelectorAll('main :not(pre) > code')];
  return settings.find(({ textContent }) => textContent.includes(words))!.textContent;
}

/** What both languages promise, given what their commands printed and a PATH with the tools. */
function keepsItsPromises(id: string, printed: () => Record<string, string>, path: () => string) {
  const folder = join(home, practices[id]!.archive);
  const jsonOf = (command: string) =>
    JSON.parse(typeLines([`node teste-verde.mjs ${command} --json || true`], folder)[0]!);

  test('passes its tests, lists the escape that the guide tells of, and ends in a verdict', () => {
    const { install, read, improve, verdict } = printed();
    expect(install).toMatch(new RegExp(`\\b${fact('weak-tests')} passed`));
    expect(read).toMatch(/\+ +if \(?minutes < FREE_MINUTES/);
    expect(improve).toMatch(new RegExp(`\\b${fact('strong-tests')} passed`));
    expect(verdict).toMatch(
      new RegExp(`^Escapes +${escapes(id, 'weak')} +${escapes(id, 'strong')} `, 'm'),
    );
    expect(verdict).toMatch(/^Better/m);
  });

  test("the scoped run lists the new function's escapes, and no other", () => {
    const { scoped } = printed();
    const listing = scoped!.slice(scoped!.lastIndexOf('$ node'));
    expect(listing.match(/^ *\+ /gm)).toHaveLength(fact(`${id}-new-escapes`));
    expect(listing).toContain('discounted');
    expect(listing).not.toMatch(/FREE_MINUTES|^exit|^Warning/m);
  });

  test('changes fails on the tests that the branch deleted', () => {
    expect(printed().changes).toMatch(/^exit 1$/m);
    const command = practices[id]!.commands.changes!.at(-1)!.replace('node teste-verde.mjs ', '');
    expect(jsonOf(command)).toMatchObject({
      regressions: escapes(id, 'weak') - escapes(id, 'strong'),
      newEscapes: fact(`${id}-new-escapes`),
      oldEscapes: escapes(id, 'strong'),
    });
  });

  describe('its workflow', () => {
    const { source, strongerTests, oddName, twice, testOfTwice, noMutants } = EDITS[id]!;
    const open = (files: Edits) => openPullRequest(folder, files, path());

    test('passes actionlint', () => {
      expect(lintWorkflow(practices[id]!.files[WORKFLOW]!)).toEqual([]);
    });

    test('fails on a function with no test, and names it', () => {
      expect(open({ [source]: twice })).toEqual({
        status: 1,
        summary: expect.stringContaining('twice'),
      });
    });

    test(`fails on a new file with no test, even one called ${oddName}`, () => {
      expect(open({ [oddName]: twice })).toEqual({
        status: 1,
        summary: expect.stringContaining('twice'),
      });
    });

    test('passes once it is tested, whatever else escapes in its file', () => {
      expect(open({ [source]: twice, ...testOfTwice }).status).toBe(0);
    });

    test('withholds the pass from a function that the tool cannot mutate, and names it', () => {
      expect(open({ [source]: noMutants })).toEqual({
        status: 2,
        summary: expect.stringContaining('doubled'),
      });
    });

    test('fails on a pull request that only deletes tests', () => {
      expect(open({ [strongerTests]: null })).toEqual({
        status: 1,
        summary: expect.stringContaining('minutes < FREE_MINUTES'),
      });
    });

    test('passes a change to the docs', () => {
      expect(open({ 'SPEC.en.md': '\nMore words.\n' }).status).toBe(0);
    });

    test('fails when the suite is red', () => {
      expect(
        open({ [source]: twice.replace('cents + cents', '0'), ...testOfTwice }).status,
      ).not.toBe(0);
    });
  });
}

describe.each(['en', 'pt'])('the guide in %s', (language) => {
  test.each(Object.values(practices))('shows the $label commands that are run', (practice) => {
    const shown = PAGES.flatMap((name) => commandsOn(page(language, name), practice.id));
    const blocks = Object.values({ ...practice.setup, ...practice.commands });
    expect(shown).toEqual(blocks.map((lines) => lines.join('\n')));
    const link = `a[href$="/downloads/${practice.archive}.zip"]`;
    expect(PAGES.some((name) => page(language, name).querySelector(link))).toBe(true);
  });
});

describe('the Python project, under mutmut', () => {
  const folder = join(home, practices.python!.archive);
  const path = () => join(folder, '.venv', 'bin') + delimiter + process.env.PATH;
  let printed: Record<string, string>;
  beforeAll(() => {
    printed = follow(home, 'python', { PATH: pathWithPython(process.env.PATH!) });
  });

  /** Each mutant's exit code, straight from mutmut's files. */
  function codesOf(run: string, modules = MODULES): number[] {
    return modules.flatMap((name) => {
      const meta = readFileSync(join(folder, `mutants-${run}/parking/${name}.py.meta`), 'utf8');
      return Object.values<number>(JSON.parse(meta).exit_code_by_key);
    });
  }
  const having = (codes: number[], wanted: number[]) =>
    codes.filter((code) => wanted.includes(code)).length;

  test.each(SUITES)('gives the counts of the %s suite', (suite, run) => {
    const counts = [[1, 36, -24], [0], [33]].map((wanted) => having(codesOf(run), wanted));
    expect(counts).toEqual(expectedCounts('python', suite));
    expect(codesOf(run)).toHaveLength(fact('python-mutants'));
  });

  test('has the coverage and the escapes per module that the guide tells of', () => {
    expect(printed.install).toMatch(new RegExp(`^TOTAL .* ${fact('python-coverage')}%$`, 'm'));
    for (const name of MODULES) {
      expect(having(codesOf('before', [name]), [0, 33])).toBe(fact(`python-${name}-escapes`));
    }
  });

  test("can be counted with mutmut's own output", () => {
    // By then the branch has put the weak suite back, and added a function to the fees.
    expect(printed.count).toMatch(new RegExp(`\\b${fact('python-weak-survived')} +survived`));
    expect(printed.count).toMatch(new RegExp(`\\b${fact('python-audit-escapes')} audit\\n`));
    const results = readFileSync(join(folder, 'results.txt'), 'utf8');
    expect(results.match(/discounted.*: no tests/g)).toHaveLength(fact('python-new-escapes'));
    expect(printed.count).toMatch(/^# .*: survived\n[^]*^\+ +if minutes < FREE_MINUTES:/m);
  });

  keepsItsPromises('python', () => printed, path);

  describe('the snags that the guide lists', () => {
    const TEST = 'def test_f():\n    assert f(1) == 2\n';
    const ONLY_ONCE = {
      'app/seen.py': 'SEEN = []\n',
      'test_a.py':
        'from app.a import f\nfrom app.seen import SEEN\n' +
        'def test_f():\n    SEEN.append(f(1))\n    assert SEEN == [2]\n',
    };
    const MEASURE = 'mutmut run > /dev/null && mutmut results --all true';

    /** Types lines in a tiny project, with the mutmut that the guide installed. */
    function attempt(name: string, paths: string, files: Record<string, string>, lines: string[]) {
      write(join(home, name), {
        'pyproject.toml': `[tool.mutmut]\nsource_paths = ${paths}\n`,
        'app/__init__.py': '',
        'app/a.py': 'def f(x):\n    return x + 1\n',
        ...files,
      });
      return typeLines(lines, join(home, name), { ...plainEnvironment(), PATH: path() });
    }

    test.each([
      [
        'Failed trampoline hit',
        '["src"]',
        {
          'src/a.py': 'def f(x):\n    return x + 1\n',
          'test_a.py': `from src.a import f\n${TEST}`,
        },
      ],
      [
        'ModuleNotFoundError',
        '["app/a.py"]',
        { 'app/b.py': '', 'test_a.py': `import app.b\nfrom app.a import f\n${TEST}` },
      ],
      [
        'FileNotFoundError',
        '["app"]',
        { 'data/x': '', 'test_a.py': `from app.a import f\nopen("data/x")\n${TEST}` },
      ],
      ['Failed to run clean test', '["app"]', ONLY_ONCE],
      [
        'Filtered for specific mutants, but nothing matches',
        '["app"]',
        { 'test_a.py': `from app.a import f\n${TEST}` },
        "'app.b.x*'",
      ],
    ])('%s', (message, paths, files, only = '') => {
      const name = message.replaceAll(' ', '-');
      const [output] = attempt(name, paths, files, [`! mutmut run ${only}`]);
      expect(output).toContain(message);
      expect(page('en', 'guide-troubleshooting').querySelector('main')!.textContent).toContain(
        message,
      );
    });

    /** The settings that the guide says to copy, filled in for the tiny project. */
    const settings = (...selection: string[]) =>
      blockAfter(practices.python!.files['pyproject.toml']!, 'Copy these')
        .replaceAll('parking', 'app')
        .replace('["tests"]', `[${['"tests"', ...selection].join()}]`);
    const KILLED = [': killed', ': killed'];

    test('the settings cope with coverage in addopts, and a test that passes only once', () => {
      const files = {
        'pyproject.toml': settings(),
        'pytest.ini': '[pytest]\naddopts = --cov=app --cov-fail-under=100\n',
        'app/unused.py': 'NAME = None\n',
        'app/seen.py': ONLY_ONCE['app/seen.py'],
        'tests/test_a.py': ONLY_ONCE['test_a.py'],
      };
      expect(attempt('settings', '', files, [MEASURE])[0]!.match(/: .+/g)).toEqual(KILLED);
    });

    test('slow tests, and one that fails only in the copy, can be left out', () => {
      const files = {
        'pyproject.toml': settings(settingWith('--ignore')),
        'tests/test_a.py': `from app.a import f\n${TEST}`,
        'tests/e2e/test_b.py': 'def test_slow(): assert False\n',
        'tests/test_cli.py':
          'import subprocess, sys\ndef test_name():\n' +
          '    subprocess.run([sys.executable, "-S", "app/a.py"], check=True)\n',
      };
      const [, stop] = attempt('out', '', files, ['pytest tests/test_cli.py', '! mutmut run']);
      expect(stop).toMatch(/FAILED tests\/test_cli.py::test_name[^]*failed to collect stats/);
      files['pyproject.toml'] = settings(settingWith('--ignore'), settingWith('--deselect'));
      const [, results] = attempt('out', '', files, ['rm -rf mutants', MEASURE]);
      expect(results!.match(/: .+/g)).toEqual(KILLED);
    });

    test('an edited helper leaves stale results until mutants/ is deleted', () => {
      const files = {
        'tests/helper.py': 'def check(a, b):\n    assert a == b\n',
        'tests/test_a.py':
          'from helper import check\nfrom app.a import f\ndef test_f():\n    check(f(1), 2)\n',
      };
      const weaken = "echo 'def check(a, b): pass' > tests/helper.py";
      const lines = [MEASURE, weaken, MEASURE, 'rm -rf mutants', MEASURE];
      const [first, , stale, , fresh] = attempt('stale', '["app"]', files, lines);
      expect(first).toContain('killed');
      expect(stale).toBe(first);
      expect(fresh).toBe(first!.replaceAll('killed', 'survived'));
    });
  });
});

describe('the TypeScript project, under StrykerJS', () => {
  type Report = { files: Record<string, { mutants: { status: string; replacement: string }[] }> };
  let printed: Record<string, string>;
  beforeAll(() => {
    printed = follow(home, 'typescript');
  });

  function mutantsOf(run: string, name = '') {
    const path = join(home, practices.typescript!.archive, `${run}.json`);
    const { files }: Report = JSON.parse(readFileSync(path, 'utf8'));
    return Object.keys(files).flatMap((file) => (file.includes(name) ? files[file]!.mutants : []));
  }
  const having = (mutants: { status: string }[], pattern: RegExp) =>
    mutants.filter(({ status }) => pattern.test(status)).length;

  test.each(SUITES)('gives the counts of the %s suite', (suite, run) => {
    const mutants = mutantsOf(run);
    const counts = [/Killed|Timeout/, /Survived/, /NoCoverage/].map((one) => having(mutants, one));
    expect(counts).toEqual(expectedCounts('typescript', suite));
    expect(mutants).toHaveLength(fact('typescript-mutants'));
  });

  test('has the coverage, the escapes per module and the mutant that the guide tells of', () => {
    const coverage = printed.install!.match(/^All files.*/m)![0].split('|')[4];
    expect(Number(coverage)).toBe(fact('typescript-coverage'));
    for (const name of MODULES) {
      const count = having(mutantsOf('before', name), /Survived|NoCoverage/);
      expect(count, name).toBe(fact(`typescript-${name}-escapes`));
    }
    expect(mutantsOf('before', 'fees')).toContainEqual(
      expect.objectContaining({ status: 'Survived', replacement: 'minutes < FREE_MINUTES' }),
    );
  });

  keepsItsPromises(
    'typescript',
    () => printed,
    () => process.env.PATH!,
  );

  test('the command runner finds the escape that the guide tells of', () => {
    const folder = join(home, practices.typescript!.archive);
    const changes = ['"testRunner": "command"', '"plugins": []', '"commandRunner"'].map(
      settingWith,
    );
    const settings = {
      ...JSON.parse(practices.typescript!.files['stryker.config.json']!),
      ...JSON.parse(`{${changes.join().replace('node --test', 'vitest run')}}`),
      mutate: ['src/fees.ts:8-8'],
    };
    write(folder, { 'command.json': JSON.stringify(settings) });
    typeLines(
      ['npx stryker run command.json', 'mv reports/mutation/mutation.json run.json'],
      folder,
    );
    const survivors = mutantsOf('run').filter(({ status }) => status === 'Survived');
    expect(survivors.map(({ replacement }) => replacement)).toContain('minutes < FREE_MINUTES');
    expect(having(mutantsOf('run'), /Killed/)).toBeGreaterThan(0);
  });

  test('the slow tests can be left out', () => {
    const folder = join(home, practices.typescript!.archive);
    const settings = JSON.parse(practices.typescript!.files['stryker.config.json']!);
    write(folder, {
      'slow.json': JSON.stringify({
        ...settings,
        ...JSON.parse(`{${settingWith('ignorePatterns')}}`),
      }),
      'tests/e2e/red.test.ts': "import { test } from 'vitest';\ntest('slow', () => { throw 1; });",
    });
    const lines = ['! npx stryker run --dryRunOnly', 'npx stryker run slow.json --dryRunOnly'];
    const [withThem, without] = typeLines(lines, folder);
    expect(withThem).toContain('There were failed tests in the initial test run');
    expect(without).toContain('Initial test run succeeded');
  });
});

test('without a usable Python, the set-up fetches one or says what to install', () => {
  expect(pathWithPython(home, () => '/python')).toBe(join('/python', 'bin') + delimiter + home);
  expect(() => pathWithPython(home, () => undefined)).toThrow(/needs Python 3\.10 or later/);
});
