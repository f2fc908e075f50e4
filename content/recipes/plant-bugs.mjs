#!/usr/bin/env node
// Plants one bug at a time in a throwaway copy, and counts how many the tests catch.
// From Teste Verde. Needs Node 20 or later, and git.
// Reads: your project, ignored files such as .env too, what its links lead to, and the patches.
// Runs: git apply and your commands, in the copy but unconfined; pgrep or taskkill, to end them.
// Writes: a temporary folder, removed unless it is killed, and PATCH.log in --logs, over an old one.
// Network: none of its own.
// The patched code runs as you, with your environment less GIT_*, so read the patches too.
// Your project's path in a command becomes the copy's. What a command leaves running is killed.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs, stripVTControlCharacters } from 'node:util';

// PART 1 is all that can run a program or change a file, and it decides where.
// It loads the means to do so inside its functions, where Part 2 cannot reach them.

const exitWith = (/** @type {number} */ code) => (process.exitCode = code);
process.on('uncaughtException', (error) => {
  console.error(`plant-bugs: ${error.message}`);
  exitWith(2);
});
for (const signal of ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => process.exit(2));
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    project: { type: 'string', default: '.' },
    timeout: { type: 'string', default: '300' },
    exclude: { type: 'string', multiple: true },
    build: { type: 'string' },
    logs: { type: 'string' },
    json: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  },
});

/** @param {string} folder */
function realFolder(folder) {
  if (existsSync(folder) && statSync(folder).isDirectory()) return realpathSync(folder);
  throw new Error(`${folder} is not a folder. Check the path.`);
}

const WINDOWS = process.platform === 'win32';
const PROJECT = realFolder(options.project);
const ID = randomBytes(3).toString('hex'); // Short, since a socket's path has a limit.
const SCRATCH = path.join(realpathSync.native(tmpdir()), `plant-bugs-${ID}`);
const COPY = path.join(SCRATCH, path.basename(PROJECT));
const LOG = path.join(SCRATCH, 'last run.log');

/** @type {(folder: string, file: string) => boolean} */
const holds = (folder, file) => path.join(file, path.sep).startsWith(path.join(folder, path.sep));

/** @param {string} file Follows links, so that none in the copy can lead a write out of SCRATCH. */
function inside(file) {
  const folder = realpathSync.native(path.dirname(file));
  if (!holds(SCRATCH, folder)) throw new Error(`${file} is not in the copy.`);
  return file;
}

/** It deletes only SCRATCH and COPY. What fills the copy fails on a name that is taken. */
async function openFiles(logs = '') {
  const fs = await import('node:fs');
  fs.mkdirSync(SCRATCH, { mode: 0o700 });
  const wholly = { recursive: true, force: true, maxRetries: 5 };
  fs.writeFileSync(LOG, ''); // So that no link can take its name.
  return {
    removeAll: () => fs.rmSync(SCRATCH, wholly),
    removeCopy: () => fs.rmSync(COPY, wholly),
    folder: (/** @type {string} */ to) => fs.mkdirSync(inside(to)),
    /** @type {(from: string, to: string, stats: { atime: Date, mtime: Date }) => void} */
    copy(from, to, { atime, mtime }) {
      fs.copyFileSync(from, inside(to), fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE);
      fs.utimesSync(to, atime, mtime); // Build tools go by these.
    },
    /** @type {(target: string, to: string, type: 'junction' | 'file') => void} */
    link: (target, to, type) => fs.symlinkSync(target, inside(to), type),
    /** @param {string} to In place of a source file, to see whether the tests load it. */
    wreck: (to) => fs.writeFileSync(inside(to), ')]} this is not code\n', { flag: 'wx' }),
    openLog: () => fs.openSync(LOG, 'w'),
    /** @param {string} patch The only write outside SCRATCH. */
    keepLog(patch) {
      if (!logs) return undefined;
      const kept = path.join(logs, `${path.basename(patch)}.log`);
      fs.mkdirSync(path.dirname(kept), { recursive: true });
      fs.copyFileSync(LOG, kept);
      return kept;
    },
  };
}

