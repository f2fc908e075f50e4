#!/usr/bin/env node
// Compares a program's output, row by row, with an answer that a person has checked.
// From Teste Verde. Needs Node 20 or later, and nothing else.
// Reads: EXPECTED and ACTUAL.
// Runs: the command of --run, in a shell. With --update, git commands that read.
// Writes: the expected files and their folders, only with --update.
// Network: none of its own.
import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isDeepStrictEqual as same, parseArgs } from 'node:util';

const HELP = `Usage: node golden-check.mjs EXPECTED ACTUAL [--update]
       node golden-check.mjs EXPECTED [ACTUAL] --run COMMAND [--update]

Names each row and field in which ACTUAL differs from EXPECTED. Give two files,
two folders (paired by name), or - as ACTUAL to read standard input.
The expected file's extension sets the format: .json, .jsonl, .csv, .tsv, or else text.
Both sides must be UTF-8. Line endings, a BOM, CSV quoting and JSON layout do not count.

  --run COMMAND  Run this first, and stop if it fails. What it prints is the default ACTUAL.
                 If you name ACTUAL, the command must write every file of it.
  --update       Show the differences, then copy ACTUAL over EXPECTED. It replaces
                 only what git can bring back. Nothing is written without it.

Exit 0: the same. 1: different. 2: could not check.`;

const MOST_SHOWN = 50;
/** On one side only, these belong to the folder and not to the output. */
const GIT_FILE = /[\\/]\.git(ignore|attributes)$/;
const BY_HAND = 'The output holds no data. If that is right, write the expected file by hand.';

/**
 * A leaf is kept as its JSON text, so that no digit is lost and 1 is not "1".
 * @typedef {string | { [field: string]: Value } | { [index: number]: Value }} Value
 * @typedef {{ name: string, bytes: Buffer }} Source
 * @typedef {{ value: Value, separator?: string, header?: string[] }} Parsed
 */

/** @param {Source} source */
function decode({ name, bytes }) {
  if (!isUtf8(bytes)) throw new Error(`${name} is not UTF-8. Save it as UTF-8.`);
  return new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');
}

/** @param {string} literal Spelled one way (10.30 and 1.03e1 give 10.3), without rounding. */
function spellNumber(literal) {
  const [, sign, whole = '', fraction = '', power = '0'] =
    /^(-?)(\d+)\.?(\d+)?(?:e(.+))?$/i.exec(literal) ?? [];
  if (Math.abs(Number(power)) > 400) return literal;
  const point = whole.length + Number(power);
  const digits = '0'.repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, '0');
  const cut = Math.max(0, point);
  const decimals = digits.slice(cut).replace(/0+$/, '');
  const size = `${BigInt(digits.slice(0, cut))}${decimals && `.${decimals}`}`;
  return size === '0' ? size : sign + size;
}

/** @type {(text: string) => Value} */
function parseJson(text) {
  JSON.parse(text); // So that a syntax error points at the text as it was written.
  const tokens = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|(-?\d[\d.eE+-]*)|true|false|null|[{}]/g;
  /** @type {Set<string>[]} The keys of each open object. JSON.parse would drop a repeated one. */
  const open = [];
  const quoted = text.replace(tokens, (token, string, isKey, number) => {
    if (token === '{') open.push(new Set());
    if (token === '}') open.pop();
    if (token === '{' || token === '}') return token;
    if (!string) return `"${number ? spellNumber(number) : token}"`;
    let content = JSON.parse(string);
    if (!isKey) return JSON.stringify(JSON.stringify(content));
    while (open.at(-1)?.has(content)) content += ' (repeated key)';
    open.at(-1)?.add(content);
    return `${JSON.stringify(content)}:`;
  });
  return JSON.parse(quoted);
}

