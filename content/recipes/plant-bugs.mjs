#!/usr/bin/env node
// Plants one bug at a time in a throwaway copy, and counts how many the tests catch.
// From Teste Verde. Needs Node 20 or later, and git.
// Reads: your project, what its links lead to, and the patches.
// Runs: git apply and your commands, in the copy but unconfined; ps or taskkill, as it kills them.
// Writes: one new temporary folder, which it removes at the end, and the logs of --logs.
// Network: none of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs, stripVTControlCharacters } from 'node:util';

const HELP = `Usage: node plant-bugs.mjs PATCHES [options] -- TEST COMMAND

Runs the command on a clean copy of the project, where it must pass. Then runs it
on a fresh copy for each .patch or .diff file in the folder PATCHES.

  --project DIR      The project to copy. Default: the current folder.
  --timeout SECONDS  Time limit of each run. Default: 300.
  --exclude NAME     Do not copy files and folders of that name or path. May repeat.
  --build COMMAND    Runs before the tests. A patch that fails it is not counted.
  --logs DIR         Keep each run's output there, as PATCH.log.
  --json             Print the result as JSON, which blind-review.mjs reads.

Exit 0: every planted bug was caught. 1: some escaped. 2: could not measure.`;

// A worktree's .git file leads back to the original; stale bytecode could hide a bug.
const NEVER_COPIED = ['.git', '__pycache__'];
const WINDOWS = process.platform === 'win32';
// Most test commands also build. This is how they say that they could not.
const BUILD_ERRORS = [
  /^FAIL\s.*\[(build|setup) failed\]/m, // Go
  /^error: could not compile /m, // Rust
  /COMPILATION ERROR|Compilation failed|Compilation error/, // Maven, Gradle
  /\berror (TS|CS)\d+:/, // TypeScript, C#
  /File ".*\.py", line \d+\r?\n(.*\n){0,3}.*\b(Syntax|Indentation|Tab)Error: /, // Python
  /\bSyntaxError\b.*\r?\n.*\bat .*\bnode:(internal\/(modules|vm)|vm)\b/, // Node
  /SyntaxError: .*\.[cm]?[jt]sx?: |Transform failed with|Failed to parse source for|Parse failure.*\s+At file/, // Jest, Vitest
];

/** @typedef {{ project: string, copy: string, excluded: string[], command: string[], build?: string, seconds: number }} Bench */
/** @typedef {{ from: string, to: string, stats: fs.Stats, isLink?: boolean }} Entry */
/** @typedef {{ patch: string, outcome: string, reason?: string, log?: string }} Bug */

/** @type {(folder: string, file: string) => boolean} */
const holds = (folder, file) => path.join(file, path.sep).startsWith(path.join(folder, path.sep));

process.on('uncaughtException', (error) => {
  console.error(`plant-bugs: ${error.message}`);
  process.exitCode = 2;
});

// What runs a program or writes a file.

const SCRATCH = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'plant-bugs-')));
const LOG = path.join(SCRATCH, 'last run.log');
const REMOVE = { recursive: true, force: true, maxRetries: 5 };
process.on('exit', () => fs.rmSync(SCRATCH, REMOVE));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(2));

/** @param {string} file Clears its place, or throws if that is not in SCRATCH, links followed. */
function vacant(file) {
  const place = path.join(fs.realpathSync.native(path.dirname(file)), path.basename(file));
  if (!holds(SCRATCH, place)) throw new Error(`${file} is not in the copy.`);
  fs.rmSync(place, REMOVE);
  return place;
}

/** @param {Bench} bench */
function renewCopy(bench) {
  for (const { from, to, stats, isLink } of entriesOf(bench)) {
    if (isLink) fs.symlinkSync(from, vacant(to), stats.isDirectory() ? 'junction' : 'file');
    else if (stats.isDirectory()) fs.mkdirSync(vacant(to));
    else {
      fs.copyFileSync(from, vacant(to), fs.constants.COPYFILE_FICLONE);
      fs.utimesSync(to, stats.atime, stats.mtime); // Build tools go by these.
    }
  }
}

/** @param {string} file */
const wreck = (file) => fs.writeFileSync(vacant(file), ')]} this is not code\n');

/** @param {string} log The only write outside SCRATCH: PATCH.log, in the folder of --logs. */
function keepLog(log) {
  fs.mkdirSync(path.dirname(log), { recursive: true });
  fs.copyFileSync(LOG, log);
}