/** @param {string[]} typed Gives a program and its arguments, or one line for the shell. */
function commandOf(typed) {
  // The project's full path, standing alone, would test the original, where no bug is planted.
  const words = typed.map((word) =>
    word.replaceAll(PROJECT, (found, at) =>
      /[\w.-]/.test(word.charAt(at - 1) + word.charAt(at + found.length)) ? found : COPY,
    ),
  );
  if (!WINDOWS || words.length === 1) return words;
  // There, npm and its like are scripts that only a shell can start.
  return [words.map((word) => (/[\s&|<>^]/.test(word) ? `"${word}"` : word)).join(' ')];
}

/** @param {number} target A process, or its group if negative. */
function kill(target) {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already, or leads no group.
  }
}

/** @param {string[]} tests Your test command, and then your --build. */
async function openRunner(tests, build = '') {
  const { spawn, spawnSync } = await import('node:child_process');
  // Your environment, less what would lead git and npm back to the original.
  const kept = Object.entries(process.env).filter(([name]) => !/^(GIT_|INIT_CWD$)/.test(name));
  const own = { PWD: COPY, GIT_CEILING_DIRECTORIES: SCRATCH, PYTHONDONTWRITEBYTECODE: '1' };
  const env = { ...Object.fromEntries(kept), ...own };

  /** @type {(pid: number) => number[]} A process and its descendants, each with its group. */
  const family = (pid) => {
    const children = `${spawnSync('pgrep', ['-P', `${pid}`]).stdout}`.match(/\d+/g) ?? [];
    return [-pid, pid, ...children.map(Number).flatMap(family)];
  };
  /** @type {number | undefined} The command that is running: all that can be killed starts there. */
  let running;
  function stop() {
    if (running && WINDOWS) spawnSync('taskkill', ['/pid', `${running}`, '/t', '/f']);
    else if (running) family(running).forEach(kill);
  }

  /** @type {(command: string[]) => Promise<boolean>} Whether it passed. */
  async function start([program = '', ...args]) {
    const log = write.openLog();
    const how = { cwd: COPY, env, shell: args.length === 0, detached: !WINDOWS };
    const child = spawn(program, args, { ...how, stdio: ['ignore', log, log] });
    closeSync(log);
    running = child.pid;
    const [code] = await once(child, 'close');
    if (!WINDOWS && running) kill(-running); // A server left behind would spoil the next run.
    running = undefined;
    return code === 0;
  }

  const apply = ['apply', '--apply', '--numstat', '-z', '--whitespace=nowarn'];
  return {
    tests: () => start(commandOf(tests)),
    build: () => start(commandOf([build])),
    stop,
    /** @type {(input: Buffer | string, loosely?: boolean) => ReturnType<typeof spawnSync>} */
    gitApply: (input, loosely) =>
      spawnSync('git', loosely ? [...apply, '--ignore-whitespace'] : apply, {
        cwd: COPY,
        env,
        input,
      }),
  };
}

const write = await openFiles(options.logs);
const run = await openRunner(positionals.slice(1), options.build);
process.on('exit', run.stop).on('exit', write.removeAll);

// PART 2 only reads, decides, prints and calls Part 1. To confirm that, search below, matching case,
// for import, require, process, global, fetch, eval, Function and constructor. None is there.

const HELP = `Usage: node plant-bugs.mjs PATCHES [options] -- TEST COMMAND

Runs the command on a clean copy of the project, where it must pass. Then runs it
on a fresh copy for each .patch or .diff file in the folder PATCHES. After an escape,
runs it with that copy's patched files wrecked, to see whether the tests load them.
After any catch, ends with one more clean run.

  --project DIR      The project to copy. Default: the current folder.
  --timeout SECONDS  Time limit of each run. Default: 300.
  --exclude NAME     Do not copy files and folders of that name or path. May repeat.
  --build COMMAND    Runs before the tests. A patch that fails it is not counted.
  --logs DIR         Keep each run's output there, as PATCH.log.
  --json             Print the result as JSON, which blind-review.mjs reads.

Exit 0: every planted bug was caught. 1: some escaped. 2: could not measure.`;

