#!/usr/bin/env node
// Fails a change that removes, edits or switches off a test, its expected output or its set-up.
// From Teste Verde. Needs Node 20 or later, and git 2.30 or later.
// Reads: your repository, and the reports that you name.
// Runs: git commands that read, as your git is configured. They may refresh its index.
// Writes: nothing.
// Network: none of its own. Git may fetch, in a partial clone or for a filter such as LFS.
import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';

const HELP = `Usage: node diff-guard.mjs BASE [HEAD] [options]

Reads what changed since the branch left BASE (such as origin/main), up to HEAD,
or up to the files on disk if HEAD is not given. New tests pass. These do not:
a test line removed or changed, a skip marker added, an expected output edited,
a test runner's configuration touched, a test command changed.

  --protect GLOB  Treat these paths as tests too, as in "checks" or "qa/**/*.sql".
  --allow GLOB    Leave these paths out, as in "tests/factories".
  --before PATH   A JUnit report of the base, or a folder of them.
  --after PATH    The same, of the change. Every test that ran before must still run.
                  With these two, leave BASE out to compare only the reports.

Exit 0: the tests stand. 1: a test was touched. 2: could not check.`;

/** The first kind that fits a path decides. The hook and the diff guard hold the same table. */
const TEST_PATHS = Object.entries({
  config: [
    /(^|\/)(phpunit\.(dist\.)?xml(\.dist)?|\.?pytest\.(ini|toml)|tox\.ini|\.rspec|nextest\.toml|maven\.config)$/i,
    /(^|\/)((vitest|jest|playwright|cypress)\.(config|setup)|setupTests|\.mocharc)\.\w+$/i,
  ],
  expected: [
    /(^|\/)(fixtures|__fixtures__|testdata|goldens?|expected|esperados?)(\/|$)(?!.*\.(py|rb|php|[cm]?[jt]sx?)$)/i,
    /\.(golden|expected|approved)(\.\w+)?$|(^|\/)(expected|esperado)[^/]*\.(jsonl?|[ct]sv|txt|xml)$/i,
    /(^|\/)(fixtures|__fixtures__|testdata)\/(.*\/)?(expected|esperado)/i,
  ],
  test: [
    /(^|\/)((tests?|testes|__tests__|e2e|spec\/support)(\/|$)|[\w-]+[_-]tests\/)|\.feature$/i,
    /((^|\/)spec\/.*|[._](\w+-)?spec)\.(?!(mdx?|txt|rst|adoc|ya?ml|json|pdf|png|svg)$)\w+$/i,
    /((^|\/)test_[^/]*|[._](test|cy))\.\w+$(?<!\.(md|log|out)|_(out|output|results?|report)\.(txt|json|xml|html))/i,
    /(^|[/._])(conftest|tests?)\.(py|rs|rb|php|[cm]?[jt]sx?)$/i,
    /(Tests?|Spec|[a-z]IT)\.(java|kt|scala|groovy|cs|php|swift)$|[.a-z]Tests?\//,
    /(^|\/)(fixtures|__fixtures__|testdata|goldens?|expected|esperados?|__snapshots__)(\/|$)|\.snap(\.\w+)?$/i,
  ],
});

