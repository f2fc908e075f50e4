import { createReadStream, type Stats } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { isCandidate, plainName } from '../reports/folder.ts';
import { checkFileCount, checkSize, fileOf, isClutter } from '../reports/input/file.ts';
import type { InputFile } from '../reports/input/file.ts';
import type { Run } from '../reports/model.ts';
import { ReportError } from '../reports/problem.ts';
import { readRun } from '../reports/read.ts';
import type { ScopedRun } from '../reports/scope.ts';
import type { Flags } from './command.ts';
import { CliError, codeOf } from './error.ts';
import type { CliMessages } from './messages.ts';
import { narrowToGlobs } from './only.ts';

const STDIN = '-';

type DatedFile = InputFile & { writtenAt?: number };

export interface OpenedRun {
  run: Run;
  path: string;
  isFolder: boolean;
  /** When its newest file was written, in milliseconds. A pipe does not say. */
  writtenAt?: number;
}

function fileAt(path: string, info: Stats | undefined): DatedFile {
  return {
    name: path,
    size: info?.size ?? 0,
    writtenAt: info?.mtimeMs,
    read: () => readFile(path),
  };
}

/** A pipe has no size to check beforehand. */
async function drain(name: string, stream: AsyncIterable<Buffer>): Promise<InputFile> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSize(name, (size += chunk.length));
    chunks.push(chunk);
  }
  return fileOf(name, Buffer.concat(chunks));
}

/** Follows links, and takes what is reached twice only once. */
async function walk(root: string): Promise<InputFile[]> {
  const found: InputFile[] = [];
  const realRoot = await realpath(root);
  const seen = new Set([realRoot]);
  async function enter(folder: string, realFolder: string): Promise<void> {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (isClutter(entry.name)) continue;
      const path = join(folder, entry.name);
      const info = await stat(path).catch(() => undefined);
      const isLink = info && entry.isSymbolicLink();
      const real = isLink ? await realpath(path) : join(realFolder, entry.name);
      // A link back to a folder above the run leads away from it.
      if (seen.has(real) || realRoot.startsWith(join(real, sep))) continue;
      seen.add(real);
      if (info?.isDirectory()) await enter(path, real);
      // A broken link stays in the list: if it names a report, reading it must fail.
      else if (!info || info.isFile()) checkFileCount(found.push(fileAt(path, info)));
    }
  }
  await enter(root, realRoot);
  return found;
}

async function filesAt(path: string, { t }: CliMessages): Promise<DatedFile[]> {
  if (path === STDIN) return [await drain(t('standard-input'), process.stdin)];
  const info = await stat(path);
  if (info.isDirectory()) return walk(path);
  return [info.isFile() ? fileAt(path, info) : await drain(path, createReadStream(path))];
}

export async function openRun(path: string, messages: CliMessages): Promise<OpenedRun> {
  try {
    const files = await filesAt(path, messages);
    const reports = files.filter(({ name }) => name === path || isCandidate(plainName(name)));
    const newest = reports.reduce((time, { writtenAt = 0 }) => Math.max(time, writtenAt), 0);
    const isFolder = path !== STDIN && files[0]?.name !== path;
    return { run: await readRun(files), path, isFolder, writtenAt: newest || undefined };
  } catch (error) {
    if (error instanceof ReportError) {
      if ('file' in error.params) throw error;
      throw new CliError('about-input', { path, message: messages.problem(error) });
    }
    const code = codeOf(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      throw new CliError('no-such-path', { path, folder: process.cwd() });
    }
    throw code ? new ReportError('unreadable', { file: path, reason: String(error) }) : error;
  }
}

/** The two runs that a command compares, within the scope of `--only`, and the second whole. */
export async function openBoth(
  paths: string[],
  { only }: Flags,
  messages: CliMessages,
): Promise<[ScopedRun, ScopedRun, OpenedRun]> {
  const [first, second] = paths as [string, string];
  if (first === STDIN && second === STDIN) throw new CliError('two-from-input');
  const [before, after] = [await openRun(first, messages), await openRun(second, messages)];
  return [...(narrowToGlobs([before.run, after.run], only) as [ScopedRun, ScopedRun]), after];
}
