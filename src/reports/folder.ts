import { bytesOf, checkSize, type InputFile, type TextFile } from './input/file.ts';
import { decode } from './input/text.ts';
import { gunzipped } from './input/zip.ts';
import { merge, type Part } from './merge.ts';
import type { Run } from './model.ts';
import { naming, ReportError } from './problem.ts';
import { READERS } from './readers/index.ts';
import type { ReadContext, Reader } from './readers/reader.ts';
import { unsupported, UNSUPPORTED_NAMES } from './refusals.ts';

export type FolderContext = Omit<ReadContext, 'open'>;

const ARCHIVE = /\.(?:zip|tar|tgz)$/i;
/** As the tools name their reports. One that no reader knows was cut short. */
const USUAL_NAME = /(?:^|\/)mutation(?:s|-report)?\.(?:json|html|xml)$/i;

/** mutmut copies the project's tests and data into its folder. An archive there is no report. */
const PROJECT_COPY = /(?:^|\/)mutants(?:[-_][^/]*)?\/(?:tests?|src|data)\//;

/** The name by which a file is known: with forward slashes, and without `.gz`. */
export function plainName(name: string): string {
  return name.replaceAll('\\', '/').replace(/\.gz$/i, '');
}

export function isCandidate(name: string): boolean {
  const patterns = [ARCHIVE, UNSUPPORTED_NAMES, ...READERS.map(({ names }) => names)];
  return patterns.some((pattern) => pattern.test(name));
}

async function load(input: InputFile): Promise<TextFile & { size: number }> {
  const bytes = await gunzipped(input.name, await bytesOf(input));
  return { name: plainName(input.name), text: decode(bytes), size: bytes.length };
}

/** Reads every report among the files. Whatever may be one and is left out gets a warning. */
export async function readFolder(inputs: InputFile[], context: FolderContext): Promise<Run> {
  const files = inputs
    .map((input) => ({ name: plainName(input.name), input }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const inputByName = new Map(files.map(({ name, input }) => [name, input]));
  const candidates = files.filter(({ name }) => isCandidate(name) && !ARCHIVE.test(name));
  const unread = files.filter(({ name }) => ARCHIVE.test(name)).map(({ input }) => input.name);

  // Files that turn out to hold no report do not count towards the limit.
  let used = 0;
  const use = (name: string, size: number): void => checkSize(name, (used += size));
  const open: ReadContext['open'] = async (name) => {
    const input = inputByName.get(name);
    if (!input) return undefined;
    checkSize(name, used + input.size);
    const file = await load(input);
    use(name, file.size);
    return file;
  };

  const parts: Part[] = [];
  const spares: { input: InputFile; reader: Reader }[] = [];
  const refused: ReportError[] = [];
  const unopened: ReportError[] = [];
  async function read(
    reader: Reader,
    file: TextFile & { size: number },
    progress = context.progress,
  ): Promise<void> {
    use(file.name, file.size);
    const reading = await reader.read(file, { ...context, open, progress });
    parts.push({ name: file.name, reader, reading });
  }

  for (const [index, { name, input }] of candidates.entries()) {
    const progress = (share: number): void => context.progress((index + share) / candidates.length);
    progress(0);
    const readers = READERS.filter(({ names }) => names.test(name));
    const file = await load(input).catch((error: ReportError) => {
      if (readers.some(({ manyFiles }) => manyFiles)) throw error;
      unopened.push(error);
    });
    if (!file) continue;
    const refusal = unsupported(file);
    const reader = readers.find((one) => one.recognizes(file));
    if (refusal) refused.push(refusal);
    else if (reader?.lastResort?.test(name)) spares.push({ input, reader });
    else if (reader) await read(reader, file, progress);
    else if (USUAL_NAME.test(name)) unread.push(input.name);
  }
  if (parts.length === 0) {
    for (const { input, reader } of spares.splice(0)) await read(reader, await load(input));
  }
  if (parts.length === 0) throw refused[0] ?? unopened[0] ?? new ReportError('no-report', {});

  const run = merge(parts.sort((a, b) => READERS.indexOf(a.reader) - READERS.indexOf(b.reader)));
  const nameIn = ({ params }: ReportError): string => String(params.file);
  const caveats = [
    ...(run.caveats ?? []),
    ...naming('passed-over', [...spares.map(({ input }) => input.name), ...refused.map(nameIn)]),
    ...naming(
      'not-opened',
      [...unopened.map(nameIn), ...unread].filter((name) => !PROJECT_COPY.test(plainName(name))),
    ),
  ];
  return caveats.length > 0 ? { ...run, caveats } : run;
}