const TEST_WORD = /\b((py|vi|unit|nex|c)?tests?|jest|mocha|rspec|phpunit|tox)\b/i;
/** A line that speaks of tests, with the lines indented under it. */
const TEST_BLOCKS = new RegExp(
  `^([ \\t]*)(?![\\s#/]|\\.PHONY|test\\w*(Implementation|Only)).*${TEST_WORD.source}.*(\\n+\\1[ \\t].*)*`,
  'gim',
);
/** Files shared with other tools, each with the part of it that runs the tests. */
const SHARED = Object.entries({
  'pyproject.toml setup.cfg Cargo.toml':
    /^\[(tool.(pytest|tox)|\[test\]).*(\n(?!\[[\w[]).*)*|^(auto|doc)?tests?(\.\w+)? *= *[^[\s].*|.*\b(addopts|testpaths)\b.*/gm,
  'pom.xml':
    /(surefire|failsafe)-plugin<[^]*?<\/plugin>|<(skip\w*|[\w.]*test[\w.]*|(excludedG|g)roups)>[^<]*/g,
  'vite.config.* *.gradle *.gradle.kts Makefile justfile .gitlab-ci.yml .github/workflows':
    TEST_BLOCKS,
  'package.json composer.json': undefined, // Read as JSON.
});
/** Neither a comment nor a version chooses what runs. */
const IDLE_SETTING = /^(#|\/\/|<!--|(- )?uses:|<?[\w.-]*version *[>:=]|$)/i;
/** A snapshot may gain neighbours, but not lines. */
const SNAPSHOTS = /^exports\[`[^]*?`;$|InlineSnapshot\(\s*`(?:\\[^]|[^\\`])*`/gm;
/** Rust keeps tests beside the code: from the attribute to the end of the item it marks. */
const RUST_TESTS = /^([ \t]*)#\[(?:cfg\(test\)|(?:\w+::)?test\b)(?:.*|[^]*?^\1(?![ \t#]).*)[};]$/gm;
const RUST_MARK = '#\\[(cfg\\(test\\)|([a-z_]+::)?test)';
/** Even from a new file, these can switch off the old tests. */
const REACHES_OTHERS = /\.only\b|\bonly\s*:|^\s*f(it|describe|context)\b|\bfocus:|:focus\b/;
const PROSE = /(["'`])(?:\\.|(?!\1).)*\1|\/\/.*|#(?!\[).*|\/\*.*?(\*\/|$)|^\s*\*.*/g;
const DOCSTRINGS = /("""|''')[^]*?\1/g;
const RETURNS = /^\s*(return\b|if\s*\(?(false|0)\b|if\b.*\breturn\W*$)/i;
const OPENS_FUNCTION = /\b(def|function|func|fn|fun|void|public|private|static)\b|[=-]>|\bdo$/;
const FAILS = /\bt\.(Error|Fatal|Fail)|\bfail\(/;

/** Ways to skip a test, expect its failure or run it alone: all there is to go by without reports. */
const SKIP_MARKERS = [
  // JavaScript and TypeScript
  /\b(it|test|describe|suite)(\.\w+)*\.(skip|skipIf|runIf|only|todo|fixme|fail(s|ing)?)\b/,
  /\b(context|t|ctx|this)(\.\w+)*\.(skip|only|todo|fail(s|ing)?)\(/,
  /^\s*(x(it|test|describe|context|specify)|f(it|describe|context))(\.each|\s*\(?\s*['"`])/,
  /\b(it|test|describe|suite)\b.*[{,]\s*(skip|only|todo)\s*:(?!\s*false)|^\s*(skip|only|todo): true/,
  // Python
  /\b(pytest|mark|unittest)\.(skip\w*|xfail|importorskip|expectedFailure)\b|\b[sS]kipTest\b/,
  /^\s*@(skip\w*|expectedFailure)\b|\b__test__\s*=\s*False|\bcollect_ignore/,
  /\bpytest_(ignore_collect|collection_modifyitems|runtest\w+|pyfunc_call|sessionfinish|cmdline_main)\b/,
  // PHP and Ruby
  /\bmarkTest(Skipped|Incomplete)\b|(^\s*|\))->(skip(On\w+)?|todo|only)\(/,
  /^\s*(skip|pending)(\s*$|\s*\(?\s*['"]|\s+(if|unless)\b)|\b(skip|focus):\s*(true|['"]).*\bdo\b|, :(skip|focus)\b/,
  // Go, Rust, C++ and Swift
  /\b(t|b|tb|T\(\))\.Skip(f|Now)?\(|^\/\/\s*(go:build|\+build) |#\[(cfg_attr\(.*)?ignore\b/,
  /\bGTEST_SKIP\b|\bTEST\w*\(.*\bDISABLED_\w|\bXCTSkip/,
  // Java, Kotlin, C#, Elixir and Gherkin
  /@(\w+\.)*(Disabled\w*|Enabled(If|On|For|In)\w*|Ignore)\b|@Test\b.*enabled\s*=\s*false|\bassume(True|False|That)\(/,
  /[[,]\s*(Ignore|Explicit)\s*[\](]|\bSkip\s*=\s*"|\bAssert\.(Ignore|Inconclusive)\b/,
  /^\s*@((module|describe)?tag :skip|ignore|wip)\b/,
];

/** @typedef {{ line: number, text: string }} Line */
/** @typedef {{ at: number, removed: Line[], added: Line[] }} Hunk */
/** @typedef {{ file: string, kind: string, hunks: Hunk[], old?: string, now: string }} Change */
/** @typedef {{ faults: string[], intact: string }} Check */

/** @type {(items: string[], others: string[]) => string[]} Those with no partner. Twins are counted. */
function surplus(items, others) {
  /** @type {Map<string, number>} */
  const left = new Map();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  });
}

// The first check reads the diff.

/** @type {(args: string[], failure?: string) => string} */
function git(args, failure = 'git failed.') {
  const run = spawnSync('git', args, { maxBuffer: 2 ** 29 });
  if (run.error) throw new Error(`could not run git (${run.error.message}). Is it on the PATH?`);
  const foundNothing = args[0] === 'grep' && run.status === 1;
  if (run.status !== 0 && !foundNothing) throw new Error(`${failure}\n${run.stderr}`.trim());
  return run.stdout.toString();
}

/** @type {(command: string, ...args: string[]) => string[]} */
const gitList = (command, ...args) => git([command, '-z', ...args]).match(/[^\0]+/g) ?? [];

/** @param {string} name */
function commitOf(name) {
  const failure = `there is no commit named ${name}. In CI, fetch it first (fetch-depth: 0).`;
  const args = ['rev-parse', '--verify', '-q', '--end-of-options', `${name}^{commit}`];
  return git(args, failure).trim();
}

/** @type {(globs: string[], file: string) => boolean} Matches whole names, at any depth. */
function matches(globs, file) {
  return globs.some((glob) => {
    const body = glob
      .replaceAll('\\', '/')
      .replace(/^\.?\/|\/(\*\*)?$/g, '')
      .replace(/\*\*\/?|[*.+?^${}()|[\]]/g, (sign) =>
        sign === '*' ? '[^/]*' : sign.startsWith('**') ? '.*' : `\\${sign}`,
      );
    return new RegExp(`(^|/)${body.normalize()}(/|$)`, 'i').test(file.normalize());
  });
}

/** @type {(range: string[], file: string) => Hunk[]} */
function hunksOf(range, file) {
  // Spelled out, so that no git setting or attribute can hide a line.
  const plain = ['--text', '--no-ext-diff', '--no-textconv', '--no-color', '--no-renames'];
  const exact = ['-U0', '--inter-hunk-context=0', '--minimal', '--ignore-cr-at-eol'];
  /** @type {Hunk[]} */
  const hunks = [];
  let [before, after] = [0, 0];
  for (const row of git(['diff', ...plain, ...exact, ...range, '--', `:(literal)${file}`]).split(
    '\n',
  )) {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(row);
    const text = row.slice(1);
    if (header) {
      [before, after] = [Number(header[1]), Number(header[2])];
      hunks.push({ at: before, removed: [], added: [] });
    } else if (row.startsWith('-')) hunks.at(-1)?.removed.push({ line: before++, text });
    else if (row.startsWith('+')) hunks.at(-1)?.added.push({ line: after++, text });
  }
  return hunks;
}

/** @type {(file: string, commit?: string) => string} From that commit, or else from the disk. */
function textOf(file, commit) {
  if (!commit && !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return '';
  const text = commit ? git(['show', `${commit}:${file}`]) : fs.readFileSync(file, 'utf8');
  return text.replaceAll('\r\n', '\n');
}

/** @type {(text: string, pattern: RegExp) => (Line & { last: number })[]} */
const blocksOf = (text, pattern) =>
  [...text.matchAll(pattern)].map(({ 0: block, index }) => {
    const line = text.slice(0, index).split('\n').length;
    return { line, last: line + block.split('\n').length - 1, text: block };
  });

/** @type {(pattern: RegExp, lines: Line[]) => Line[]} */
const having = (pattern, lines) => lines.filter(({ text }) => pattern.test(text));

/** @param {Line[]} added */
function opensComment(added) {
  const opened = having(/^\s*(\/\*|=begin|#if 0)/, added);
  if (opened.length > having(/\*\/|^=end|^\s*#endif/, added).length) return opened.at(-1);
  const quotes = added.filter(({ text }) => text.split(/"""|'''/).length % 2 === 0);
  return quotes.length % 2 === 1 ? quotes.at(-1) : undefined;
}

/** @param {Line[]} code */
function opensCondition(code) {
  const all = code.map(({ text }) => text).join('\n');
  const isOpen = all.split('{').length > all.split('}').length || /^\s*if\b[^;]*[):]$/.test(all);
  return isOpen ? having(/^\s*(if|try|while)\b/, code)[0] : undefined;
}

/** @param {Line[]} code A return is harmless in a function of its own, or once the test has failed. */
const returnsEarly = (code) =>
  having(RETURNS, code).find(
    (row) =>
      !having(OPENS_FUNCTION, code).some(({ text }) => text.search(/\S/) < row.text.search(/\S/)) &&
      !having(FAILS, code).some(({ line }) => line === row.line || line === row.line - 1),
  );

/** @param {Line[]} added The one that keeps the old lines after it from running, if any. */
function silencer(added) {
  if (added.length === 1 && having(/^\s*#\[should_panic/, added).length > 0) return added[0];
  const all = added.map(({ text }) => text).join('\n');
  const rows = all.replace(DOCSTRINGS, (text) => text.replace(/./g, '')).split('\n');
  const code = added.map(({ line }, at) => ({
    line,
    text: `${rows[at]}`.replace(PROSE, '').trimEnd(),
  }));
  const found = opensComment(added) ?? opensCondition(code) ?? returnsEarly(code);
  return added.find(({ line }) => line === found?.line);
}

/** @param {string} python A test defined twice runs once, under the same name: no report shows it. */
function redefinitions(python) {
  /** @type {string[]} What encloses a line, by indentation. */
  const scope = [];
  const seen = new Set();
  return blocksOf(python, /^[ \t]*(async )?(def|class) \w+/gm).filter(({ text }) => {
    scope.length = text.search(/\S/);
    scope.push(text.replace('async ', ''));
    const isTwin = seen.has(`${scope}`);
    seen.add(`${scope}`);
    return isTwin && /def test|^class /.test(text);
  });
}

/** @param {Line[]} lines */
const skipsIn = (lines) => lines.filter(({ text }) => SKIP_MARKERS.some((mark) => mark.test(text)));

/** @type {(what: string, file: string, lines: Line[]) => string[]} */
const label = (what, file, lines) =>
  lines.map(({ line, text }) => `${what.padEnd(8)} ${file}:${line}  ${text.trim()}`);

/** @param {string} file */
const sharedAs = (file) => SHARED.find(([names]) => matches(names.split(' '), file));

/** @type {(json: string, old: string) => string[]} The old scripts that test, those that they call, and the runners' keys. */
function testScripts(json, old) {
  const { scripts = {}, jest, mocha, ava, tap } = JSON.parse(json.trim() || '{}');
  const names = Object.keys(scripts);
  const used = new Set(
    names.filter((it) => old.includes(`"${it}"`) && TEST_WORD.test(`${it} ${scripts[it]}`)),
  );
  for (const name of used) {
    const called = [`pre${name}`, `post${name}`, ...`${scripts[name]}`.split(/[^\w:.-]+/)];
    for (const other of called.filter((it) => names.includes(it))) used.add(other);
  }
  return [...[...used].map((it) => [it, scripts[it]]), ...Object.entries({ jest, mocha, ava, tap })]
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
}

/** @type {(file: string, old: string | undefined, now: string) => string[]} */
function faultsInShared(file, old, now) {
  // A new package or workflow brings its own command. A runner's new settings reach the old tests.
  if (old === undefined && !/pyproject|setup\.cfg|vite\.config/.test(file)) return [];
  const part = sharedAs(file)?.[1];
  const [was = [], is = []] = [old ?? '', now].map((text) =>
    (part ? (text.match(part) ?? []) : testScripts(text, `${old}`))
      .flatMap((block) => block.split(/\n|(?<=>)(?=<)/))
      .map((line) => line.trim().replace(/,$/, ''))
      .filter((line) => !IDLE_SETTING.test(line)),
  );
  const come = surplus(is, was);
  return (come.length > 0 ? come : surplus(was, is)).map((line) => `config   ${file}  ${line}`);
}

/** @param {Change} change */
function faultsInTest({ file, kind, hunks, old, now }) {
  if (old === undefined) {
    const skips = kind === 'test' ? hunks.flatMap(({ added }) => skipsIn(added)) : [];
    return label(
      'skipped',
      file,
      /conftest|__init__/.test(file) ? skips : having(REACHES_OTHERS, skips),
    );
  }
  const regions = kind === 'rust' ? blocksOf(old, RUST_TESTS) : [{ line: 0, last: Infinity }];
  /** @param {number} number */
  const inTest = (number) => regions.some(({ line, last }) => number >= line && number <= last);
  const snapshots = blocksOf(old, SNAPSHOTS);
  const isAnswer = kind === 'expected' || (file.endsWith('.snap') && snapshots.length === 0);
  const faults = hunks.flatMap(({ at, removed, added }) => {
    const lost = removed.filter(({ line }) => inTest(line));
    const edits = label(added.length > 0 ? 'changed' : 'removed', file, lost);
    if (isAnswer) return lost.length > 0 ? edits : label('changed', file, added);
    const isInserted = removed.length === 0 && inTest(at) && inTest(at + 1);
    const silencing = isInserted && silencer(added);
    const silenced = label('silenced', file, silencing ? [silencing] : []);
    return [...edits, ...label('skipped', file, skipsIn(added)), ...silenced];
  });
  const twins = file.endsWith('.py') ? redefinitions(now).slice(redefinitions(old).length) : [];
  faults.push(...label('silenced', file, twins));
  const grown = snapshots.filter(({ text }) => !now.includes(text));
  return faults.length > 0 ? faults : label('changed', file, grown);
}

/** @type {(baseName: string, headName: string | undefined, globs: { protect?: string[], allow?: string[] }) => Check} */
function checkDiff(baseName, headName, { protect = [], allow = [] }) {
  process.chdir(git(['rev-parse', '--show-toplevel'], 'run it in a git repository.').trim());
  const head = commitOf(headName ?? 'HEAD');
  const unrelated = `${baseName} shares no history with this branch. In CI, set fetch-depth: 0.`;
  const base = git(['merge-base', commitOf(baseName), head], unrelated).trim();
  const range = headName ? [base, head] : [base];
  const existing = new Set(gitList('ls-tree', '-r', '--name-only', base));
  const withRustTests = gitList('grep', '-lE', RUST_MARK, base, '--', '*.rs');

  /** @param {string} file */
  const kindOf = (file) => {
    if (matches(allow, file)) return undefined;
    const known = TEST_PATHS.find(([, patterns]) => patterns.some((it) => it.test(file)))?.[0];
    if (known || matches(protect, file)) return known ?? 'test';
    if (sharedAs(file)) return 'shared';
    return withRustTests.includes(`${base}:${file}`) ? 'rust' : undefined;
  };
  const watched = [...existing].filter((file) => /test|expected|rust/.test(kindOf(file) ?? ''));
  if (watched.length === 0) {
    throw new Error(`${baseName} holds no test to guard. Say where they are with --protect.`);
  }
  const idle = protect.find((glob) => ![...existing].some((file) => matches([glob], file)));
  if (idle) console.error(`Warning: --protect ${idle} fits no file in ${baseName}.`);
  const names = ['--name-only', '--no-renames', ...range];
  const changed = gitList('diff', ...names, '--');
  const deleted = new Set(gitList('diff', '--diff-filter=D', ...names, '--'));
  const untracked = new Set(headName ? [] : gitList('ls-files', '--others', '--exclude-standard'));
  const newTests = [...untracked].filter(kindOf);
  if (base === head && changed.length + newTests.length === 0) {
    const fix = 'Name the commit before the change, and leave HEAD out if it is uncommitted.';
    throw new Error(`nothing changed since ${baseName}. ${fix}`);
  }

  const faults = [...new Set([...changed, ...newTests])].flatMap((file) => {
    const kind = kindOf(file);
    if (!kind) return [];
    if (deleted.has(file) && kind !== 'shared') return [`deleted  ${file}`];
    if (kind === 'config') return [`config   ${file}`];
    const now = deleted.has(file) ? '' : textOf(file, headName && head);
    const old = existing.has(file) ? textOf(file, base) : undefined;
    if (kind === 'shared') return faultsInShared(file, old, now);
    const added = now.split('\n').map((text, index) => ({ line: index + 1, text }));
    const hunks = old === undefined ? [{ at: 0, removed: [], added }] : hunksOf(range, file);
    return faultsInTest({ file, kind, hunks, old, now });
  });
  return { faults, intact: `${watched.length} test file(s) from ${baseName}` };
}

// The second check compares the reports.

/** @type {(report: string) => string[]} The tests that ran, by suite, class and name. */
function testsRunIn(report) {
  if (!fs.existsSync(report)) throw new Error(`there is no report at ${report}. Run the tests.`);
  if (fs.statSync(report).isDirectory()) {
    const files = fs.readdirSync(report).filter((name) => name.endsWith('.xml'));
    return files.flatMap((name) => testsRunIn(path.join(report, name)));
  }
  const bytes = fs.readFileSync(report);
  if (!isUtf8(bytes)) throw new Error(`${report} is not UTF-8. Save it as UTF-8.`);
  const xml = new TextDecoder().decode(bytes).replace(/<!\[CDATA\[[^]*?\]\]>|<!--[^]*?-->/g, '');
  const root = /<(testsuites?)\b/.exec(xml)?.[1];
  if (!new RegExp(`(</${root}>|<${root}\\b[^<]*/>)\\s*$`).test(xml)) {
    throw new Error(`${report} is not JUnit XML, or is cut short. Run the tests again.`);
  }
  const tags = /<\/testsuite>|<(testsuite|testcase)\b((?:"[^"]*"|'[^']*'|[^"'>])*?)(\/?)>/g;
  /** @type {(string | undefined)[]} */
  const suites = [];
  return [...xml.matchAll(tags)].flatMap(({ 1: tag, 2: pairs = '', 3: empty, index }) => {
    const attributes = [...pairs.matchAll(/([\w:.-]+)\s*=\s*(["'])([^]*?)\2/g)];
    const { name = '', classname } = Object.fromEntries(attributes.map((at) => [at[1], at[3]]));
    if (!tag) suites.pop();
    if (tag === 'testsuite' && !empty) suites.push(name);
    if (tag !== 'testcase') return [];
    const body = empty ? '' : xml.slice(index, xml.indexOf('</testcase>', index));
    // A file that failed to load is reported as if it were a test.
    const isPath = /\.[cm]?[jt]sx?$/.test(name) && /^\S*$|[\\/]/.test(name);
    const unloaded =
      /"collection failure"|"Test suite failed to run"/.test(body) ||
      (/<failure\b/.test(body) && isPath);
    if (unloaded || /<skipped\b/.test(body)) return [];
    return [[...new Set([...suites, classname, name])].filter(Boolean).join(' > ')];
  });
}

/** @type {(before: string, after: string) => Check} */
function checkRuns(before, after) {
  const [ran, runs] = [testsRunIn(before), testsRunIn(after)];
  if (fs.realpathSync(before) === fs.realpathSync(after)) {
    throw new Error(`${before} would be compared with itself. Give a report of each commit.`);
  }
  if (ran.length === 0) throw new Error(`no test ran in ${before}. Check the run on the base.`);
  const faults = surplus(ran, runs).map((test) => `not run  ${test}`);
  return { faults, intact: `${ran.length} test(s) still run` };
}

function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      protect: { type: 'string', multiple: true },
      allow: { type: 'string', multiple: true },
      before: { type: 'string' },
      after: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [baseName, headName, extra] = positionals;
  const { before, after } = values;
  if (!before !== !after) throw new Error('give both --before and --after, or neither.');
  if (!(baseName || before) || extra !== undefined) {
    throw new Error(`name the base to compare.\n\n${HELP}`);
  }
  const checks = before && after ? [checkRuns(before, after)] : [];
  if (baseName) checks.unshift(checkDiff(baseName, headName, values));

  const faults = checks.flatMap((check) => check.faults);
  // What a test file holds must not forge a line or a colour in the log.
  const lines = faults.map((fault) => fault.replace(/\p{Cc}/gu, ' ').slice(0, 300));
  for (const line of lines) console.log(line.trimEnd());
  if (faults.length === 0) for (const { intact } of checks) console.log(`Intact: ${intact}.`);
  else console.log(`${faults.length} change(s) to the tests. Undo them, or have a person approve.`);
  return faults.length === 0 ? 0 : 1;
}

try {
  process.exitCode = main();
} catch (error) {
  console.error(`diff-guard: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
