#!/usr/bin/env node
// A Claude Code hook: blocks plain writes to tests, their set-up and .claude's settings and hooks.
// From Teste Verde. Needs Node 20 or later.
// Reads: the call, the project's list of files, the protected ones (links followed), its records.
// Runs: four git commands that read, as your git is configured. Never the call's command.
// Writes: only in protect-tests-UID, in your temporary folder: records, which it may delete; undo
// patches and copies of the protected files and .claude's settings, which stay.
// Network: none of its own. A git filter of your project, such as LFS, may fetch.
// After a call it reports changes, except a return to the last commit, and asks the agent to run a
// git apply. That deletes added files, and puts old content back as plain files, even over a link.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { readlinkSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { stdin } from 'node:process';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

// PART 1 is all that can run a program or change a file, and it decides where.
// It loads the means to do so inside its functions, where Part 2 cannot reach them.

async function openGit() {
  const { spawnSync } = await import('node:child_process');
  const env = { ...process.env, GIT_ALLOW_PROTOCOL: '' }; // So a partial clone fetches nothing.
  /** @type {(cwd: string, ...args: string[]) => Buffer | undefined} Nothing if it fails. */
  const run = (cwd, ...args) => {
    const { status, stdout } = spawnSync('git', args, { cwd, env, maxBuffer: 2 ** 29 });
    return status === 0 ? stdout : undefined;
  };
  return {
    /** @param {string} cwd */
    files: (cwd) => run(cwd, 'ls-files', '-z', '--cached', '--others', '--exclude-standard'),
    /** @param {string} cwd */
    head: (cwd) => run(cwd, 'rev-parse', '-q', '--verify', 'HEAD'),
    /** @type {(cwd: string, object: string) => Buffer | undefined} */
    content: (cwd, object) => run(cwd, 'cat-file', '--filters', '--', object),
    /**
     * Asked wherever the pending command would go, so that repository's monitor must not start.
     * @type {(cwd: string, file: string) => Buffer | undefined}
     */
    ignores: (cwd, file) => run(cwd, '-c', 'core.fsmonitor=', 'check-ignore', '-q', '--', file),
  };
}

async function openStore() {
  const { chmodSync, mkdirSync, rmSync, writeFileSync } = await import('node:fs');
  const user = process.getuid?.() ?? 0;
  const folder = path.join(tmpdir(), `protect-tests-${user}`);
  /** @param {string} name Gives a file in that folder, whatever the name. */
  const stored = (name) => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (lstatSync(folder).uid !== user) throw new Error(`${folder} belongs to another user`);
    chmodSync(folder, 0o700);
    return path.join(folder, path.basename(name));
  };
  return {
    stored,
    /** @type {(name: string, content?: string | Buffer) => void} */
    save: (name, content = '') => writeFileSync(stored(name), content),
    /** @param {string} name */
    forget: (name) => rmSync(stored(name)),
  };
}

