#!/usr/bin/env node
// Hides planted bugs among correct copies of the code, then scores a reviewer's replies.
// From Teste Verde. Needs Node 20 or later, and git. It calls no model.
// Reads: the patches, and the included files that git tracks or would track. It follows no link there.
// Runs: git, to list those files and to apply each patch to a copy of them.
// Writes: --out, by way of a folder beside it; --key; --layer, which may replace an older layer.
// Network: none.
import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';

const HELP = `Usage: node blind-review.mjs prepare BUGS --include PATH --out DIR [options]
       node blind-review.mjs score KEY REPLIES [options]

Run from the project, prepare writes shuffled packets: one for each bug, and controls with none.
BUGS is the output of plant-bugs.mjs --json, whose escapes are taken, or a folder of patches.

  --include PATH  What the reviewer sees: the spec, and the code. May repeat.
                  Links and what git ignores stay out; so do hidden files, unless named.
  --out DIR       A new folder for the packets, outside the project.
  --key FILE      Where to write which packet is which. Default: review-key.json.
  --controls N    How many controls. Default: as many as there are bugs.
  --harmless DIR  Patches that change no behaviour. Each makes one control unlike the rest.
  --prompt FILE   The reviewer's prompt. Default: the site's, in English.
  --seed TEXT     The same seed gives the same shuffle. Default: a random one.

score reads the folder REPLIES. It holds each reply, as packet-01.txt or packet-01.md,
and judgements.txt, with a line for each planted bug on which the verdict was BUG:

  packet-01 found             The reply describes the planted bug.
  packet-02 missed            It reports something else.
  packet-03 excluded REASON   Leaves any packet out of the count, and says why.

  --layer FILE    Write the result there, for the workbench.
  --name TEXT     The layer's name. Default: Blind review.
  --json          Print the result as JSON.

Exit 0: prepared, or no miss and no false alarm. 1: there was one. 2: could not do it.`;

const PROMPT = `Review this code against its spec. It may well be correct.

Report any rule of the spec that the code breaks, any case in the spec that it does not handle, and any code that exists only to satisfy a test. For each, give the file, the line and an input that shows the problem. Leave style out, and change nothing.

End with one line: "VERDICT: BUG" if you reported a problem, or "VERDICT: CLEAN" if you did not.
`;

const LAYER = 'teste-verde-layer';
// Each of these can hold the correct code, or tell what was done to it.
const NEVER_COPIED = /^(\..*|__pycache__|node_modules|.*(\.(pyc|patch|diff|orig|rej|bak)|~))$/i;
const TELLTALE = /\b(?:bugs?|planted|mutant|plantado)\b/i;
const JUDGEMENT = /^([\w-]+)\W+(found|missed|excluded)\b[\s:,;]*(.*)$/i;
const VERDICT = /VERDICT[\W_]+(BUG|CLEAN)(?!-?[a-z])/gi;

/** @typedef {Map<string, string>} Files Each file's bytes, as Latin-1, by its relative path. */
/** @typedef {{ name: string, kind: string, patch?: string }} Packet */
/** @typedef {{ word: string, reason: string }} Judgement */
/** @typedef {ReturnType<typeof readArguments>['values']} Options */