// A worktree's .git file leads back to the original; stale bytecode could hide a bug.
const NEVER_COPIED = ['.git', '__pycache__'];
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

const SECONDS = Number(options.timeout);

/** @typedef {{ patch: string, outcome: string, reason?: string, log?: string }} Bug */

/**
 * Copies so that no link leads back: a link to something copied points at the copy,
 * and whatever else a link leads to is copied in its place.
 * @param {Set<string>} toWreck Files of the copy to fill with nonsense. Each leaves the set when done.
 */
function renewCopy(toWreck = new Set()) {
  const excluded = [...NEVER_COPIED, ...(options.exclude ?? [])];
  const excludedPaths = excluded.map((name) => path.resolve(PROJECT, name));
  const copied = new Map([[PROJECT, COPY]]);
  /** @type {(from: string, to: string) => void} */
  function visit(from, to) {
    const stats = lstatSync(from);
    if (stats.isFile() && toWreck.delete(to.normalize())) write.wreck(to);
    else if (stats.isFile()) write.copy(from, to, stats);
    else if (stats.isDirectory() && from !== SCRATCH) {
      write.folder(to);
      for (const name of readdirSync(from)) {
        const source = path.join(from, name);
        if (excluded.includes(name) || excludedPaths.includes(source)) continue;
        visit(source, path.join(to, name));
      }
    } else if (stats.isSymbolicLink() && existsSync(from)) {
      const target = realpathSync(from);
      const type = statSync(target).isDirectory() ? 'junction' : 'file';
      const twin = [...copied].find(([original]) => holds(original, target));
      if (twin) write.link(path.join(twin[1], path.relative(twin[0], target)), to, type);
      // A virtual environment's interpreter works only from where it was installed.
      else if (/[\\/]bin[\\/](python|pypy)[\d.]*$/.test(target)) write.link(target, to, type);
      else if (holds(target, PROJECT)) {
        throw new Error(`the link ${from} leads to a folder above the project. Use --exclude.`);
      } else {
        copied.set(target, to);
        visit(target, to);
      }
    }
  }
  write.removeCopy();
  visit(PROJECT, COPY);
}

const lastOutput = () => stripVTControlCharacters(readFileSync(LOG, 'utf8'));

/**
 * @type {(patchFile: string) => string[] | string}
 * Gives the files that changed, or the reason why the patch plants nothing.
 */
function plant(patchFile) {
  const bytes = readFileSync(patchFile);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  let git = run.gitApply(bytes);
  if (git.status === null) throw new Error('could not run git. Is it on the PATH?');
  if (git.status !== 0) {
    // Saving a patch on Windows can change its encoding and line endings.
    const text = new TextDecoder(encoding).decode(bytes).replaceAll('\r\n', '\n');
    git = run.gitApply(text.replace(/\n?$/, '\n'), true);
  }
  if (git.status !== 0) return `${git.stderr}`.trim().replace(/^([^]*\n)?(error: )?/, '');

  /** @param {string} file */
  const content = (file) => existsSync(file) && readFileSync(file, 'latin1');
  const files = `${git.stdout}`.split('\0').map((row) => row.replace(/^\S+\t\S+\t/, ''));
  const changed = files.filter(
    (file) => file && content(path.join(PROJECT, file)) !== content(path.join(COPY, file)),
  );
  return changed.length > 0 ? changed : 'it changes nothing';
}

/** @param {() => Promise<boolean>} command */
async function attempt(command) {
  const limit = AbortSignal.timeout(Math.ceil(SECONDS * 1000));
  limit.addEventListener('abort', run.stop);
  const passed = await command().catch(({ path: program, message }) => {
    const fix = 'Check the command, and quote it whole if it needs a shell.';
    throw new Error(`could not start ${program} (${message}). ${fix}`);
  });
  limit.removeEventListener('abort', run.stop);
  return limit.aborted ? 'timeout' : passed ? 'passed' : 'failed';
}

