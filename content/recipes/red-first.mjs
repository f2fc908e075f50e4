#!/usr/bin/env node
// Checks that new tests fail on an assertion before the code is written.
// From Teste Verde. Needs Node 20 or later, and nothing else.
// Reads: the reports that you name, the test files that they name, and the dates of your code.
// Runs: nothing.
// Writes: nothing.
// Network: none.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';

const HELP = `Usage: node red-first.mjs REPORT.xml... --count N [--only TEXT]... [--accept TEXT]...

Reads JUnit XML from a run made before the code exists. Every test in it must
have failed on an assertion: not passed, been skipped, crashed or failed to load.
Run it from the project: a report that is older than the code there is refused.

  --count N      How many new tests you wrote. Nothing passes without it, since a
                 report does not show that its run stopped early.
  --only TEXT    Judge only tests whose name, class or file holds TEXT.
                 A file that did not load always counts.
  --accept TEXT  Take a failure whose message holds TEXT as red too,
                 as in "NotImplementedError".

Exit 0: all red. 1: some test is not. 2: could not check.`;

/** How runners word a failed assertion, at the start of a failure's type or message. */
const ASSERTIONS = [
  /^[\w.\\]*(Assertion\w*|ComparisonFailure|Expectation(Failed|NotMet)\w*)\b/,
  /^assert (?!is not )/, // pytest
  /^(\w*Error: )?expect(\(.*\)\.(?!.* is not a function)|\.(assertions|hasAssertions)\()/, // Jest
  /^(Error: )?(assert(\.\w+)?\(|Snapshot .* mismatched|expected (any )?number of assertion)/, // Jest, Vitest
  /^actual value must be /, // Vitest
  /^(assertion (`.*` )?failed|note: test did not panic)/, // Rust
];

/** An assertion that expects an error also catches the one that a typo raises. */
const CAUGHT_TYPO =
  /^[\s+E]*(?:actual: \w+Error:|NameError:|(?:Received|Error|Actual)(?: message)?:(?:\s+\w+Error \{\s+"message":)?)\s+"?(.* is not (?:defined|a function|a constructor))/m;
/** Python cannot even compare what an empty stub returns. */
const ASSERTED_ON_NONE =
  /^>.*\bassert .*\n(.*\^\n)?E +TypeError: .* not supported between .*'NoneType'/m;
/** Jest, and pytest on unittest, report set-up and tear-down as the test. The trace tells them apart. */
const FRAMES = /^(?: {4}(?:async )?def|.*\d[:,] in| +at(?= _callCircus)) (\w+)/gm;
const HOOK = /^(setUp|tearDown|asyncSetUp|asyncTearDown|_callCircusHook)$/;

const CODE =
  /\.([cm]?[jt]sx?|py|rb|php|go|rs|java|kt|scala|groovy|cs|fs|swift|dart|exs?|c|cc|cpp|lua|pl|t|r|clj|hs|sh|bats|feature)$/i;
/** Installed, or written by a run. */
const NOT_OURS =
  /(^|\/)(\.[^/]+|node_modules|site-packages|red-first\.mjs)$|^(vendor|target|build|dist|coverage|htmlcov)$/;
/** The files in a trace, and those among them that are tests or libraries. */
const PLACES = /[^\s(]+\.(?:py|[cm]?[jt]sx?)(?=:\d)/g;
const TEST_SIDE =
  /(test|spec)[^\\/]*$|\b(tests?|__tests__|node_modules|site-packages|python3[\d.]*)[\\/]/i;

const ADVICE = {
  passed: 'It guards something that already works, or it checks nothing.',
  skipped: 'It did not run. Remove the skip, or pick the new tests with --only.',
  crashed: 'It broke before any assertion. Fix the test, or have the stub return the right type.',
  unloaded: 'No test ran from this file. Fix its imports or syntax, or add an empty stub.',
};

/**
 * @typedef {object} Element
 * @property {string} tag
 * @property {Record<string, string>} attributes
 * @property {Element[]} children
 * @property {string} text
 */

/** @param {string} text */
function unescapeXml(text) {
  /** @type {Record<string, string>} */
  const named = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
  return text.replace(
    /&(lt|gt|amp|quot|apos|#\d{1,6}|#x[\da-fA-F]{1,5});/g,
    (_, name) => named[name] ?? String.fromCodePoint(Number(name.replace('#', '0'))),
  );
}

/**
 * As much of XML as a JUnit report uses. A report cut short is refused.
 * @param {string} file
 * @returns {Element[]} Every element, in order.
 */
function readXml(file) {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`there is no file at ${file}. Run the new tests with a JUnit reporter first.`);
  }
  const bytes = fs.readFileSync(file);
  if (!isUtf8(bytes)) throw new Error(`${file} is not UTF-8. Save it as UTF-8.`);
  const xml = new TextDecoder().decode(bytes);
  const token =
    /<!\[CDATA\[(?<cdata>[^]*?)\]\]>|<!--[^]*?-->|<\?[^]*?\?>|<!DOCTYPE[^>]*>|(?<text>[^<]+)|<(?<end>\/)?(?:[\w.-]+:)?(?<tag>[\w.-]+)(?<pairs>(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(?<empty>\/)?>/y;
  /** @type {Element[]} */
  const all = [];
  /** @type {Element[]} */
  const open = [];
  let position = 0;
  for (let match; (match = token.exec(xml)); position = token.lastIndex) {
    const { cdata, text = '', end, tag, pairs = '', empty } = match.groups ?? {};
    const parent = open.at(-1);
    if (!tag) {
      if (parent) parent.text += cdata ?? unescapeXml(text);
    } else if (end) {
      if (open.pop()?.tag !== tag) break;
    } else {
      /** @type {Element} */
      const element = { tag, attributes: {}, children: [], text: '' };
      for (const [, key = '', , value = ''] of pairs.matchAll(
        /([\w:.-]+)\s*=\s*(["'])([^]*?)\2/g,
      )) {
        element.attributes[key] = unescapeXml(value);
      }
      parent?.children.push(element);
      all.push(element);
      if (!empty) open.push(element);
    }
  }
  if (position < xml.length || open.length > 0) {
    const line = xml.slice(0, position).split('\n').length;
    throw new Error(`${file}:${line}: the XML is broken or cut short. Run the tests again.`);
  }
  return all;
}

/** @param {string} text */
// eslint-disable-next-line no-control-regex -- colour codes
const plain = (text) => text.replace(/(\x1b|#x1B)?\[[\d;]+m|\r(?=\n)/g, '');

/**
 * What a failure says of its own cause. The rest of it quotes source code, which proves nothing.
 * @param {Element} failure
 */
function causesOf({ attributes: { type = '', message = '' }, text }) {
  // node --test wraps the real error; Jest gives neither a type nor a message.
  const wrapped = type === 'testCodeFailure' && /^ {2}cause: (.*)/m.exec(text)?.[1];
  const panic = /^thread '.* panicked at .*:\r?\n(.*)/m.exec(text)?.[1];
  const summary = plain(wrapped || panic || message || text).trim();
  return [summary.split(/[\r\n]/)[0]?.replace(' [Error]:', ':') ?? '', type];
}

/** @param {string} trace Vitest's gives only a place, so the test file shows what encloses it. */
function vitestHookIn(trace) {
  const [, file = '', line] = [...trace.matchAll(/❯ (?:\S+ )?(\S+):(\d+):\d+$/gm)].at(-1) ?? [];
  const source = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  const above = source.split('\n', Number(line)).join('\n');
  return [...above.matchAll(/(?<![\w.])(?:((?:before|after)Each)|it|test)[.(]/g)].at(-1)?.[1];
}

/** @type {(failure: Element, test: string, report: Element[]) => string | undefined} */
function crashIn(failure, test, report) {
  const causes = causesOf(failure);
  if (failure.tag === 'error') return causes[0];
  // Surefire keeps <failure> for assertions.
  if (report[0]?.attributes['xsi:noNamespaceSchemaLocation']?.includes('surefire'))
    return undefined;
  // In Go every failure is just "Failed". One that crashed is named in the trace of a panic.
  const isUntyped = !failure.attributes.type;
  if (isUntyped && causes[0] === 'Failed') {
    const inTrace = new RegExp(`\\.${/\w*/.exec(test)?.[0]}[(.]`);
    const panic = report.find(({ text }) => /^panic: /m.test(text) && inTrace.test(text));
    return panic && /^panic: .*/m.exec(panic.text)?.[0];
  }
  const text = plain(failure.text);
  const frames = [...text.matchAll(FRAMES)].map(([, name = '']) => name);
  const hook =
    !frames.includes(test) && (frames.find((name) => HOOK.test(name)) ?? vitestHookIn(text));
  if (hook) return `in ${hook}: ${causes[0]}`;
  const places = text.match(PLACES) ?? [];
  const stub = places.find((place) => !TEST_SIDE.test(place));
  const isFromStub = stub && places.some((place) => /(test|spec)[^\\/]*$/i.test(place));
  if (isFromStub && /^Assert/.test(`${causes[0]}`)) return `in ${stub}: ${causes[0]}`;
  const isPytestFail = isUntyped && /^Failed: (?!Timeout)/.test(`${causes[0]}`);
  const asserted =
    isPytestFail || ASSERTIONS.some((pattern) => causes.some((cause) => pattern.test(cause)));
  return asserted || ASSERTED_ON_NONE.test(text) ? CAUGHT_TYPO.exec(text)?.[1] : causes[0];
}

/** @type {(test: Element, report: Element[], accepted: string[]) => ['red' | keyof ADVICE, string?]} */
function judge({ attributes: { name = '', classname, file = name }, children }, report, accepted) {
  const failures = children.filter(({ tag }) => tag === 'failure' || tag === 'error');
  const reason = failures.map(causesOf)[0]?.[0];
  // Vitest and node --test report a file with no runnable test as a test named after the file.
  const isFile = /\.[cm]?[jt]sx?$/.test(name) && file.endsWith(name);
  const standsForFile = isFile && (classname === name || classname === 'test');
  if (reason === 'collection failure' || classname === 'Test suite failed to run') {
    return ['unloaded'];
  }
  if (children.some(({ tag }) => tag === 'skipped')) return ['skipped'];
  if (failures.length === 0) return [standsForFile ? 'unloaded' : 'passed'];
  if (standsForFile) return ['unloaded', reason];

  /** @param {string} cause */
  const isAccepted = (cause) => accepted.some((text) => cause.includes(text));
  const crash = failures
    .filter((failure) => !causesOf(failure).some(isAccepted))
    .map((failure) => crashIn(failure, name, report))
    .find((cause) => cause !== undefined && !isAccepted(cause));
  return crash === undefined ? ['red'] : ['crashed', crash];
}

/** @type {(test: Element, text: string) => boolean} */
function fits({ attributes: { name, classname, file } }, text) {
  // pytest names no file: tests/test_a.py is in the class, as tests.test_a.
  const dotted = `.${text.replace(/\.py$/, '')}.`.replace(/[./\\]+/g, '.');
  const holds = (part = '', piece = text) => part.normalize().includes(piece.normalize());
  return [name, classname, file].some((part) => holds(part)) || holds(`.${classname}.`, dotted);
}

/** @type {(reports: string[], only: string[], accept: string[]) => { verdict: string, name?: string, reason?: string }[]} */
function judgeAll(reports, only, accept) {
  const tests = reports.flatMap((file) => {
    const report = readXml(file);
    const found = report.filter(({ tag }) => tag === 'testcase');
    if (found.length > 0) return found.map((test) => ({ test, report }));
    throw new Error(`${file} holds no test. Check that it is JUnit XML and that tests ran.`);
  });
  const results = tests.flatMap(({ test, report }) => {
    const [verdict, reason] = judge(test, report, accept);
    const chosen = only.length === 0 || only.some((text) => fits(test, text));
    const name = test.attributes.name?.trim();
    return chosen || verdict === 'unloaded' ? [{ verdict, name, reason }] : [];
  });
  const missing = only.find((text) => !tests.some(({ test }) => fits(test, text)));
  if (missing && !results.some(({ verdict }) => verdict === 'unloaded')) {
    throw new Error(`no test fits --only ${missing}. Check the name, and that the test ran.`);
  }
  return results;
}

/** @type {(folder: string) => string[]} */
const codeIn = (folder) =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.posix.join(folder, entry.name);
    if (NOT_OURS.test(file)) return [];
    return entry.isDirectory() ? codeIn(file) : CODE.test(file) && fs.existsSync(file) ? file : [];
  });

/** @param {string[]} reports Not every runner names the test files, so all the code counts. */
function refuseStale(reports) {
  const code = codeIn('.');
  if (code.length === 0) throw new Error('there are no tests here. Run it from the project.');
  for (const report of reports) {
    const written = fs.statSync(report).mtimeMs;
    const newer = code.find((file) => fs.statSync(file).mtimeMs > written);
    if (newer) throw new Error(`${report} is older than ${newer}. Run the tests again.`);
  }
}

function main() {
  const { values, positionals: reports } = parseArgs({
    allowPositionals: true,
    options: {
      only: { type: 'string', multiple: true },
      accept: { type: 'string', multiple: true },
      count: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { only = [], accept = [], count, help } = values;
  if (help) {
    console.log(HELP);
    return 0;
  }
  if (reports.length === 0) throw new Error(`name a report.\n\n${HELP}`);
  if ([...only, ...accept].includes('')) throw new Error('an empty TEXT fits anything. Give one.');
  if (count !== undefined && !/^[1-9]\d*$/.test(count)) {
    throw new Error(`--count is ${count}. Give the number of new tests.`);
  }

  const results = judgeAll([...new Set(reports)], only, accept);
  for (const { verdict, name, reason } of results) {
    const line = `${verdict.padEnd(8)} ${name}${reason ? `  (${reason})` : ''}`;
    console.log(line.replace(/\p{Cc}/gu, ' '));
  }
  const red = results.filter(({ verdict }) => verdict === 'red').length;
  console.log(`${red} of ${results.length} failed on an assertion.`);
  for (const [kind, advice] of Object.entries(ADVICE)) {
    if (results.some(({ verdict }) => verdict === kind)) console.log(`${kind}: ${advice}`);
  }
  if (red < results.length) return 1;
  refuseStale(reports);
  if (red === Number(count)) return 0;
  const cause = count
    ? `--count is ${count}, but ${red} ran`
    : 'give --count, the number of new tests';
  throw new Error(`${cause}. A run may stop at its first failure, as pytest -x does.`);
}

try {
  process.exitCode = main();
} catch (error) {
  console.error(`red-first: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
