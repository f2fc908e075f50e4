import { checkFileCount, isClutter } from '../../reports/input/file.ts';
import type { Picked } from '../../workbench/session.ts';

const NAMES_SHOWN = 3;

function named(files: Picked['files']): Picked {
  const tops = [...new Set(files.map(({ name }) => name.replace(/\/.*/s, '/')))];
  const name = tops.slice(0, NAMES_SHOWN).join(', ') + (tops.length > NAMES_SHOWN ? '…' : '');
  return { name, files };
}

/** From a file input, which gives the paths when a folder was chosen. */
export function fromFiles(files: File[]): Picked {
  return named(
    files
      .map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob }))
      .filter(({ name }) => !name.split('/').slice(1).some(isClutter)),
  );
}

export function fromText(name: string, text: string): Picked {
  return { name, files: [{ name, blob: new Blob([text]) }] };
}

async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  // Each call gives the next batch, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield* batch.filter(({ name }) => !isClutter(name));
  }
}

async function collect(entry: FileSystemEntry, files: Picked['files']): Promise<void> {
  if (entry.isDirectory) {
    for await (const child of childrenOf(entry as FileSystemDirectoryEntry)) {
      await collect(child, files);
    }
    return;
  }
  const blob = await new Promise<File>((resolve, reject) =>
    (entry as FileSystemFileEntry).file(resolve, reject),
  );
  checkFileCount(files.push({ name: entry.fullPath.slice(1), blob }));
}

/** Must be called during the event: the browser empties `transfer` after it. */
export async function fromTransfer(transfer: DataTransfer, textName: string): Promise<Picked> {
  if (transfer.files.length === 0) return fromText(textName, transfer.getData('text/plain'));
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return fromFiles([...transfer.files]);
  const files: Picked['files'] = [];
  for (const entry of entries) await collect(entry, files);
  return named(files);
}
