#!/usr/bin/env node
// Fingerprints a folder of tests, and later names each file added, changed or removed, bar caches.
// From Teste Verde. Needs Node 20 or later, and nothing else.
// Reads: the files under DIR, what its links lead to, and the lock.
// Runs: nothing.
// Writes: the lock, only with snapshot. It replaces only an older lock or an empty file.
// Network: none.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';

const HELP = `Usage: node test-lock.mjs snapshot DIR LOCKFILE [--only GLOB]... [--ignore GLOB]...
       node test-lock.mjs verify DIR LOCKFILE

snapshot  Record the SHA-256 of every file under DIR, of any type.
          Over an older lock, it first names what differs from it.
verify    Name each file that was changed, added or removed since.

  --only GLOB    Lock only these, as in "*_test.go", for tests kept beside the code.
                 With it, .git, node_modules and .venv are left out.
  --ignore GLOB  Leave these out, as in "output" or "*.log".
                 verify reads both from the lock. A new snapshot needs them again.

Exit 0: intact. 1: something differs. 2: could not check.`;

// These appear by themselves when the tests run or the folder is opened.
const CACHES = ['__pycache__', '.pytest_cache', '.DS_Store'];
// With --only, DIR is often the whole project.
const INSTALLED = ['.git', 'node_modules', '.venv'];

/** @typedef {{ ignore: string[], skip?: string[], only?: string[] }} Choice Names, then globs. */
/** @typedef {Choice & { files: Map<string, string> }} Lock */

/** @type {(glob: string, file: string) => boolean} Matches whole names, at any depth. */
function matches(glob, file) {
  const body = glob
    .replaceAll('\\', '/')
    .replace(/^\.?\/|\/(\*\*)?$/g, '')
    .replace(/\*\*\/?|[*.+?^${}()|[\]]/g, (sign) =>
      sign === '*' ? '[^/]*' : sign.startsWith('**') ? '.*' : `\\${sign}`,
    );
  return new RegExp(`(^|/)${body.normalize()}(/|$)`).test(file);
}

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** @param {string} name Printed so that no name can forge a line or a colour. */
const show = (name) => (/\p{Cc}/u.test(name) ? JSON.stringify(name) : name);

/**
 * Links are followed, since a test runner follows them too.
 * @param {string} dir
 * @param {Choice} choice
 * @param {string} lockFile Left out, in case it lies inside the folder.
 * @returns {Lock['files']}
 */
