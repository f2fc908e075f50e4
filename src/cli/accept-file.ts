import { readFile } from 'node:fs/promises';
import { readAccepted, type AcceptEntry } from '../reports/accept.ts';
import { decode } from '../reports/input/text.ts';
import { CliError } from './error.ts';

export async function openAccepted(path: string | undefined): Promise<AcceptEntry[] | undefined> {
  if (path === undefined) return undefined;
  const bytes = await readFile(path).catch(() => {
    throw new CliError('no-such-path', { path, folder: process.cwd() });
  });
  return readAccepted({ name: path, text: decode(bytes) });
}
