import { isCandidate, plainName, readFolder, type FolderContext } from './folder.ts';
import { bytesOf, checkFileCount, isClutter } from './input/file.ts';
import type { InputFile, TextFile } from './input/file.ts';
import { decode } from './input/text.ts';
import { gunzipped, isTar, isZip, unzip } from './input/zip.ts';
import { merge } from './merge.ts';
import type { Run } from './model.ts';
import { ReportError } from './problem.ts';
import { READERS } from './readers/index.ts';
import { refusal, unsupported } from './refusals.ts';

/** Gets how much is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

function isWantedInZip(entry: string): boolean {
  const name = plainName(entry);
  return (
    !name.split('/').some(isClutter) &&
    (isCandidate(name) || READERS.some(({ companions }) => companions?.test(name)))
  );
}

async function readAlone(file: TextFile, context: FolderContext): Promise<Run> {
  const known = unsupported(file);
  if (known) throw known;
  const reader = READERS.find((candidate) => candidate.recognizes(file));
  if (!reader) throw refusal(file);
  const reading = await reader.read(file, { ...context, open: async () => undefined });
  return merge([{ name: file.name, reader, reading }]);
}

/**
 * Reads one run from a file, a zip, or the files of a folder, and detects its format.
 * Throws a `ReportError` for input that it cannot read.
 */
export async function readRun(files: InputFile[], progress: OnProgress = () => {}): Promise<Run> {
  checkFileCount(files.length);
  const [first] = files;
  if (!first) throw new ReportError('no-input', {});
  if (files.length > 1) return readFolder(files, { progress });
  const bytes = await gunzipped(first.name, await bytesOf(first));
  if (isTar(bytes)) throw new ReportError('tar', { file: first.name });
  if (isZip(bytes)) return readFolder(unzip(first.name, bytes, isWantedInZip), { progress });
  return readAlone({ name: plainName(first.name), text: decode(bytes) }, { progress });
}
