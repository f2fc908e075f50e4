export interface Place {
  file: string;
  line: number;
}

/** Why there is no result. `problem.CODE` in content/i18n/lab/ words it. */
export interface Problem {
  code:
    | 'too-large'
    | 'too-many-mutants'
    | 'syntax'
    | 'unknown-import'
    | 'second-module'
    | 'module-mock'
    | 'snapshot'
    | 'node-only'
    | 'no-tests'
    | 'test-failed'
    | 'crashed'
    | 'endless'
    | 'unsteady'
    | 'no-mutants'
    | 'not-imported'
    | 'engine';
  params?: Record<string, string | number>;
  place?: Place;
  /** What the parser or the test runner said, in its own words. */
  detail?: string;
}

export class LabError extends Error {
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(({ code }) => code).join(', '));
    this.problems = problems;
  }
}

/** Anything else that was thrown is a fault of the lab, not of the reader's code. */
export function problemsOf(error: unknown): Problem[] {
  return error instanceof LabError ? error.problems : [{ code: 'engine', detail: String(error) }];
}