/** @param {string} copy Less what would lead git and npm back to the original. */
function environmentOf(copy) {
  const kept = Object.entries(process.env).filter(([name]) => !/^(GIT_|INIT_CWD$)/.test(name));
  const own = { PWD: copy, GIT_CEILING_DIRECTORIES: path.dirname(copy) };
  return { ...Object.fromEntries(kept), ...own, PYTHONDONTWRITEBYTECODE: '1' };
}

/** @type {(copy: string, input: Buffer | string, ...flags: string[]) => ReturnType<typeof spawnSync>} */
const gitApply = (copy, input, ...flags) =>
  spawnSync('git', ['apply', '--apply', '--numstat', '-z', '--whitespace=nowarn', ...flags], {
    cwd: copy,
    env: environmentOf(copy),
    input,
  });

/** @param {number} target A process, or a process group if negative. */
function kill(target) {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** @param {number} pid A running command of yours. What it started may have groups of its own. */
function killTree(pid) {
  if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else family(pid, spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']).stdout).forEach(kill);
}

/** @type {(command: string[], copy: string, seconds: number) => Promise<'passed' | 'failed' | 'timeout'>} */
async function runTests(command, copy, seconds) {
  const [program = '', ...args] = WINDOWS ? forWindows(command) : command;
  const log = fs.openSync(LOG, 'w');
  const child = spawn(program, args, {
    cwd: copy,
    env: environmentOf(copy),
    shell: args.length === 0, // One string goes to the shell.
    detached: !WINDOWS,
    stdio: ['ignore', log, log],
  });
  fs.closeSync(log);
  const stop = () => child.pid && killTree(child.pid);
  const limit = AbortSignal.timeout(Math.ceil(seconds * 1000));
  limit.addEventListener('abort', stop);
  process.prependListener('exit', stop);
  const [code] = await once(child, 'close').catch(cannotStart);
  limit.removeEventListener('abort', stop);
  process.off('exit', stop);
  if (!WINDOWS && child.pid) kill(-child.pid); // A server left behind would spoil the next run.
  return limit.aborted ? 'timeout' : code === 0 ? 'passed' : 'failed';
}

// From here on, the code only reads, decides, and calls the functions above.

/** @type {(pid: number, table?: Buffer) => number[]} It, its descendants and their groups. */
function family(pid, table) {
  const pairs = [...`${table}`.matchAll(/(\d+) +(\d+)/g)];
  const tree = new Set([pid]);
  for (const member of tree) {
    for (const [, child, parent] of pairs) if (Number(parent) === member) tree.add(Number(child));
  }
  return [...tree].flatMap((member) => [-member, member]);
}

/** @param {string[]} command There, npm and its like are scripts that only a shell can start. */
function forWindows(command) {
  const quoted = command.map((word) => (/[\s&|<>^]/.test(word) ? `"${word}"` : word));
  return command.length > 1 ? [quoted.join(' ')] : command;
}

/** @type {(error: NodeJS.ErrnoException) => never} */
function cannotStart({ path: program, message }) {
  const fix = 'Check the command, and quote it whole if it needs a shell.';
  throw new Error(`could not start ${program} (${message}). ${fix}`);
}

/**
 * What to make in the copy, so that no link leads back: a link to something copied points at
 * the copy, and whatever else a link leads to is copied in its place.
 * @type {(bench: Bench) => Generator<Entry>}
 */
function entriesOf({ project, copy, excluded }) {
  const excludedPaths = excluded.map((name) => path.resolve(project, name));
  const copied = new Map([[project, copy]]);
  /** @type {(from: string, to: string) => Generator<Entry>} */
  function* visit(from, to) {
    const stats = fs.lstatSync(from);
    if (stats.isFile()) yield { from, to, stats };
    else if (stats.isDirectory() && from !== SCRATCH) {
      yield { from, to, stats };
      for (const name of fs.readdirSync(from)) {
        const source = path.join(from, name);
        if (excluded.includes(name) || excludedPaths.includes(source)) continue;
        yield* visit(source, path.join(to, name));
      }
    } else if (stats.isSymbolicLink() && fs.existsSync(from)) {
      const target = fs.realpathSync(from);
      const link = { to, stats: fs.statSync(target), isLink: true };
      const twin = [...copied].find(([original]) => holds(original, target));
      if (twin) yield { ...link, from: path.join(twin[1], path.relative(twin[0], target)) };
      // A virtual environment's interpreter works only from where it was installed.
      else if (/[\\/]bin[\\/](python|pypy)[\d.]*$/.test(target)) yield { ...link, from: target };
      else if (holds(target, project)) {
        throw new Error(`the link ${from} leads to a folder above the project. Use --exclude.`);
      } else {
        copied.set(target, to);
        yield* visit(target, to);
      }
    }
  }
  return visit(project, copy);
}

const lastOutput = () => stripVTControlCharacters(fs.readFileSync(LOG, 'utf8'));

/**
 * @type {(patchFile: string, project: string, copy: string) => string[] | string}
 * Gives the files that changed, or the reason why the patch plants nothing.
 */
function plant(patchFile, project, copy) {
  const bytes = fs.readFileSync(patchFile);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  let git = gitApply(copy, bytes);
  if (git.status === null) throw new Error('could not run git. Is it on the PATH?');
  if (git.status !== 0) {
    // Saving a patch on Windows can change its encoding and line endings.
    const text = new TextDecoder(encoding).decode(bytes).replaceAll('\r\n', '\n');
    git = gitApply(copy, text.replace(/\n?$/, '\n'), '--ignore-whitespace');
  }
  if (git.status !== 0) return `${git.stderr}`.trim().replace(/^([^]*\n)?(error: )?/, '');

  /** @param {string} file */
  const content = (file) => fs.existsSync(file) && fs.readFileSync(file, 'latin1');
  const files = `${git.stdout}`.split('\0').map((row) => row.replace(/^\S+\t\S+\t/, ''));
  const changed = files.filter(
    (file) => file && content(path.join(project, file)) !== content(path.join(copy, file)),
  );
  return changed.length > 0 ? changed : 'it changes nothing';
}

/** @param {string} folder */
function realFolder(folder) {
  if (fs.existsSync(folder) && fs.statSync(folder).isDirectory()) return fs.realpathSync(folder);
  throw new Error(`${folder} is not a folder. Check the path.`);
}

/** @type {(bench: Bench) => Promise<'passed' | 'failed' | 'timeout' | 'unbuilt'>} */
async function buildAndTest({ build, command, copy, seconds }) {
  const built = build ? await runTests([build], copy, seconds) : 'passed';
  return built === 'passed' ? runTests(command, copy, seconds) : 'unbuilt';
}

/** @type {(bench: Bench, advice: string) => Promise<void>} */
async function expectGreen(bench, advice) {
  renewCopy(bench);
  const result = await buildAndTest(bench);
  if (result === 'passed') return;
  console.error(lastOutput().split('\n').slice(-30).join('\n'));
  const cause = {
    timeout: `the tests took over ${bench.seconds} s. Raise --timeout.`,
    unbuilt: 'the --build command fails or runs out of time. Make it pass.',
    failed: `the tests fail, so every bug would look caught. ${advice}`,
  };
  throw new Error(`with no bug planted, ${cause[result]}`);
}

/** @type {(bench: Bench, files: string[]) => Promise<boolean>} As when the tests never load them. */
async function passesWhenWrecked(bench, files) {
  renewCopy(bench);
  const present = files.filter((name) => fs.existsSync(path.join(bench.copy, name)));
  for (const name of present) wreck(path.join(bench.copy, name));
  return present.length > 0 && (await buildAndTest(bench)) === 'passed';
}

/** @type {Map<string, boolean>} Asked once for each set of files. */
const unnoticed = new Map();

/** @type {(bench: Bench, patch: string, buildErrors: RegExp[], log?: string) => Promise<Bug>} */
async function measure(bench, patch, buildErrors, log) {
  renewCopy(bench);
  const files = plant(patch, bench.project, bench.copy);
  if (typeof files === 'string') return { patch, outcome: 'unapplied', reason: files };
  const result = await buildAndTest(bench);
  if (log) keepLog(log);
  if (result === 'failed') {
    const output = lastOutput();
    const unbuilt = buildErrors.some((sign) => sign.test(output));
    return { patch, outcome: unbuilt ? 'unbuilt' : 'caught', log };
  }
  if (result !== 'passed') return { patch, outcome: result, log };
  if (!unnoticed.has(`${files}`)) unnoticed.set(`${files}`, await passesWhenWrecked(bench, files));
  if (!unnoticed.get(`${files}`)) return { patch, outcome: 'escaped', log };
  return { patch, outcome: 'escaped', reason: `passes even with ${files.join(', ')} wrecked`, log };
}

/** @param {Bug[]} bugs Refuses a run that shows nothing. */
function countsOf(bugs) {
  /** @param {string} outcome */
  const count = (outcome) => bugs.filter((bug) => bug.outcome === outcome).length;
  const [timeout, unapplied, unbuilt] = [count('timeout'), count('unapplied'), count('unbuilt')];
  const [caught, planted] = [count('caught') + timeout, bugs.length - unapplied - unbuilt];
  const again = 'Make them from the current code, with git diff --relative.';
  if (unapplied === bugs.length) throw new Error(`no patch applied. ${again}`);
  if (planted < bugs.length / 2) {
    throw new Error(`only ${planted} of ${bugs.length} patches applied and built. ${again}`);
  }
  if (bugs.filter((bug) => bug.outcome === 'escaped' && bug.reason).length === planted) {
    throw new Error(
      'the tests pass even with the patched files wrecked. Check that they load the copy, and not ' +
        'an installed package, that they check those files, and that no pipe hides their exit code.',
    );
  }
  return { planted, caught, escaped: planted - caught, timeout, unapplied, unbuilt };
}

/** @type {(counts: ReturnType<typeof countsOf>, seconds: number) => void} */
function printCounts({ planted, caught, timeout, unapplied, unbuilt }, seconds) {
  console.log(`Caught ${caught} of ${planted} planted bug(s).`);
  if (timeout) console.log(`${timeout} of those only ran out of time (${seconds} s).`);
  if (unapplied) console.log(`${unapplied} patch(es) did not apply, and do not count.`);
  if (unbuilt) console.log(`${unbuilt} patch(es) did not build, and do not count.`);
}

/** @type {(words: string[], flags: { project?: string, timeout?: string, exclude?: string[], build?: string }) => Bench} */
function setUp(words, { project: folder = '.', timeout = '300', exclude = [], build }) {
  const seconds = Number(timeout);
  if (!(seconds > 0 && seconds <= 86_400)) {
    throw new Error(`--timeout is ${timeout}. Give seconds, above 0 and up to 86400.`);
  }
  const project = realFolder(folder);
  const copy = path.join(SCRATCH, path.basename(project));
  // A full path into the project would test the original, where no bug is planted.
  /** @param {string} text */
  const toCopy = (text) =>
    text.replaceAll(project, (found, at) => {
      const neighbours = `${text[at - 1] ?? ''}${text[at + found.length] ?? ''}`;
      return /[\w.-]/.test(neighbours) ? found : copy;
    });
  const [command, excluded] = [words.map(toCopy), [...NEVER_COPIED, ...exclude]];
  return { project, copy, command, build: build && toCopy(build), seconds, excluded };
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      project: { type: 'string' },
      timeout: { type: 'string' },
      exclude: { type: 'string', multiple: true },
      build: { type: 'string' },
      logs: { type: 'string' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [folder, ...words] = positionals;
  if (!folder || !words[0]?.trim()) throw new Error(`give PATCHES and a command.\n\n${HELP}`);
  const patches = fs
    .readdirSync(realFolder(folder))
    .filter((name) => /\.(patch|diff)$/i.test(name));
  if (patches.length === 0) throw new Error(`${folder} holds no .patch or .diff file. Add one.`);

  const { build, logs } = values;
  const bench = setUp(words, values);
  await expectGreen(bench, 'Make them pass.');
  const cleanOutput = lastOutput();
  const buildErrors = build ? [] : BUILD_ERRORS.filter((sign) => !sign.test(cleanOutput));
  const bugs = [];
  for (const patch of patches.sort()) {
    const log = logs && path.join(logs, `${patch}.log`);
    const bug = await measure(bench, path.join(folder, patch), buildErrors, log);
    bugs.push(bug);
    const line = `${bug.outcome.padEnd(9)} ${patch}${bug.reason ? `  (${bug.reason})` : ''}`;
    console[values.json ? 'error' : 'log'](line.replace(/\p{Cc}/gu, ' '));
  }
  const counts = countsOf(bugs);
  const { planted, caught } = counts;
  if (caught > 0) await expectGreen(bench, 'They passed at first: make them pass on every run.');

  const result = { format: 'teste-verde-planted', version: 1, ...counts, bugs };
  if (values.json) console.log(JSON.stringify(result, null, 2));
  else printCounts(counts, bench.seconds);
  return caught === planted ? 0 : 1;
}

process.exitCode = await main();
