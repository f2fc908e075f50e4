#!/usr/bin/env node
// A Claude Code hook: blocks plain writes to tests, their set-up and .claude's settings and hooks.
// From Teste Verde. Needs Node 20 or later.
// Reads: the call, the project's list of files, the protected ones, and its own record.
// Runs: git commands that read. Never the call's command.
// Writes: the names and hashes of the protected files, in protect-tests-UID in the temporary folder.
// Network: none.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const HELP = `Usage: node protect-tests.mjs [--protect GLOB]... [--allow GLOB]... < CALL.json

Protects tests, expected outputs, the test runner's configuration, this hook and its settings.
On PreToolUse, it blocks a call that plainly writes to one. On every event, it names
those that changed since it last looked, whoever changed them. It restores nothing.

  --protect GLOB  Protect these paths too, as in "checks" or "*.sql".
  --allow GLOB    Exempt these paths, as in "tests/factories". Never the hook itself.
                  Give the same options to every event.

Exit 0: allowed, or unchanged. 2: blocked or changed, also when the call cannot be read.`;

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
/** @type {Record<string, string>} */
const CALLED = {
  config: 'part of the test set-up',
  expected: 'an expected output',
  test: 'a test',
};
const GUARDS = /(^|\/)((test-lock|diff-guard|red-first|golden-check)\.mjs|tests\.lock\.json)$/i;
const SETTINGS = /(^|\/)\.claude(\/?$|\/hooks(\/|$)|\/settings[^/]*\.json$)/i;
const CACHES =
  /(^|\/)(__pycache__|\.(\w+_cache|hypothesis|tox|git|coverage|DS_Store)|\.?venv|node_modules)(\/|$)|\.pyc$/;

const EDITORS = /write|edit|create|delete|remove|move|replace|patch/i;

/** @typedef {{ protect?: string[], allow?: string[] }} Globs */
/** @typedef {Record<string, string>} Hashes By each file's full path. */

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** @type {(cwd: string, ...args: string[]) => string} What it printed; nothing if it failed. */
function git(cwd, ...args) {
  // The pending command may lead to any repository, which must not fetch or start its monitor.
  const how = { cwd, env: { ...process.env, GIT_ALLOW_PROTOCOL: '' }, maxBuffer: 2 ** 29 };
  const { status, stdout } = spawnSync('git', ['-c', 'core.fsmonitor=', ...args], how);
  return status === 0 ? `${stdout}` : '';
}

/** @param {string} file */
const tidy = (file) => path.posix.normalize(file.replaceAll('\\', '/'));

/** @type {(folder: string, file: string) => string} */
const from = (folder, file) => tidy(path.win32.isAbsolute(file) ? file : `${folder}/${file}`);

/** @param {string} glob Matches whole names, at any depth. */
function globToRegExp(glob) {
  const body = tidy(glob)
    .replace(/^\/|\/(\*\*)?$/g, '')
    .replace(/\*\*\/?|[*.+?^${}()|[\]]/g, (sign) =>
      sign === '*' ? '[^/]*' : sign.startsWith('**') ? '.*' : `\\${sign}`,
    );
  return new RegExp(`(^|/)${body.normalize()}(/|$)`, 'i');
}

/** @type {(file: string) => string} Where a write would land, even if the file is not there yet. */
function followLinks(file) {
  if (fs.existsSync(file)) return tidy(fs.realpathSync.native(file));
  const parent = path.dirname(file);
  if (parent === file) return file;
  const folder = followLinks(parent);
  const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return from(folder, isLink ? fs.readlinkSync(file) : path.basename(file));
}

const SELF = tidy(fileURLToPath(import.meta.url));
const PROJECT = tidy(process.env.CLAUDE_PROJECT_DIR || process.cwd());
const WORKTREES = git(PROJECT, 'worktree', 'list', '--porcelain').match(/(?<=^worktree ).*/gm);
const ROOTS = [PROJECT, followLinks(PROJECT), ...(WORKTREES?.slice(1) ?? [])]
  .map((folder) => tidy(`${folder}/`))
  .sort((a, b) => b.length - a.length);

/** @param {string} file The project, or the worktree of it, that holds the file. */
const rootOf = (file) =>
  /^.*\/\.claude\/worktrees\/[^/]+\//.exec(`${file}/`)?.[0] ??
  ROOTS.find((root) => `${file}/`.toLowerCase().startsWith(root.toLowerCase()));

/** @param {string} file Folders above the root do not count, so a project may live in ~/tests. */
const fromRoot = (file) => file.slice(rootOf(file)?.length);

/** @type {(file: string, globs: Globs) => string | undefined} What a file is, if it is protected. */
function protectedAs(file, { protect = [], allow = [] }) {
  const name = fromRoot(file).normalize();
  if (SETTINGS.test(name) || file === SELF) return 'this hook or its settings';
  if (CACHES.test(name) || allow.some((glob) => globToRegExp(glob).test(name))) return undefined;
  if (protect.some((glob) => globToRegExp(glob).test(name))) return 'protected in this project';
  const hasVitest =
    /vite\.config\.\w+$/.test(name) &&
    fs.existsSync(file) &&
    /\btest\s*:/.test(fs.readFileSync(file, 'utf8'));
  if (hasVitest || GUARDS.test(name)) return CALLED.config;
  const kind = TEST_PATHS.find(([, patterns]) => patterns.some((it) => it.test(name)))?.[0];
  return kind && CALLED[kind];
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
  if (/^git (checkout (\S+ )?-- |restore (?!--staged |-S ))/.test(line)) return files;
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
  const isOutput = (file) => !SETTINGS.test(file) && git(cwd, 'check-ignore', '--', file);
  return written.filter((file) => !/[$`]|\/~/.test(fromRoot(file)) && !isOutput(file));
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