/** @type {(text: string, format: string) => Parsed} */
function parseTable(text, format) {
  const header = text.replace(/"[^"]*"/g, '').match(/.+/)?.[0] ?? '';
  const [separator] = [',', ';', '\t', '|'].sort(
    (a, b) => header.split(b).length - header.split(a).length,
  );
  const ends = `${separator}\n`;
  // A cell is quoted or bare, and runs to a separator or the end of its line. In TSV, a quote is text.
  const quoting = format === '.tsv' ? '((?!))|' : '"([^"]*(?:""[^"]*)*)"|(?!")';
  const cell = new RegExp(`(?:${quoting}([^${ends}]*))([${ends}]|$)`, 'y');
  const records = [];
  let record = [];
  while (cell.lastIndex < text.length || record.length > 0) {
    const start = cell.lastIndex;
    const [, quoted, bare = '', end] = cell.exec(text) ?? [];
    if (end === undefined) {
      const line = text.slice(0, start).split('\n').length;
      throw new Error(`a quote on line ${line} does not close its field`);
    }
    record.push(quoted?.replaceAll('""', '"') ?? bare);
    if (end && end !== '\n') continue;
    records.push(record);
    record = [];
  }
  const [columns = [], ...lines] = records.slice(records.findIndex((line) => line.join()));
  // A blank line is a row only where one empty cell would fill it.
  const rows = lines.filter((line) => columns.length === 1 || line.join().trim() !== '');
  /** @param {number} index A nameless or repeated column goes by its place. */
  const nameOf = (index) => {
    const name = columns[index];
    return name && columns.indexOf(name) === index ? name : `(column ${index + 1})`;
  };
  /** @param {string[]} row */
  const toFields = (row) =>
    Object.fromEntries(row.map((value, index) => [nameOf(index), JSON.stringify(value)]));
  return { value: rows.map(toFields), separator, header: columns };
}

/** @type {(source: Source, format: string) => Parsed & { item?: string }} */
function parse(source, format) {
  const [name, text] = [source.name, decode(source)];
  if (!text.trim()) throw new Error(`${name} is empty. Check the command that wrote it.`);
  if (text.includes('\0')) throw new Error(`${name} is not text. Export it as JSON or CSV.`);
  const lines = text.replace(/\n$/, '').split('\n');
  try {
    if (format === '.json') return { value: parseJson(text) };
    if (format === '.jsonl' || format === '.ndjson') {
      return { value: lines.filter((line) => line.trim()).map(parseJson) };
    }
    if (format === '.csv' || format === '.tsv') return parseTable(text, format);
    return { value: lines.map((line) => JSON.stringify(line)), item: 'line' };
  } catch (error) {
    const fault = error instanceof Error ? error.message.replace(/\s+/g, ' ') : error;
    throw new Error(`${name} is not valid ${format}: ${fault}. Fix it, or what wrote it.`, {
      cause: error,
    });
  }
}

