import type { TextFile } from '../input/file.ts';
import type { Run } from '../model.ts';

export interface ReadContext {
  /** Another file of the same input, if it is there. */
  open(name: string): Promise<TextFile | undefined>;
  /** How much of the file is done, from 0 to 1. */
  progress(share: number): void;
  /** Only outcomes will be looked at, so keys, places and diffs may be left out. */
  countsOnly?: boolean;
}

export interface ReadRun extends Run {
  /** The folder that the paths start at, if the report says. It tells a monorepo's packages apart. */
  root?: string;
}

/** One format. To add one, write a reader and list it in index.ts. */
export interface Reader {
  /** The files worth opening in a folder or a zip. A file given alone is judged by content. */
  names: RegExp;
  /** The files that `read` may open besides. */
  companions?: RegExp;
  /** Among `names`, those read only when a folder holds no other run. Else a warning names them. */
  lastResort?: RegExp;
  /** Whether every file among `names` is part of the run, so that none may be passed over. */
  manyFiles?: boolean;
  recognizes(file: TextFile): boolean;
  read(file: TextFile, context: ReadContext): ReadRun | Promise<ReadRun>;
}