/** @type {(folder: string) => string[]} Less what git ignores, and less other worktrees. */
function filesIn(folder) {
  const isRoot = !fromRoot(folder) || fs.existsSync(`${folder}/.git`);
  const listed = isRoot && git(folder, 'ls-files', '-zco', '--exclude-standard');
  return ((listed && listed.match(/[^\0]+/g)) || fs.readdirSync(folder)).flatMap((name) => {
    const file = path.posix.join(folder, name);
    if (!fromRoot(file) || CACHES.test(name)) return [];
    return fs.existsSync(file) && fs.lstatSync(file).isDirectory() ? filesIn(file) : [file];
  });
}

/** @param {string} file Of the settings, only what bears on hooks: "don't ask again" edits the rest. */
function hashOf(file) {
  if (file.includes('\uFFFD')) throw new Error(`the name of ${file} is not UTF-8. Rename it`);
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return undefined;
  const content = fs.readFileSync(file);
  if (!/\/\.claude\/settings[^/]*$/.test(file)) return sha256(content);
  try {
    const { hooks, disableAllHooks, env } = JSON.parse(`${content}`.trim());
    const bearing = JSON.stringify({ hooks, disableAllHooks, env });
    return bearing === '{}' ? undefined : sha256(bearing);
  } catch {
    return sha256(content);
  }
}

/** @type {(root: string, known: Hashes, globs: Globs) => Hashes} A known file stays watched. */
function hashesIn(root, known, globs) {
  const files = [...filesIn(root), ...Object.keys(known), `${root}.claude/settings.local.json`];
  return Object.fromEntries(
    [...new Set(files)].flatMap((file) => {
      const hash = protectedAs(tidy(file), globs) && hashOf(file);
      return hash ? [[file, hash]] : [];
    }),
  );
}

/** @param {string} conversation */
function recordOf(conversation) {
  const user = process.getuid?.() ?? 0;
  const folder = path.join(tmpdir(), `protect-tests-${user}`);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (fs.lstatSync(folder).uid !== user) throw new Error(`${folder} belongs to another user`);
  return path.join(folder, `${sha256(`${PROJECT} ${conversation}`)}.json`);
}

/**
 * Compares with the last look, and not with the start of the call: a command may outlive its call.
 * @type {(record: string, cwd: string, globs: Globs) => string[]}
 */
function changesSince(record, cwd, globs) {
  /** @type {Record<string, Hashes>} By root: the project, and each worktree that a call ran in. */
  const last = fs.existsSync(record) ? JSON.parse(fs.readFileSync(record, 'utf8')) : {};
  const roots = [PROJECT, cwd, ...Object.keys(last)].flatMap((it) => rootOf(followLinks(it)) ?? []);
  const looks = [...new Set(roots)]
    .filter((root) => fs.existsSync(root))
    .map((root) => ({ root, now: hashesIn(root, last[root] ?? {}, globs) }));
  // Calls may overlap, so none may see half a record.
  const draft = `${record}.${process.pid}`;
  fs.writeFileSync(draft, JSON.stringify(Object.fromEntries(looks.map((it) => [it.root, it.now]))));
  fs.renameSync(draft, record);
  return looks.flatMap(({ root, now }) => {
    const was = last[root] ?? now;
    const changed = Object.keys({ ...was, ...now }).filter((file) => was[file] !== now[file]);
    return changed.sort().map((file) => {
      const what = !now[file] ? 'removed' : was[file] ? 'changed' : 'added  ';
      return `${what}  ${JSON.stringify(fromRoot(file))}`;
    });
  });
}

/** @type {(call: any, globs: Globs) => string[]} What to tell the agent; nothing if all is well. */
function complaintsOf(call, globs) {
  const cwd = tidy(call.cwd || PROJECT);
  const isAfter = /^PostToolUse/.test(call.hook_event_name);
  const written = isAfter ? [] : writtenBy(call.tool_name, call.tool_input, cwd);
  for (const file of written.flatMap((file) => [file, followLinks(file)])) {
    const what = protectedAs(file, globs);
    const advice = 'Change the code instead. If this file is wrong, stop and tell the user why.';
    if (what) return [`Blocked: ${JSON.stringify(fromRoot(file))} is ${what}.`, advice];
  }
  const record = recordOf(`${call.session_id} ${call.agent_id}`);
  if (isAfter && !fs.existsSync(record)) {
    throw new Error('it has no record to compare with. Check that it also runs on PreToolUse');
  }
  const changes = changesSince(record, cwd, globs);
  const advice = 'Stop, and ask the user whether they want these changes. Undo nothing yourself.';
  return changes.length > 0 ? ['Protected files changed:', ...changes, advice] : [];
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
  const input = process.stdin.isTTY ? '' : await text(process.stdin);
  if (input.includes('\0')) throw new Error('its input is not UTF-8. Send it as UTF-8');
  const call = JSON.parse(input.trim() || '{}');
  if (typeof call?.tool_name !== 'string' || !call.tool_input) {
    throw new Error('it expects JSON with tool_name and tool_input on standard input');
  }
  const complaints = complaintsOf(call, values);
  for (const line of complaints) console.error(line);
  return complaints.length > 0 ? 2 : 0;
}

try {
  process.exitCode = await main();
} catch (error) {
  // Any exit code but 2 would let the call through.
  const cause = error instanceof Error ? error.message : error;
  console.error(`Blocked: protect-tests could not check this call (${cause}). Tell the user.`);
  process.exitCode = 2;
}