/** @param {string} text Spells out what cannot be seen, such as a no-break space. */
const visible = (text) =>
  text.replace(/(?! )[\p{C}\p{Z}\p{Mn}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);

/** @type {(value: Value) => string} */
function show(value) {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  const fields = Object.entries(value).map(([field, inner]) => `${field}: ${show(inner)}`);
  return `{${fields.join(', ')}}`;
}

/**
 * Pairs the rows, so that one dropped or extra row does not make every later row look wrong.
 * @type {(expected: Value[], actual: Value[]) => Generator<[number, Value?, Value?]>}
 */
function* aligned(expected, actual) {
  for (let e = 0, a = 0; e < expected.length || a < actual.length;) {
    const surplus = same(expected[e], actual[a]) ? 0 : expected.length - e - (actual.length - a);
    /** @type {(list: Value[], from: number, row?: Value) => boolean} */
    const comesLater = (list, from, row) =>
      list.slice(from + 1, from + 1 + Math.min(Math.abs(surplus), 100)).some((x) => same(x, row));
    const isDropped = surplus > 0 && comesLater(expected, e, actual[a]);
    const isExtra = e >= expected.length || (surplus < 0 && comesLater(actual, a, expected[e]));
    if (isDropped) yield [e, expected[e++], undefined];
    else if (isExtra) yield [a, undefined, actual[a++]];
    else yield [e, expected[e++], actual[a++]];
  }
}

/**
 * @param {Value | undefined} expected
 * @param {Value | undefined} actual
 * @param {string[]} place
 * @param {string} item What an entry of a list is called here.
 * @returns {Generator<string>}
 */
function* differences(expected, actual, place, item) {
  if (same(expected, actual)) return;
  const at = place.join(', ') || 'whole file';
  if (expected === undefined) yield `${at}: not expected, got ${show(actual ?? '')}`;
  else if (actual === undefined) yield `${at}: missing, expected ${show(expected)}`;
  else if (Array.isArray(expected) && Array.isArray(actual)) {
    for (const [index, want, got] of aligned(expected, actual)) {
      yield* differences(want, got, [...place, `${item} ${index + 1}`], 'item');
    }
  } else if ([expected, actual].every((side) => typeof side === 'object' && !Array.isArray(side))) {
    const want = new Map(Object.entries(expected));
    const got = new Map(Object.entries(actual));
    for (const field of new Set([...want.keys(), ...got.keys()])) {
      yield* differences(want.get(field), got.get(field), [...place, `field ${field}`], item);
    }
  } else yield `${at}: expected ${show(expected)}, got ${show(actual)}`;
}

/** @type {(value: Value) => boolean} */
const isHollow = (value) =>
  typeof value === 'string' ? ['null', '""'].includes(value) : Object.values(value).every(isHollow);

/** @param {Source} source */
const isBlank = (source) => !decode(source).trim();

/** @type {(source: Source, expected?: Source) => boolean} */
const holdsNoData = (source, expected = source) =>
  isBlank(source) || isHollow(parse(source, formatOf(expected)).value);

/** @param {Source} expected */
const formatOf = (expected) => path.extname(expected.name).toLowerCase();

/** @type {(expected: Source, actual: Source) => string[]} */
function compare(expected, actual) {
  if (isUtf8(expected.bytes) !== isUtf8(actual.bytes)) {
    const [odd, other] = isUtf8(actual.bytes) ? [expected, actual] : [actual, expected];
    return [`encoding: ${odd.name} is not UTF-8, and ${other.name} is. Save both as UTF-8.`];
  }
  if (isBlank(expected)) return isBlank(actual) ? [] : ['expected nothing'];
  const [want, got] = [parse(expected, formatOf(expected)), parse(actual, formatOf(expected))];
  // Under another separator or header every cell would differ, and bury the cause.
  for (const part of /** @type {const} */ (['separator', 'header'])) {
    const [wanted, given] = [want, got].map((side) => JSON.stringify(side[part]));
    if (wanted !== given) return [`${part}: expected ${wanted}, got ${given}`];
  }
  return [...differences(want.value, got.value, [], want.item ?? 'row')];
}

/** @param {string} name */
const isFolder = (name) => fs.existsSync(name) && fs.statSync(name).isDirectory();

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  (isFolder(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [])
    .filter(({ name }) => !/^\.(gitkeep|keep|git|DS_Store)$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesIn(path.join(folder, entry.name)).map((name) => path.join(entry.name, name))
        : [entry.name],
    );

/** @param {string} place Any write changes a stamp, even one that keeps the content and date. */
const stampsIn = (place) =>
  (isFolder(place) ? filesIn(place).map((name) => path.join(place, name)) : [place])
    .filter(fs.existsSync)
    .map((file) => ({ file, stamp: fs.statSync(file, { bigint: true }).ctimeNs }));

/** @type {(command: string, expected: string, actual: string) => Source} A pipe hides a crash. */
function run(command, expected, actual) {
  const before = new Map(
    [expected, actual].flatMap(stampsIn).map(({ file, stamp }) => [file, stamp]),
  );
  const bash = fs.existsSync('/bin/bash') && '/bin/bash';
  const line = bash ? `set -o pipefail; ${command}` : command;
  const { status, signal, error, stdout } = spawnSync(line, {
    shell: bash || true,
    stdio: ['inherit', 'pipe', 'inherit'],
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) {
    const how = error?.message ?? signal ?? `exit ${status}`;
    throw new Error(`${command} failed (${how}), so its output does not count. Fix that first.`);
  }
  const lost = stampsIn(expected).find(({ file, stamp }) => before.get(file) !== stamp);
  if (lost) throw new Error(`${command} overwrote ${lost.file}. Restore it, and write elsewhere.`);
  const outputs = stampsIn(actual).filter(({ file }) => !GIT_FILE.test(file));
  const old = outputs.find(({ file, stamp }) => before.get(file) === stamp);
  if (old) throw new Error(`${command} did not write ${old.file}. Remove it.`);
  return { name: `the output of ${command}`, bytes: stdout };
}

/** @type {(name: string, fix: string) => Promise<Source>} */
async function read(name, fix) {
  if (name === '-') return { name: 'standard input', bytes: await buffer(process.stdin) };
  if (fs.existsSync(name) && !isFolder(name)) return { name, bytes: fs.readFileSync(name) };
  throw new Error(`there is no file at ${name}. ${fix}`);
}

/** @type {(expected: string, actual: string) => [golden: string, output: string][]} */
function pairsOf(expected, actual) {
  const bothExist = [expected, actual].every(fs.existsSync);
  if (bothExist && fs.realpathSync(expected) === fs.realpathSync(actual)) {
    throw new Error(`${expected} would be compared with itself. Give the output as ACTUAL.`);
  }
  if (isFolder(expected) && actual === '-')
    throw new Error(`${expected} is a folder. Give a folder as ACTUAL too.`);
  const names = isFolder(actual) ? new Set([...filesIn(expected), ...filesIn(actual)]) : [''];
  /** @type {[string, string][]} */
  const all = [...names].sort().map((name) => [path.join(expected, name), path.join(actual, name)]);
  const pairs = all.filter((pair) => !GIT_FILE.test(pair[0]) || pair.every(fs.existsSync));
  if (pairs.length === 0) throw new Error(`${expected} holds no expected file. Check the path.`);
  return pairs;
}

/** @param {Source} answer Whether git holds this very content, committed or staged. */
function gitCanRestore({ name }) {
  const { dir: cwd, base } = path.parse(fs.realpathSync(name));
  const held = spawnSync('git', ['rev-parse', '--verify', `:./${base}`], { cwd });
  const present = spawnSync('git', ['hash-object', '--', base], { cwd });
  return held.status === 0 && same(held.stdout, present.stdout);
}

/** @param {{ want: Source, got: Source, found: string[] }[]} cases Writes all of them, or none. */
function update(cases) {
  const changed = cases.filter(({ found }) => found.length > 0);
  for (const { want, got } of changed) {
    // An output with no data is what a broken program gives, so only a person writes that answer.
    if (holdsNoData(got, want)) throw new Error(`${want.name} was not updated. ${BY_HAND}`);
    if (want.bytes.length > 0 && !gitCanRestore(want)) {
      throw new Error(`git could not bring ${want.name} back. Commit it, or move it away.`);
    }
  }
  for (const { want, got } of changed) {
    fs.mkdirSync(path.dirname(want.name), { recursive: true });
    fs.writeFileSync(want.name, got.bytes);
    console.log(`Wrote ${want.name}. Check every value in it before you commit.`);
  }
  return 0;
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      run: { type: 'string' },
      update: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [expected, actual = values.run && '-', extra] = positionals;
  if (!expected || !actual || extra) throw new Error(`give EXPECTED and ACTUAL.\n\n${HELP}`);
  const printed = values.run && run(values.run, expected, actual);

  const cases = [];
  for (const [golden, output] of pairsOf(expected, actual)) {
    const got = printed && output === '-' ? printed : await read(output, 'Run the program first.');
    const isNew = values.update && !fs.existsSync(golden);
    const fix = 'Write it by hand, or read the output and then pass --update.';
    const want = isNew ? { name: golden, bytes: Buffer.of() } : await read(golden, fix);
    cases.push({ want, got, found: isNew ? ['a new answer'] : compare(want, got) });
  }
  const lines = cases.flatMap(({ want, found }) => found.map((line) => `${want.name}: ${line}`));
  for (const line of lines.slice(0, MOST_SHOWN)) console.log(visible(line));
  if (lines.length > MOST_SHOWN) console.log(`... and ${lines.length - MOST_SHOWN} more.`);
  if (lines.length > 0) {
    if (values.update) return update(cases);
    console.log(`${lines.length} difference(s). Fix the code, unless the answer has changed.`);
    return 1;
  }
  if (cases.every(({ want }) => holdsNoData(want))) {
    const fix = 'Add a row, or compare a folder in which another answer holds data.';
    throw new Error(`${expected} would expect no data, which proves nothing. ${fix}`);
  }
  console.log(`Same: ${cases.length} file(s) match.`);
  return 0;
}

try {
  process.exitCode = await main();
} catch (error) {
  console.error(`golden-check: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
