import { Gunzip, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { ReportError } from '../problem.ts';
import { checkFileCount, checkSize, fileOf, type InputFile } from './file.ts';

/** Deflate expands about a thousandfold at most, so this bounds what one step can produce. */
const STEP_BYTES = 16_384;

export function isZip(bytes: Uint8Array): boolean {
  return ['80,75,3,4', '80,75,5,6'].includes(bytes.subarray(0, 4).join());
}

export function isTar(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(257, 262)) === 'ustar' && bytes[99] === 0;
}

function feed(stream: Gunzip | Unzip, bytes: Uint8Array): void {
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    stream.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
  }
}

/** The bytes themselves, unless they are gzipped. */
export async function gunzipped(file: string, bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    checkSize(file, (size += chunk.length));
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  try {
    feed(stream, bytes);
  } catch (error) {
    throw error instanceof ReportError ? error : new ReportError('bad-gzip', { file });
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

type Wanted = (name: string) => boolean;

interface Index {
  sizes: Map<string, number>;
  /** Never unpacked: like such a file in a folder, each is refused by its size. */
  oversized: InputFile[];
}

/** What the zip's own index says, before anything is unpacked. */
function readIndex(file: string, bytes: Uint8Array, wanted: Wanted): Index {
  const sizes = new Map<string, number>();
  const oversized: InputFile[] = [];
  let count = 0;
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      checkFileCount(++count);
      if (!wanted(name)) return false;
      if (originalSize > LIMITS.megabytes * MEGABYTE) {
        oversized.push({ ...fileOf(name, ''), size: originalSize });
      } else {
        checkSize(file, (total += originalSize));
        sizes.set(name, originalSize);
      }
      return false;
    },
  });
  return { sizes, oversized };
}

/** Streams, so that an entry larger than it claims to be fails at once. */
function unpack(bytes: Uint8Array, sizes: Map<string, number>): InputFile[] {
  const files: InputFile[] = [];
  const archive = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined) return;
    const content = new Uint8Array(size);
    let filled = 0;
    entry.ondata = (error, chunk, last) => {
      if (error) throw error;
      content.set(chunk, filled);
      filled += chunk.length;
      if (last && filled === size && sizes.delete(entry.name)) {
        files.push(fileOf(entry.name, content));
      }
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  feed(archive, bytes);
  if (sizes.size > 0) throw new RangeError();
  return files;
}

export function unzip(file: string, bytes: Uint8Array, wanted: Wanted): InputFile[] {
  try {
    const { sizes, oversized } = readIndex(file, bytes, wanted);
    return [...unpack(bytes, sizes), ...oversized];
  } catch (error) {
    throw error instanceof ReportError ? error : new ReportError('bad-zip', { file });
  }
}
