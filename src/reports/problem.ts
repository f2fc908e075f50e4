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
  | 'several-runs'
  | 'several-tools'
  | 'too-large'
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
  | 'empty-scope'
  | 'not-in-git'
  | 'not-mutated'
  | 'unjudged'
  | 'untested-survivors'
  | 'crash-kills'
  | 'all-killed'
  | 'incremental'
  | 'uncovered-omitted'
  | 'baseline-skipped'
  | 'earlier-catches-omitted'
  | 'gremlins-timeouts'
  | 'passed-over'
  | 'not-opened'
  | 'different-tools'
  | 'different-modules'
  | 'different-code'
  | 'different-mutants'
  | 'timeout-flips'
  | 'error-moves'
  | 'survivors-rose'
  | 'use-changes'
  | 'inconclusive'
  | 'unconfirmed-functions'
  | 'modules-gone'
  | 'mutants-gone'
  | 'unjudged-new'
  | 'too-few-judged';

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

const NAMES_SHOWN = 5;

/** A warning that names the files, if there are any. */
export function naming(code: WarningCode, names: string[]): Warning[] {
  const files = names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? ', …' : '');
  return names.length > 0 ? [{ code, params: { count: names.length, files } }] : [];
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