const readArguments = () =>
  parseArgs({
    allowPositionals: true,
    options: {
      include: { type: 'string', multiple: true },
      out: { type: 'string' },
      key: { type: 'string', default: 'review-key.json' },
      controls: { type: 'string' },
      harmless: { type: 'string' },
      prompt: { type: 'string' },
      seed: { type: 'string' },
      layer: { type: 'string' },
      name: { type: 'string' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });

/** @param {string} file */
function readText(file) {
  const isFile = fs.statSync(file, { throwIfNoEntry: false })?.isFile();
  if (!isFile) throw new Error(`there is no file at ${file}. Check the path.`);
  const bytes = fs.readFileSync(file);
  if (!isUtf8(bytes)) throw new Error(`${file} is not UTF-8. Save it as UTF-8.`);
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

/** @type {(file: string, format: string, fix: string) => any} */
function readJson(file, format, fix) {
  const text = readText(file);
  try {
    const data = JSON.parse(text);
    if (data.format === format && data.version === 1) return data;
  } catch {
    // The message below says more than the parser's.
  }
  throw new Error(`${file} ${fix}`);
}

/** @type {(file: string, content: Buffer | string, flag?: string) => void} wx never overwrites. */
function write(file, content, flag = 'wx') {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { flag });
}

/** @type {(args: string[], failure: string, how?: object) => string} */
function git(args, failure, how) {
  const { status, stdout, stderr } = spawnSync('git', args, { maxBuffer: 2 ** 29, ...how });
  if (status === null) throw new Error('git did not run to its end. Is it on the PATH?');
  if (status !== 0) throw new Error(`${failure}\n${stderr}`.trim());
  return `${stdout}`;
}

/** @type {(file: string) => string} With links followed, even if the file is not there yet. */
function real(file) {
  const full = path.resolve(file);
  if (fs.existsSync(full)) return fs.realpathSync(full);
  if (fs.lstatSync(full, { throwIfNoEntry: false })) {
    throw new Error(`${file} is a broken link. Remove it, or mend it.`);
  }
  return path.join(real(path.dirname(full)), path.basename(full));
}

/** @type {(folder: string, file: string) => boolean} */
const holds = (folder, file) =>
  path.join(path.resolve(file), path.sep).startsWith(path.join(path.resolve(folder), path.sep));

/** @param {object} data */
const toJson = (data) => `${JSON.stringify(data, null, 2)}\n`;

// prepare

/** @param {string} source A folder of patches, or the planter's result. */
function patchesIn(source) {
  if (fs.statSync(source, { throwIfNoEntry: false })?.isDirectory()) {
    const names = fs.readdirSync(source).filter((name) => /\.(patch|diff)$/i.test(name));
    return names.sort().map((name) => path.join(source, name));
  }
  const fix = 'is not what plant-bugs.mjs --json writes. Check that the planter ends well.';
  /** @type {{ bugs: { patch: string, outcome: string }[] }} */
  const { bugs } = readJson(source, 'teste-verde-planted', fix);
  return bugs.filter((bug) => bug.outcome === 'escaped').map((bug) => bug.patch);
}

/** @param {string} file Neither a link, nor reached through one. */
const isPlainFile = (file) =>
  fs.existsSync(file) && real(file) === path.resolve(file) && fs.statSync(file).isFile();

/** @param {string} include Gives the files under it that may go to the reviewer. */
function namesIn(include) {
  const list = ['ls-files', '-zco', '--exclude-standard', '--', `:(literal)${include}`];
  const names = (git(list, `git cannot list ${include}.`).match(/[^\0]+/g) ?? []).filter(
    (name) =>
      !path
        .relative(include, name)
        .split(path.sep)
        .some((part) => NEVER_COPIED.test(part)),
  );
  for (const name of names.filter((name) => fs.existsSync(name) && !isPlainFile(name))) {
    console.error(`Left out ${name}, which is a link or a submodule.`);
  }
  if (names.some(isPlainFile)) return names.filter(isPlainFile);
  throw new Error(
    `--include ${include} holds only links, or files that git ignores. Name another.`,
  );
}

/** @type {(root: string, names: string[]) => Files} Text gets LF, so no patched line stands out. */
const readFiles = (root, names) =>
  new Map(
    names.map((name) => {
      const bytes = fs.readFileSync(path.join(root, name), 'latin1');
      return [name, bytes.includes('\0') ? bytes : bytes.replaceAll('\r\n', '\n')];
    }),
  );

/** @type {(root: string, files: Files) => void} */
function writeFiles(root, files) {
  for (const [name, bytes] of files) write(path.join(root, name), Buffer.from(bytes, 'latin1'));
}

/** @type {(original: Files, patch: string, cwd: string) => Files} Works in the folder cwd. */
function patched(original, patch, cwd) {
  fs.rmSync(cwd, { recursive: true, force: true });
  writeFiles(cwd, original);
  const input = readText(patch).replace(/\n?$/, '\n');
  const env = { PATH: process.env.PATH, GIT_CEILING_DIRECTORIES: path.dirname(cwd) };
  const apply = ['apply', '--apply', '--summary', '--ignore-whitespace', '--whitespace=nowarn'];
  const summary = git(apply, `${patch} must change included files.`, { cwd, env, input });
  if (/^ (create|delete|rename|copy) /m.test(summary)) {
    throw new Error(`${patch} adds or removes a file, which gives it away. Remove the patch.`);
  }
  return readFiles(cwd, [...original.keys()]);
}

/** @type {(include: string[], out: string, key: string, secrets: string[]) => void} */
function checkBlindness(include, out, key, secrets) {
  const top = git(['rev-parse', '--show-cdup'], 'it takes its files from git. Run git init.');
  if (holds(real(top.trim()), real(out)))
    throw new Error('put --out outside the project and its repository.');
  if (holds(real(out), real(key)))
    throw new Error('the key would be among the packets. Put --key elsewhere.');
  const taken = [out, key].find(fs.existsSync);
  if (taken) throw new Error(`${taken} exists already. Remove it, or choose another name.`);
  for (const name of include) {
    const isInside = fs.existsSync(name) && holds('.', name);
    if (!isInside) throw new Error(`--include ${name} is not in the project. Check the path.`);
    const secret = [key, ...secrets].find((file) => holds(name, file));
    if (secret)
      throw new Error(`${name} would show ${secret}. Include only the spec and the code.`);
  }
}

/** @type {(original: Files, patches: string[], draft: string) => Files[]} */
function versionsOf(original, patches, draft) {
  const before = [...original.values()].join('\0');
  const seen = new Map([[before, 'the original']]);
  return patches.map((patch) => {
    const files = patched(original, patch, draft);
    const text = [...files.values()].join('\0');
    const twin = seen.get(text);
    if (twin) throw new Error(`${patch} gives the same code as ${twin}. Remove it.`);
    seen.set(text, patch);
    if (text.split(TELLTALE).length > before.split(TELLTALE).length) {
      console.error(`Warning: ${patch} adds a word such as "bug", which may give it away.`);
    }
    return files;
  });
}

/** @type {(out: string, work: (stage: string) => void) => void} So that --out is whole, or absent. */
function staged(out, work) {
  // With a listener, a signal waits until this work has ended.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
  fs.mkdirSync(path.dirname(out), { recursive: true });
  const stage = fs.mkdtempSync(path.join(path.dirname(out), '.blind-review-'));
  try {
    work(stage);
    fs.renameSync(path.join(stage, 'packets'), out);
  } finally {
    fs.rmSync(stage, { recursive: true, force: true });
  }
}

/** @type {(source: string, flags: Options) => number} */
function prepare(source, { include, out, key, seed = randomUUID(), ...rest }) {
  if (!include || !out) throw new Error(`give --include and --out.\n\n${HELP}`);
  const [bugs, harmless] = [patchesIn(source), rest.harmless ? patchesIn(rest.harmless) : []];
  if (bugs.length === 0) throw new Error(`${source} holds no bug to review. Plant more.`);
  if (rest.harmless && harmless.length === 0) throw new Error(`${rest.harmless} holds no patch.`);
  const least = harmless.length || 1;
  const controls = rest.controls ?? `${Math.max(bugs.length, least)}`;
  if (!/^\d{1,3}$/.test(controls) || Number(controls) < least) {
    throw new Error(`--controls is ${controls}. Give a whole number from ${least} to 999.`);
  }
  const prompt = rest.prompt ? readText(rest.prompt) : PROMPT;
  if (!/VERDICT: BUG/.test(prompt) || !/VERDICT: CLEAN/.test(prompt)) {
    throw new Error('the prompt must ask for a last line of "VERDICT: BUG" or "VERDICT: CLEAN".');
  }
  const patches = [...bugs, ...harmless];
  checkBlindness(include, out, key, [source, ...patches]);
  const original = readFiles('.', include.flatMap(namesIn));
  if (original.has('PROMPT.txt')) throw new Error('each packet gets a PROMPT.txt. Rename yours.');

  // The bugs come first, then the harmless patches, then plain copies.
  const order = Array.from({ length: bugs.length + Number(controls) }, (_, index) => ({
    index,
    rank: createHash('sha256').update(`${seed}\n${index}`).digest('hex'),
  })).sort((a, b) => (a.rank < b.rank ? -1 : 1));

  staged(real(out), (stage) => {
    const versions = versionsOf(original, patches, path.join(stage, 'draft'));
    const root = path.join(stage, 'packets');
    // Written in shuffled order and given one date, so that no time tells them apart.
    const packets = order.map(({ index }, place) => {
      const name = `packet-${String(place + 1).padStart(2, '0')}`;
      writeFiles(path.join(root, name), versions[index] ?? original);
      write(path.join(root, name, 'PROMPT.txt'), prompt);
      return { name, kind: index < bugs.length ? 'bug' : 'control', patch: patches[index] };
    });
    for (const name of fs.readdirSync(root, { recursive: true, encoding: 'utf8' })) {
      fs.utimesSync(path.join(root, name), new Date('2020'), new Date('2020'));
    }
    write(key, toJson({ format: 'teste-verde-review-key', version: 1, seed, packets }));
  });
  console.log(`Wrote ${order.length} packets to ${out}, and the key to ${key}.`);
  console.log('Give each packet to a fresh conversation that can see nothing else.');
  return 0;
}

// score

/** @type {(file: string, packets: Packet[]) => Map<string, Judgement>} */
function readJudgements(file, packets) {
  const judgements = new Map();
  const lines = fs.existsSync(file) ? readText(file).split('\n') : [];
  for (const [index, line] of lines.entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [, id, said = '', reason] = JUDGEMENT.exec(line.trim()) ?? [];
    const [name, word] = [id?.toLowerCase(), said.toLowerCase()];
    const kind = packets.find((packet) => packet.name === name)?.kind;
    const fault = (/** @type {string} */ what) => new Error(`${file}, line ${index + 1}: ${what}.`);
    if (!name) throw fault('write a packet, then found, missed or excluded');
    if (!kind) throw fault(`the key has no ${name}`);
    if (judgements.has(name)) throw fault(`${name} is judged twice`);
    if (word === 'excluded' && !reason) throw fault('say why it is excluded');
    if (word !== 'excluded' && kind !== 'bug') throw fault(`${name} is a control, with no bug`);
    judgements.set(name, { word, reason });
  }
  return judgements;
}

/** @type {(packet: Packet, replies: string, judgement?: Judgement) => Record<string, string | undefined>} */
function outcomeOf(packet, replies, judgement) {
  const files = ['txt', 'md'].map((end) => path.join(replies, `${packet.name}.${end}`));
  const [file, second] = files.filter(fs.existsSync);
  // The last verdict counts. A line with both is the prompt, quoted back.
  const lines = (file ? readText(file) : '').split('\n').map((line) => [...line.matchAll(VERDICT)]);
  const verdict = lines.findLast((matches) => matches.length === 1)?.[0]?.[1]?.toUpperCase();
  const { word, reason } = judgement ?? {};
  const open = (/** @type {string} */ reason) => ({ outcome: 'open', reason });
  if (word === 'excluded') return { verdict, outcome: 'excluded', reason };
  if (!file) return open(`save its reply as ${files[0]}`);
  if (second) return open(`keep only one of ${file} and ${second}`);
  if (!verdict) return open(`${file} has no "VERDICT: BUG" or "VERDICT: CLEAN". Ask for one.`);
  const isBug = verdict === 'BUG';
  if (packet.kind === 'control') return { verdict, outcome: isBug ? 'false alarm' : 'clean' };
  if (!isBug && word === 'found') return open('judged found, but its verdict is CLEAN');
  if (isBug && !word) return open(`did the reply find ${packet.patch}?`);
  return { verdict, outcome: word === 'found' ? 'caught' : 'missed' };
}

/** @type {(k: number, n: number) => [number, number] | null} Wilson's 95% interval. */
function interval(k, n) {
  const z = 1.959964;
  const [centre, spread] = [k + z ** 2 / 2, z * Math.sqrt((k * (n - k)) / n + z ** 2 / 4)];
  const [low, high] = [(centre - spread) / (n + z ** 2), (centre + spread) / (n + z ** 2)];
  return n === 0 ? null : [k === 0 ? 0 : low, k === n ? 1 : high];
}

/** @type {(k: number, n: number, what: string) => string} */
function share(k, n, what) {
  const ends = interval(k, n)?.map((end) => `${+(end * 100).toFixed(1)}%`);
  return `${k} of ${n} ${what}${ends ? ` (95% interval: ${ends.join(' to ')})` : ''}.`;
}

/** @type {(key: string, replies: string, flags: Options) => number} */
function score(key, replies, { layer, name = 'Blind review', json }) {
  /** @type {{ packets: Packet[] }} */
  const { packets } = readJson(key, 'teste-verde-review-key', 'is not the key that prepare wrote.');
  const odd = packets.find(({ kind }) => kind !== 'bug' && kind !== 'control');
  if (odd)
    throw new Error(`in ${key}, ${odd.name} is neither a bug nor a control. Restore the key.`);
  const judgementFile = path.join(replies, 'judgements.txt');
  const judgements = readJudgements(judgementFile, packets);
  /** @type {Record<string, string | undefined>[]} */
  const rows = packets.map((it) => ({ ...it, ...outcomeOf(it, replies, judgements.get(it.name)) }));
  const open = rows.filter((row) => row.outcome === 'open');
  if (open.length > 0) {
    const advice = `In ${judgementFile}, mark a bug's packet found or missed, or any packet excluded.`;
    const list = open.map((row) => `  ${row.name}: ${row.reason}`);
    throw new Error(['some packets cannot be scored yet.', ...list, advice].join('\n'));
  }

  const count = (/** @type {string} */ what) => rows.filter((row) => row.outcome === what).length;
  const [caught, falseAlarms] = [count('caught'), count('false alarm')];
  const [bugs, controls] = [caught + count('missed'), falseAlarms + count('clean')];
  if (bugs === 0) throw new Error('every planted bug is excluded, so there is nothing to score.');
  const planted = rows.filter((row) => row.kind === 'bug').length;
  const counts = { planted, excluded: planted - bugs, caught, controls, falseAlarms };
  const intervals = {
    caught: interval(caught, bugs),
    falseAlarms: interval(falseAlarms, controls),
  };
  const result = { format: LAYER, version: 1, name, ...counts, intervals, packets: rows };
  const old = layer && fs.statSync(layer, { throwIfNoEntry: false });
  if (old && old.size) readJson(layer, LAYER, 'exists and is not a layer. Choose another name.');
  if (layer) write(layer, toJson(result), old ? 'w' : 'wx');

  const lines = rows
    .map(
      (row) =>
        `${row.name}  ${row.outcome?.padEnd(11)}  ${row.patch ?? 'control'}${row.reason ? `  (${row.reason})` : ''}`,
    )
    .map((line) => line.replace(/\p{Cc}/gu, ' '));
  lines.push(`Caught ${share(caught, bugs, 'planted bug(s)')}`);
  lines.push(`False alarms on ${share(falseAlarms, controls, 'control(s)')}`);
  if (count('excluded') > 0) lines.push(`${count('excluded')} packet(s) excluded.`);
  console.log(json ? JSON.stringify(result, null, 2) : lines.join('\n'));
  return caught === bugs && falseAlarms === 0 ? 0 : 1;
}

function main() {
  const { values: options, positionals } = readArguments();
  const [action, first, second, extra] = positionals;
  if (options.help) {
    console.log(HELP);
    return 0;
  }
  if (action === 'prepare' && first && !second) return prepare(first, options);
  if (action === 'score' && first && second && !extra) return score(first, second, options);
  throw new Error(`the arguments fit neither form. Each path takes its own --include.\n\n${HELP}`);
}

try {
  process.exitCode = main();
} catch (error) {
  console.error(`blind-review: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
