import { LIMITS, MEGABYTE } from '../limits.ts';
import { ReportError } from '../problem.ts';

/** A file that is opened only if a reader asks for it. */
export interface InputFile {
  /** With its folders, if it came in one. */
  name: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export interface TextFile {
  name: string;
  text: string;
}

export function fileOf(name: string, content: string | Uint8Array): InputFile {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return { name, size: bytes.length, read: async () => bytes };
}

/** Whether a file or folder met inside a folder is clutter that holds no report. */
export function isClutter(name: string): boolean {
  return /^(?:\.(?!\.?$|mutmut-cache$)|(?:node_modules|__MACOSX|__pycache__|site-packages)$)/.test(
    name,
  );
}

export function checkSize(file: string, bytes: number): void {
  if (bytes > LIMITS.megabytes * MEGABYTE) {
    throw new ReportError(/\.html?(?:\.gz)?$/i.test(file) ? 'page-too-large' : 'too-large', {
      file,
      limit: LIMITS.megabytes,
    });
  }
}

export function checkFileCount(count: number): void {
  if (count > LIMITS.files) throw new ReportError('too-many-files', { limit: LIMITS.files });
}

export function checkMutantCount(count: number): void {
  if (count > LIMITS.mutants) throw new ReportError('too-many-mutants', { limit: LIMITS.mutants });
}

export async function bytesOf(file: InputFile): Promise<Uint8Array> {
  checkSize(file.name, file.size);
  try {
    return await file.read();
  } catch (error) {
    throw new ReportError('unreadable', { file: file.name, reason: String(error) });
  }
}