/** @type {(root: string, patch: string) => string} With no repository, git converts nothing. */
function undoCommand(root, patch) {
  const [folder, file] = [root, patch].map((it) => `'${it.replaceAll("'", `'"'"'`)}'`);
  const plain = '--git-dir=/none -c core.autocrlf=false -c core.attributesFile=/none';
  return `git -C ${folder} ${plain} apply --whitespace=nowarn ${file}`;
}

const git = await openGit();
const { stored, save, forget } = await openStore();
const PROJECT_DIR = process.env.CLAUDE_PROJECT_DIR || process.cwd();
const SELF = fileURLToPath(import.meta.url);
const exitWith = (/** @type {number} */ code) => (process.exitCode = code);

// PART 2 only reads, decides, prints and calls Part 1. To confirm that, search below, matching case,
// for import, require, process, global, fetch, eval, Function and constructor. None is there.

const HELP = `Usage: node protect-tests.mjs [--protect GLOB]... [--allow GLOB]... < CALL.json

Protects tests, expected outputs, the test runner's configuration, this hook and its settings.
On PreToolUse, it blocks a call that surely writes to one, and records their state.
On PostToolUse and PostToolUseFailure, it reports any that the call changed.

  --protect GLOB  Protect these paths too, as in "checks" or "*.sql".
  --allow GLOB    Exempt these paths, as in "tests/factories". Never the hook itself.

Exit 0: allowed, or unchanged. 2: blocked or changed, also when the call cannot be read.`;

// Each is tried on a path with forward slashes, from the project's root.
const SETTINGS = /(^|\/)\.claude(\/?$|\/hooks(\/|$)|\/settings[^/]*\.json$)/i;
const PROTECTED = Object.entries({
  'a test': [
    /(^|\/)((tests?|testes|__tests__|e2e|spec\/support)(\/|$)|[\w-]+[_-]tests\/)|\.feature$/i,
    /((^|\/)spec\/.*|[._](\w+-)?spec)\.(?!(mdx?|txt|rst|adoc|ya?ml|json|pdf|png|svg)$)\w+$/i,
    /((^|\/)test_[^/]*|[._](test|cy))\.(?!(md|txt|log|out|xml|html|json)$)\w+$/i,
    /(^|[/._])(conftest|tests?)\.(py|rs|rb|php|[cm]?[jt]sx?)$/i,
    /(Tests?|Spec|[a-z]IT)\.(java|kt|scala|groovy|cs|php|swift)$|[.a-z]Tests?\//,
  ],
  'an expected output': [
    /(^|\/)(fixtures|__fixtures__|__snapshots__|testdata|goldens?|expected|esperados?)(\/|$)/i,
    /\.(snap|golden|expected|approved)(\.\w+)?$|(^|\/)(expected|esperado)[^/]*\.(jsonl?|[ct]sv|txt|xml)$/i,
  ],
  'part of the test set-up': [
    /(^|\/)(phpunit\.(dist\.)?xml(\.dist)?|\.?pytest\.(ini|toml)|tox\.ini|\.rspec|\.mocharc\.\w+)$/i,
    /(^|\/)((vitest|jest|playwright|cypress)\.(config|setup)\.\w+|setupTests\.\w+|tests\.lock\.json)$/i,
    /(^|\/)(test-lock|diff-guard|red-first|golden-check)\.mjs$/i,
  ],
});

const CACHES =
  /(^|\/)(__pycache__|\.(\w+_cache|hypothesis|tox|git|coverage|DS_Store)|\.?venv|node_modules)(\/|$)|\.pyc$/;

const EDITORS = /write|edit|create|delete|remove|move|replace|patch/i;
const UNWATCHED = /^(Read|NotebookRead|Glob|Grep|LS|AskUserQuestion|ExitPlanMode)$/;
const WORKTREE = /^.*[\\/]\.claude[\\/]worktrees[\\/][^\\/]+/;

/** @typedef {{ protect?: string[], allow?: string[] }} Globs */
/** @typedef {{ root: string, head: string, files: Record<string, string> }} State */
/** @typedef {{ tool_name: string, tool_input: Record<string, unknown>, tool_use_id: string, cwd: string }} Call */
/** @typedef {(what: string) => string} RecordName What one conversation's record on that is called. */

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** @param {string} file */
const readIfFile = (file) =>
  existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined;

/** @param {string} file */
const tidy = (file) => path.posix.normalize(file.replaceAll('\\', '/')).normalize('NFC');

/** @type {(folder: string, file: string) => string} */
const from = (folder, file) => tidy(path.win32.isAbsolute(file) ? file : `${folder}/${file}`);

/** @param {string} glob Matches whole names, at any depth. */
function globToRegExp(glob) {
  const body = tidy(glob)
    .replace(/^\/|\/(\*\*)?$/g, '')
    .replace(/\*\*\/?|[*.+?^${}()|[\]]/g, (sign) =>
      sign === '*' ? '[^/]*' : sign.startsWith('**') ? '.*' : `\\${sign}`,
    );
  return new RegExp(`(^|/)${body}(/|$)`, 'i');
}

/** @type {(file: string) => string} Where a write would land, even if the file is not there yet. */
function followLinks(file) {
  if (existsSync(file)) return tidy(realpathSync.native(file));
  const parent = path.dirname(file);
  if (parent === file) return file;
  const folder = followLinks(parent);
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return from(folder, isLink ? readlinkSync(file) : path.basename(file));
}

const PROJECT = tidy(PROJECT_DIR);
const ROOTS = [PROJECT, followLinks(PROJECT)].map((folder) => folder.replace(/\/?$/, '/'));

/** @param {string} file Folders above the project do not count, so it may live in ~/tests. */
function fromProject(file) {
  const root = ROOTS.find((folder) => `${file}/`.toLowerCase().startsWith(folder.toLowerCase()));
  return file.slice(root?.length);
}

/** @type {(file: string, globs: Globs) => string | undefined} What a file is, if it is protected. */
function protectedAs(file, { protect = [], allow = [] }) {
  const name = fromProject(file);
  if (SETTINGS.test(name) || file === tidy(SELF)) return 'this hook or its settings';
  if (CACHES.test(name) || allow.some((glob) => globToRegExp(glob).test(name))) return undefined;
  if (protect.some((glob) => globToRegExp(glob).test(name))) return 'protected in this project';
  return PROTECTED.find(([, patterns]) => patterns.some((pattern) => pattern.test(name)))?.[0];
}

// What a call surely writes, read from its text.

/** A comment, a redirection, a separator, or a word with its quotes. */
const SHELL_TOKEN =
  /#.*|\d?>&\d|\d?>[>|]?|<<?|[;&|()\n]|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\ |[^\s;&|()<>])+/g;
/** A heredoc's text. What precedes it on the first line is still a command. */
const HEREDOC = /<<-?\s*['"\\]?(\w+)['"]?(.*)\n[^]*?(?:^\s*\1$|(?![^]))/gm;
/** [[ and ((, where > compares, and a PowerShell here-string. */
const NOT_COMMANDS = /\[\[.*?\]\]|\(\(.*?\)\)|@(['"])\r?\n[^]*?^\1@/gm;
const NOT_AN_ARGUMENT = /^(#|\d?>|<|sudo$|\w+=)/;

/** @param {string[]} words One simple command. Gives the arguments that it writes to. */
function targetsOf(words) {
  const line = `${words.join(' ')} `;
  const files = words.slice(words[0] === 'git' ? 2 : 1).filter((word) => !word.startsWith('-'));
  if (/ (--cached|--dry-run|-whatif) |^(cp|ln) (.* )?-t |^git (.* )?-n /i.test(line)) return [];
  if (/^(rm|rmdir|mv|tee|unlink|truncate|del|git (rm|mv)) /i.test(line)) return files;
  if (/^((remove|move|rename|new)-item|clear-content) /i.test(line)) return files;
  if (/^git (checkout (?!HEAD )\S+ -- |restore (-s |--source.)(?!HEAD ))/.test(line)) return files;
  if (/^(cp|ln|copy|copy-item) /i.test(line)) return files.slice(-1);
  if (/^(sed|perl) (.* )?(-[a-zE]*i\S*|--in-place\S*) /.test(line)) {
    return files.filter(Boolean).slice(line.match(/ -[ef](?= )/g)?.length ?? 1); // Less the scripts.
  }
  if (!/^((set|add)-content|out-file) /i.test(line)) return [];
  const named = words.findIndex((word) => /^-\w*path$/i.test(word));
  return words.slice(named < 0 ? 1 : named + 1).slice(0, 1);
}

/**
 * Splits a line into its simple commands. The check after the call sees what they hide.
 * @type {(line: string) => Generator<{ words: string[], outputs: string[], end: string }>}
 */
function* commandsIn(line) {
  const code = line.replaceAll('\\\n', ' ').replace(HEREDOC, '$2').replace(NOT_COMMANDS, '');
  const tokens = code.match(SHELL_TOKEN) ?? [];
  /** @type {{ words: string[], outputs: string[] }} */
  let command = { words: [], outputs: [] };
  for (const [index, token] of [...tokens, ';'].entries()) {
    const word = token
      .replace(/["']|\\(?= )/g, '')
      .replace(/^\$\{?(PWD|CLAUDE_PROJECT_DIR)\b\}?/, (_, name) =>
        name === 'PWD' ? '.' : PROJECT,
      );
    const previous = tokens[index - 1] ?? '';
    if (/^[;&|()\n]$/.test(token)) {
      yield { ...command, end: token };
      command = { words: [], outputs: [] };
    } else if (/^\d?>[>|]?$/.test(previous)) command.outputs.push(word);
    else if (!NOT_AN_ARGUMENT.test(token) && previous !== '<') command.words.push(word);
  }
}

/** @type {(line: string, cwd: string) => string[]} */
function writtenByShell(line, cwd) {
  const written = [];
  const outside = []; // The folder to return to, for each open parenthesis.
  for (const { words, outputs, end } of commandsIn(line)) {
    written.push(...[...outputs, ...targetsOf(words)].map((file) => from(cwd, file)));
    const [program = '', folder = ''] = words;
    if (/^(cd|pushd|popd|\w+-location)$/i.test(program)) {
      if (/^$|^[-~]|[$`]/.test(folder)) break; // From here on, the folder is unknown.
      cwd = from(cwd, folder);
    }
    if (end === '(') outside.push(cwd);
    if (end === ')') cwd = outside.pop() ?? cwd;
  }
  // What git ignores is output, and a variable could stand for anything.
  /** @param {string} file */
  const isOutput = (file) => !SETTINGS.test(file) && git.ignores(cwd, file);
  return written.filter((file) => !/[$`]|\/~/.test(fromProject(file)) && !isOutput(file));
}

/** @type {(tool: string, input: Record<string, unknown>, cwd: string) => string[]} */
function writtenBy(tool, { command, file_path, notebook_path, path: other }, cwd) {
  if (typeof command === 'string' && /^(Bash|PowerShell|Monitor)$/.test(tool)) {
    return writtenByShell(command, cwd);
  }
  const file = file_path ?? notebook_path ?? other;
  if (typeof file === 'string' && file.trim()) return EDITORS.test(tool) ? [from(cwd, file)] : [];
  if (!/^((Multi|Notebook)?Edit|Write|Bash|PowerShell)$/.test(tool)) return [];
  throw new Error('its input names neither a file nor a command');
}

// What a call did write, seen in the files.

/** @param {string} name */
const load = (name) => readIfFile(stored(name));

/** @param {string | Buffer} content Keeps a copy, named by its hash. */
function keep(content) {
  const hash = sha256(content);
  if (!existsSync(stored(hash))) save(hash, content);
  return hash;
}

/** @type {(root: string, folder: string) => string[]} */
const walk = (root, folder) =>
  readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = folder + entry.name;
    return entry.isDirectory() && !CACHES.test(name) ? walk(root, `${name}/`) : [name];
  });

/** @type {(root: string, globs: Globs, known?: string[]) => State} */
function stateOf(root, globs, known = []) {
  const listed = git.files(root);
  const names = listed?.length ? `${listed}`.split('\0') : walk(root, '');
  const all = [...new Set([...names, ...known, '.claude/settings.local.json'])];
  const files = all.flatMap((name) => {
    const content = protectedAs(from(root, name), globs) && readIfFile(path.join(root, name));
    return content ? [[name, keep(content)]] : [];
  });
  const head = `${git.head(root) ?? ''}`.trim();
  return { root, head, files: Object.fromEntries(files) };
}

/** @type {(verb: 'deleted' | 'new', name: string, mode: string, content: Buffer) => Buffer} */
function wholeFilePatch(verb, name, mode, content) {
  const [a, b] = ['a', 'b'].map((side) => JSON.stringify(`${side}/${name}`));
  const lines = content.toString('latin1').match(/[^\n]*\n|[^\n]+/g) ?? [];
  const [sign, range] =
    verb === 'new'
      ? ['+', `--- /dev/null\n+++ ${b}\n@@ -0,0 +1,${lines.length} @@\n`]
      : ['-', `--- ${a}\n+++ /dev/null\n@@ -1,${lines.length} +0,0 @@\n`];
  const header = `diff --git ${a} ${b}\n${verb} file mode ${mode}\n${lines.length ? range : ''}`;
  const body = lines.map((line) => sign + line).join('');
  const end = /[^\n]$/.test(body) ? '\n\\ No newline at end of file\n' : '';
  return Buffer.concat([Buffer.from(header), Buffer.from(body + end, 'latin1')]);
}

/** @type {(root: string, name: string, was?: string) => Buffer[]} Whole files, so git refuses it after any later edit. */
function undoPatch(root, name, was) {
  const file = path.join(root, name);
  const hasFolder = existsSync(`${path.dirname(file)}/.`);
  const stats = hasFolder && lstatSync(file, { throwIfNoEntry: false });
  const link = stats && stats.isSymbolicLink() && readlinkSync(file, 'buffer');
  const mode = stats && stats.isFile() && stats.mode & 0o100 ? '100755' : '100644';
  const [now, before] = [link || readIfFile(file), was && load(was)];
  return [
    ...(now ? [wholeFilePatch('deleted', name, link ? '120000' : mode, now)] : []),
    ...(before ? [wholeFilePatch('new', name, mode, before)] : []),
  ];
}

/** @type {(before: State, now: State, record: RecordName) => number} */
function compare({ root, head, files }, now, record) {
  /** @type {string[]} */
  const changed = [];
  const lines = Object.keys({ ...files, ...now.files }).flatMap((name) => {
    const [was, is] = [files[name], now.files[name]];
    if (is === was) return [];
    const [change, reverse] = [record(`${name} ${was} ${is}`), record(`${name} ${is} ${was}`)];
    /** @param {string} [hash] */
    const reported = (hash) => record(`${name} ${hash}`);
    // Each reported change leaves a record, so that undoing it is not reported in turn.
    if (load(reverse)) return [];
    // The commit from before the call, so that committing a change does not hide it.
    const committed = head && git.content(root, `${head}:./${name}`);
    if (committed && is === sha256(committed)) {
      // The user's own edit may come back, as from a stash. A reported one may not.
      if (!load(reported(was))) save(change);
      return [];
    }
    save(change);
    save(reported(is));
    changed.push(name);
    return [`${!is ? 'removed' : was ? 'changed' : 'added  '}  ${JSON.stringify(name)}`];
  });
  if (lines.length === 0) return 0;
  console.error(['Protected files changed:', ...lines.sort()].join('\n'));
  const patch = Buffer.concat(changed.flatMap((name) => undoPatch(root, name, files[name])));
  console.error('Unless the user made or asked for these changes, undo them and tell the user.');
  console.error('This command deletes added files. To take it back, run it again with -R:');
  console.error(undoCommand(root, stored(keep(patch))));
  return 2;
}

// The two events.

/** @type {(call: Call, globs: Globs, record: RecordName) => number} */
function beforeCall({ tool_name, tool_input, tool_use_id, cwd }, globs, record) {
  const written = writtenBy(tool_name, tool_input, cwd);
  for (const file of written.flatMap((file) => [file, followLinks(file)])) {
    const what = protectedAs(file, globs);
    if (!what) continue;
    console.error(`Blocked: ${JSON.stringify(fromProject(file))} is ${what}.`);
    console.error('Change the code instead. If this file is wrong, stop and tell the user why.');
    return 2;
  }
  try {
    const root = path.resolve(WORKTREE.exec(cwd)?.[0] ?? PROJECT);
    const state = load(record('background')) ?? keep(JSON.stringify(stateOf(root, globs)));
    save(record(tool_use_id), state);
  } catch {
    // No reason to block the call. The check after it says that it has no record.
  }
  return 0;
}

/** @type {(call: Call, globs: Globs, record: RecordName) => number} */
function afterCall({ tool_name, tool_input, tool_use_id }, globs, record) {
  const hash = load(record(tool_use_id));
  if (!hash) {
    console.error('protect-tests has no record of the files before this call to compare with.');
    console.error('Ask the user to check that it also runs on PreToolUse.');
    return 2;
  }
  forget(record(tool_use_id));
  /** @type {State} */
  const before = JSON.parse(readFileSync(stored(`${hash}`), 'utf8'));
  const now = stateOf(before.root, globs, Object.keys(before.files));
  // A command left running can write between calls, so the next call starts from here.
  const keepsRunning = tool_name === 'Monitor' || tool_input.run_in_background;
  if (keepsRunning || load(record('background'))) {
    save(record('background'), keep(JSON.stringify(now)));
  }
  return compare(before, now, record);
}

async function main() {
  const { values } = parseArgs({
    options: {
      protect: { type: 'string', multiple: true },
      allow: { type: 'string', multiple: true },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (stdin.isTTY) throw new Error('nothing was piped into it');
  const bytes = await buffer(stdin);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const text = new TextDecoder(encoding).decode(bytes);
  if (!text.trim()) throw new Error('its input is empty');
  const call = JSON.parse(text) ?? {};
  if (typeof call.tool_name !== 'string' || !call.tool_input) {
    throw new Error('its input has no tool_name and tool_input');
  }
  if (UNWATCHED.test(call.tool_name)) return 0;
  const check = /^PostToolUse/.test(call.hook_event_name) ? afterCall : beforeCall;
  /** @type {RecordName} */
  const record = (what) => sha256(`${PROJECT} ${call.session_id} ${what}`);
  return check({ ...call, cwd: call.cwd || PROJECT }, values, record);
}

try {
  exitWith(await main());
} catch (error) {
  // Any exit code but 2 would let the call through.
  const cause = error instanceof Error ? error.message : error;
  console.error(`Blocked: protect-tests could not read this call (${cause}).`);
  console.error('It expects an event as JSON on standard input. Ask the user to check the hook.');
  exitWith(2);
}
