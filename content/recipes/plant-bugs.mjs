#!/usr/bin/env node
// Plants one bug at a time in a throwaway copy, and counts how many the tests catch.
// From Teste Verde. Needs Node 20 or later, and git.
// Reads: your project, what its links lead to, and the patches.
// Runs: git apply and your commands (unconfined), from the copy; ps or taskkill, to kill leftovers.
// Writes: the copy, in your temporary folder, and the logs of --logs.
import { spawn, spawnSync } from 'node:child_process';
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
/** @typedef {{ patch: string, outcome: string, reason?: string, log?: string }} Bug */

/** @type {(folder: string, file: string) => boolean} */
const holds = (folder, file) => path.join(file, path.sep).startsWith(path.join(folder, path.sep));

// What runs a program or writes a file.

let scratch = '';

/** @param {string} target Each copy and each wreck starts here, so none can land elsewhere. */
function remove(target) {
  if (!scratch || !holds(scratch, target)) throw new Error(`${target} is not in the copy.`);
  fs.rmSync(target, { recursive: true, force: true, maxRetries: 5 });
}

function temporaryFolder() {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'plant-bugs-')));
  process.on('exit', () => remove(scratch));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(2));
  return scratch;
}

/**
 * Copies so that no link leads back: a link to something copied points at the copy,
 * and whatever else a link leads to is copied in its place.
 * @param {Bench} bench
 */
function renewCopy({ project, copy, excluded }) {
  remove(copy);
  const excludedPaths = excluded.map((name) => path.resolve(project, name));
  const copied = new Map([[project, copy]]);
  /** @type {(from: string, to: string) => void} */
  const visit = (from, to) => {
    const stats = fs.lstatSync(from);
    if (stats.isDirectory() && from !== path.dirname(copy)) {
      fs.mkdirSync(to);
      for (const name of fs.readdirSync(from)) {
        const [source, target] = [path.join(from, name), path.join(to, name)];
        if (!excluded.includes(name) && !excludedPaths.includes(source)) visit(source, target);
      }
    } else if (stats.isFile()) {
      fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
      fs.utimesSync(to, stats.atime, stats.mtime); // Build tools go by these.
    } else if (stats.isSymbolicLink() && fs.existsSync(from)) {
      const target = fs.realpathSync(from);
      const type = fs.statSync(target).isDirectory() ? 'junction' : 'file';
      const twin = [...copied].find(([original]) => holds(original, target));
      if (twin) fs.symlinkSync(path.join(twin[1], path.relative(twin[0], target)), to, type);
      // A virtual environment's interpreter works only from where it was installed.
      else if (/[\\/]bin[\\/](python|pypy)[\d.]*$/.test(target)) fs.symlinkSync(target, to, type);
      else if (holds(target, project)) {
        throw new Error(`the link ${from} leads to a folder above the project. Use --exclude.`);
      } else {
        copied.set(target, to);
        visit(target, to);
      }
    }
  };
  visit(project, copy);
}

/** @param {string} copy Nothing inherited may lead git or the tests to the original. */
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

/** @type {(copy: string, name: string) => void} */
function wreck(copy, name) {
  remove(path.join(copy, name)); // It may be a link.
  fs.writeFileSync(path.join(copy, name), ')]} this is not code\n');
}

/** @type {(copy: string, log: string) => void} */
function keepLog(copy, log) {
  fs.mkdirSync(path.dirname(log), { recursive: true });
  fs.copyFileSync(`${copy}.log`, log);
}

/** @param {number} pid Leads a process group. Its descendants may have groups of their own. */
function killTree(pid) {
  if (WINDOWS) {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']).stdout ?? '';
  const pairs = [...table.toString().matchAll(/(\d+) +(\d+)/g)];
  const tree = new Set([pid]);
  for (const member of tree) {
    for (const [, child, parent] of pairs) if (Number(parent) === member) tree.add(Number(child));
  }
  for (const target of [...tree].flatMap((member) => [-member, member])) {
    try {
      process.kill(target, 'SIGKILL');
    } catch {
      // It has ended already, or leads no group.
    }
  }
}

/**
 * @param {string[]} command One string goes to the shell; several are the program and its arguments.
 * @param {string} copy
 * @param {number} seconds
 * @returns {Promise<'passed' | 'failed' | 'timeout'>}
 */
function runTests(command, copy, seconds) {
  // On Windows, npm and its like are scripts that only a shell can start.
  const quoted = command.map((word) => (/[\s&|<>^]/.test(word) ? `"${word}"` : word)).join(' ');
  const [program = '', ...args] = WINDOWS && command.length > 1 ? [quoted] : command;
  const log = fs.openSync(`${copy}.log`, 'w');
  const child = spawn(program, args, {
    cwd: copy,
    env: environmentOf(copy),
    shell: args.length === 0,
    detached: !WINDOWS,
    stdio: ['ignore', log, log],
  });
  fs.closeSync(log);
  const stop = () => child.pid && killTree(child.pid);
  process.prependListener('exit', stop);
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    stop();
  }, seconds * 1000);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => {
      const fix = 'Check the command, and quote it whole if it needs a shell.';
      reject(new Error(`could not start ${program} (${error.message}). ${fix}`));
    });
    child.on('close', (code) => {
      clearTimeout(timer);
      process.off('exit', stop);
      if (!WINDOWS) stop(); // A server left behind would spoil the next run.
      resolve(late ? 'timeout' : code === 0 ? 'passed' : 'failed');
    });
  });
}

// From here on, the code only reads, decides, and calls the functions above.

/** @param {Bench} bench */
const lastOutput = ({ copy }) => stripVTControlCharacters(fs.readFileSync(`${copy}.log`, 'utf8'));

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
  console.error(lastOutput(bench).split('\n').slice(-30).join('\n'));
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
  for (const name of present) wreck(bench.copy, name);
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
  if (log) keepLog(bench.copy, log);
  if (result === 'failed') {
    const output = lastOutput(bench);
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
  const copy = path.join(temporaryFolder(), path.basename(project));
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
  const cleanOutput = lastOutput(bench);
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

try {
  process.exitCode = await main();
} catch (error) {
  console.error(`plant-bugs: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
