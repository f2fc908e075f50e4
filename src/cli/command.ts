import type { Status } from '../reports/gate.ts';
import type { Params } from '../reports/problem.ts';
import type { CliMessages } from './messages.ts';

export const EXIT = { ok: 0, worse: 1, failed: 2 } as const;

export const EXIT_BY_STATUS: Record<Status, Result['exit']> = {
  pass: EXIT.ok,
  fail: EXIT.worse,
  'not-measured': EXIT.failed,
};

export interface Result {
  exit: (typeof EXIT)[keyof typeof EXIT];
  stdout?: string;
  stderr?: string;
}

export interface Flags {
  only?: string[];
  since?: string;
  'max-escapes'?: string;
  accept?: string;
  strings?: boolean;
  list?: boolean;
  json?: boolean;
  markdown?: boolean;
  lang?: string;
  port?: string;
}

/** Its help is in content/i18n/cli/, under NAME-summary, NAME-exits and NAME-FLAG or flag-FLAG. */
export interface Command {
  name: string;
  /** The names of its arguments. All are required. */
  operands: string[];
  flags: (keyof Flags)[];
  helpParams?: Params;
  run(operands: string[], flags: Flags, messages: CliMessages): Promise<Result>;
}