const buildAndTest = async () =>
  options.build && (await attempt(run.build)) !== 'passed' ? 'unbuilt' : attempt(run.tests);

/** @type {(advice: string) => Promise<void>} */
async function expectGreen(advice) {
  renewCopy();
  const result = await buildAndTest();
  if (result === 'passed') return;
  console.error(lastOutput().split('\n').slice(-30).join('\n'));
  const cause = {
    timeout: `the tests took over ${SECONDS} s. Raise --timeout.`,
    unbuilt: 'the --build command fails or runs out of time. Make it pass.',
    failed: `the tests fail, so every bug would look caught. ${advice}`,
  };
  throw new Error(`with no bug planted, ${cause[result]}`);
}

/** @type {(files: string[]) => Promise<boolean>} As when the tests never load them. */
async function passesWhenWrecked(files) {
  const toWreck = new Set(files.map((name) => path.join(COPY, name).normalize()));
  const { size } = toWreck;
  renewCopy(toWreck);
  return toWreck.size < size && (await buildAndTest()) === 'passed';
}

/** @type {Map<string, boolean>} Asked once for each set of files. */
const unnoticed = new Map();

/** @type {(patch: string, buildErrors: RegExp[]) => Promise<Bug>} */
async function measure(patch, buildErrors) {
  renewCopy();
  const files = plant(patch);
  if (typeof files === 'string') return { patch, outcome: 'unapplied', reason: files };
  const result = await buildAndTest();
  const log = write.keepLog(patch);
  if (result === 'failed') {
    const output = lastOutput();
    const unbuilt = buildErrors.some((sign) => sign.test(output));
    return { patch, outcome: unbuilt ? 'unbuilt' : 'caught', log };
  }
  if (result !== 'passed') return { patch, outcome: result, log };
  if (!unnoticed.has(`${files}`)) unnoticed.set(`${files}`, await passesWhenWrecked(files));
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

/** @type {(counts: ReturnType<typeof countsOf>) => void} */
function printCounts({ planted, caught, timeout, unapplied, unbuilt }) {
  console.log(`Caught ${caught} of ${planted} planted bug(s).`);
  if (timeout) console.log(`${timeout} of those only ran out of time (${SECONDS} s).`);
  if (unapplied) console.log(`${unapplied} patch(es) did not apply, and do not count.`);
  if (unbuilt) console.log(`${unbuilt} patch(es) did not build, and do not count.`);
}

async function main() {
  if (options.help) {
    console.log(HELP);
    return 0;
  }
  const [folder, ...words] = positionals;
  if (!folder || !words[0]?.trim()) throw new Error(`give PATCHES and a command.\n\n${HELP}`);
  const patches = readdirSync(realFolder(folder)).filter((name) => /\.(patch|diff)$/i.test(name));
  if (patches.length === 0) throw new Error(`${folder} holds no .patch or .diff file. Add one.`);
  if (!(SECONDS > 0 && SECONDS <= 86_400)) {
    throw new Error(`--timeout is ${options.timeout}. Give seconds, above 0 and up to 86400.`);
  }

  await expectGreen('Make them pass.');
  const cleanOutput = lastOutput();
  const buildErrors = options.build ? [] : BUILD_ERRORS.filter((sign) => !sign.test(cleanOutput));
  const bugs = [];
  for (const patch of patches.sort()) {
    const bug = await measure(path.join(folder, patch), buildErrors);
    bugs.push(bug);
    const line = `${bug.outcome.padEnd(9)} ${patch}${bug.reason ? `  (${bug.reason})` : ''}`;
    console[options.json ? 'error' : 'log'](line.replace(/\p{Cc}/gu, ' '));
  }
  const counts = countsOf(bugs);
  const { planted, caught } = counts;
  if (caught > 0) await expectGreen('They passed at first: make them pass on every run.');

  const result = { format: 'teste-verde-planted', version: 1, ...counts, bugs };
  if (options.json) console.log(JSON.stringify(result, null, 2));
  else printCounts(counts);
  return caught === planted ? 0 : 1;
}

exitWith(await main());
