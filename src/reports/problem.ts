export type ErrorCode =
  | 'no-input'
  | 'empty-input'
  | 'unknown-format'
  | 'no-report'
  | 'totals-only'
  | 'mutmut-2'
  | 'cosmic-ray'
  | 'infection-log'
  | 'tar'
  | 'cargo-folder'
  | 'truncated'
  | 'bad-xml'
  | 'bad-json'
  | 'malformed'
  | 'bad-line'
  | 'bad-zip'
  | 'bad-gzip'
  | 'unreadable'
  | 'not-utf-8'
  | 'bad-accept-file'
  | 'bad-accept-entry'
  | 'several-runs'
  | 'several-tools'
  | 'too-large'
  | 'page-too-large'
  | 'too-deep'
  | 'too-many-fields'
  | 'too-many-values'
  | 'too-many-files'
  | 'too-many-mutants'
  | 'too-many-lines';

export type WarningCode =
  | 'empty'
  | 'aborted'
  | 'unfinished'
  | 'no-test-ran'
  | 'survivors-only'
  | 'unknown-status'
  | 'not-in-git'
  | 'ambiguous-path'
  | 'stale-run'
  | 'stale-cache'
  | 'not-mutated'
  | 'function-not-measured'
  | 'decorated-function'
  | 'statement-not-measured'
  | 'turned-off'
  | 'unjudged'
  | 'untested-survivors'
  | 'crash-kills'
  | 'mass-timeouts'
  | 'incremental'
  | 'uncovered-omitted'
  | 'baseline-skipped'
  | 'earlier-catches-omitted'
  | 'passed-over'
  | 'not-opened'
  | 'different-tools'
  | 'different-modules'
  | 'different-code'
  | 'different-mutants'
  | 'survivors-rose'
  | 'use-changes'
  | 'inconclusive'
  | 'unconfirmed-functions'
  | 'modules-gone'
  | 'mutants-gone'
  | 'may-be-gone'
  | 'accept-stale';

export type Side = 'before' | 'after';
export type Params = Record<string, string | number>;

/** Worded by the key `code` of content/i18n/reports/, with `params` in its placeholders. */
export interface Problem<Code extends string = ErrorCode | WarningCode> {
  code: Code;
  params: Params;
  /** In a comparison, the run that it is about. */
  run?: Side;
}

export type Warning = Problem<WarningCode>;

const NAMES_SHOWN = 12;
const NAME_LENGTH = 200;

/** The first few, so that a message stays readable. */
export function namesIn(names: string[]): string {
  const shown = names
    .slice(0, NAMES_SHOWN)
    .map((name) => (name.length > NAME_LENGTH ? `${name.slice(0, NAME_LENGTH)}…` : name));
  return shown.join(', ') + (names.length > NAMES_SHOWN ? ', …' : '');
}

/** A warning that names the files, if there are any. */
export function naming(code: WarningCode, names: string[]): Warning[] {
  return names.length > 0 ? [{ code, params: { count: names.length, files: namesIn(names) } }] : [];
}

/** A warning for each count above zero. */
export function counted(counts: Partial<Record<WarningCode, number>>): Warning[] {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([code, count]) => ({ code: code as WarningCode, params: { count } }));
}

/** A problem that is thrown. The page and the command word it from its code. */
export class CodedError<Code extends string> extends Error implements Problem<Code> {
  readonly code: Code;
  readonly params: Params;

  constructor(code: Code, params: Params) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

/** Input that cannot be read. */
export class ReportError extends CodedError<ErrorCode> {}
