import { CodedError, type Params } from '../reports/problem.ts';

/** A failure that the user can fix, worded in content/i18n/cli/. */
export class CliError extends CodedError<string> {
  constructor(code: string, params: Params = {}) {
    super(code, params);
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