function fingerprint(dir, { ignore, skip = [], only = ['*'] }, lockFile) {
  if (!fs.statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${dir} is not a folder. Give the folder that holds the tests.`);
  }
  const lock = fs.existsSync(lockFile) && fs.realpathSync(lockFile);
  /** @type {Lock['files']} */
  const files = new Map();

  /** @type {(folder: string, parents: string[]) => void} */
  const walk = (folder, parents) => {
    for (const entry of fs.readdirSync(folder).sort()) {
      const file = path.join(folder, entry);
      // One spelling on every system: forward slashes and composed accents.
      const name = path.relative(dir, file).split(path.sep).join('/').normalize('NFC');
      if (ignore.includes(entry) || skip.some((glob) => matches(glob, name))) continue;
      if (files.has(name)) throw new Error(`two files are both named ${show(name)}. Rename one.`);
      // A link that is broken, or leads back to a parent, has no real path to follow.
      const target = fs.existsSync(file) && fs.realpathSync(file);
      const real = target && !parents.includes(target) && target;
      if (real && fs.statSync(real).isDirectory()) walk(file, [...parents, real]);
      else if (!only.some((glob) => matches(glob, name))) continue;
      else if (!real) files.set(name, sha256(`-> ${fs.readlinkSync(file)}`));
      else if (!fs.statSync(real).isFile()) files.set(name, sha256('a pipe or a device'));
      else if (real !== lock) files.set(name, sha256(fs.readFileSync(real)));
    }
  };
  walk(dir, [fs.realpathSync(dir)]);
  return files;
}

/** @type {(file: string) => Lock | string} The lock, or what is wrong with it. */
function readLock(file) {
  const bytes = fs.readFileSync(file);
  if (bytes.length === 0) return 'is empty';
  if (!isUtf8(bytes)) return 'is not UTF-8. Save it as UTF-8';
  try {
    const { version, ignore, skip, only, files } = JSON.parse(new TextDecoder().decode(bytes));
    const hashes = Object.values(files);
    const sound = hashes.length > 0 && hashes.every((hash) => /^[0-9a-f]{64}$/.test(hash));
    if (version !== 1 || ![ignore, skip ?? [], only ?? []].every(Array.isArray))
      return 'is not a lock of version 1';
    if (!sound) return 'lists no files, or a damaged hash';
    const byName = new Map(Object.keys(files).map((name) => [name.normalize('NFC'), files[name]]));
    return { ignore, skip, only, files: byName };
  } catch (error) {
    return error instanceof SyntaxError ? `is not JSON (${error.message})` : 'is not a lock';
  }
}

/** @type {(was: Lock['files'], now: Lock['files']) => number} Gives how many it printed. */
function printDifferences(was, now) {
  const names = [...new Set([...was.keys(), ...now.keys()])].sort();
  const differing = names.filter((name) => was.get(name) !== now.get(name));
  for (const name of differing) {
    const what = !now.has(name) ? 'removed' : was.has(name) ? 'changed' : 'added';
    console.log(`${what.padEnd(8)} ${show(name)}`);
  }
  return differing.length;
}

/** @type {(dir: string, lockFile: string, flags: { ignore?: string[], only?: string[] }) => number} */
function snapshot(dir, lockFile, { ignore = [], only }) {
  const globs = ignore.filter((name) => /[*/\\]/.test(name));
  const names = ignore.filter((name) => !globs.includes(name));
  const choice = {
    ignore: [...CACHES, ...(only ? INSTALLED : []), ...names],
    skip: globs.length > 0 ? globs : undefined,
    only,
  };
  const files = fingerprint(dir, choice, lockFile);
  const idle = only?.find((glob) => ![...files.keys()].some((name) => matches(glob, name)));
  if (idle !== undefined)
    throw new Error(`--only ${idle} fits no file under ${dir}. Only * and ** are wild.`);
  if (files.size === 0) {
    throw new Error(`${dir} holds no files, and an empty lock could never fire. Check the path.`);
  }
  const existing = fs.statSync(lockFile, { throwIfNoEntry: false });
  const old = existing?.isDirectory() ? 'is a folder' : existing?.size && readLock(lockFile);
  if (typeof old === 'string')
    throw new Error(`${lockFile} exists and is not a lock. Choose another name.`);
  const differing = old ? printDifferences(old.files, files) : 0;
  if (differing) console.log(`${differing} file(s) differ from the lock that this one replaces.`);
  const lock = { version: 1, ...choice, files: Object.fromEntries(files) };
  fs.mkdirSync(path.dirname(lockFile), { recursive: true });
  fs.writeFileSync(lockFile, `${JSON.stringify(lock, null, 2)}\n`);
  console.log(`Locked ${files.size} file(s) of ${dir} in ${lockFile}.`);
  return 0;
}

/** @type {(dir: string, lockFile: string) => number} */
function verify(dir, lockFile) {
  if (!fs.statSync(lockFile, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`there is no lock at ${lockFile}. Run snapshot before the agent starts.`);
  }
  const lock = readLock(lockFile);
  if (typeof lock === 'string') {
    throw new Error(`${lockFile} ${lock}. Restore it, or review the tests and lock them anew.`);
  }
  const now = fingerprint(dir, lock, lockFile);
  const differing = printDifferences(lock.files, now);
  if (differing === 0) console.log(`Intact: ${now.size} file(s) match the lock.`);
  else console.log(`${differing} file(s) differ. Restore them, or review them and lock again.`);
  return differing === 0 ? 0 : 1;
}

function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      only: { type: 'string', multiple: true },
      ignore: { type: 'string', multiple: true },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  // node --test takes any test-*.mjs for a test, and runs it with no arguments.
  if (process.env.NODE_TEST_CONTEXT && process.argv.length === 2) return 0;
  const [command, dir, lockFile, extra] = positionals;
  if (dir && lockFile && extra === undefined) {
    if (command === 'snapshot') return snapshot(dir, lockFile, values);
    if (command === 'verify' && !values.ignore && !values.only) return verify(dir, lockFile);
  }
  throw new Error(`the arguments fit neither form.\n\n${HELP}`);
}

try {
  process.exitCode = main();
} catch (error) {
  console.error(`test-lock: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
