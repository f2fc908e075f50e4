import type { TextFile } from '../input/file.ts';
import type { Module, Run } from '../model.ts';

export interface ReadContext {
  /** Another file of the same input, if it is there. */
  open(name: string): Promise<TextFile | undefined>;
  /** How much of the file is done, from 0 to 1. */
  progress(share: number): void;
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
  /** Whether two reports of one mutant each tried it, as against one of them being stale. */
  bothTried?(a: string, b: string): boolean;
  /** Remakes what is derived from all of a module's mutants, after its shards were joined. */
  joined?(module: Module): Module;
  recognizes(file: TextFile): boolean;
  read(file: TextFile, context: ReadContext): ReadRun | Promise<ReadRun>;
}
