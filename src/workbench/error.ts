import { CodedError } from '../reports/problem.ts';

type Code =
  | 'not-saved-work'
  | 'is-saved-work'
  | 'broken-saved-work'
  | 'other-version'
  | 'bad-saved-work'
  | 'bad-layer'
  | 'impossible-layer'
  | 'nothing-to-export'
  | 'nothing-to-accept'
  | 'accept-needs-code'
  | 'example-not-exported'
  | 'no-example'
  | 'no-worker';

/** Worded in content/i18n/workbench/. */
export class WorkbenchError extends CodedError<Code> {}
