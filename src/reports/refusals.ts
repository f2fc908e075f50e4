import type { TextFile } from './input/file.ts';
import { objectsIn } from './input/json.ts';
import { headOf } from './input/text.ts';
import { ReportError, type ErrorCode } from './problem.ts';

/** Besides those of the readers, the files worth opening to say why a folder cannot be read. */
export const UNSUPPORTED_NAMES = /(?:^|\/)\.mutmut-cache$|\.(?:sqlite|jsonl|xml)$/i;

/** Output that we know and do not read, by how it starts. */
const UNSUPPORTED: [ErrorCode, RegExp][] = [
  ['mutmut-2', /^To apply a mutant on disk:|^Results are stored in \.mutmut-cache/m],
  ['mutmut-2', /<testsuite [^<>]*name="mutmut"|^SQLite format 3[^]*"SourceFile"/],
  ['cosmic-ray', /^\[\{"job_id":|^\[job-id\] |<testcase><mutation classname=/m],
  ['cosmic-ray', /^SQLite format 3[^]*CREATE TABLE work_items/],
  ['infection-log', /"totalMutantsCount"\s*:|^Escaped mutants:\r?\n=+/m],
];

/** `mutmut export-cicd-stats`, mutmut's timings, and the progress line of `mutmut run`. */
const TOTALS = /"(?:check_was_interrupted_by_user|duration_by_test)"|\d mutations\/second/;

/** The refusal of another tool's run, if that is what the file holds. */
export function unsupported({ name, text }: TextFile): ReportError | undefined {
  const head = headOf(text);
  const [code] = UNSUPPORTED.find(([, pattern]) => pattern.test(head)) ?? [];
  return code && new ReportError(code, { file: name });
}

/** Why no reader took a file. */
export function refusal(file: TextFile): ReportError {
  const params = { file: file.name };
  if (!/\S/.test(file.text)) return new ReportError('empty-input', params);
  if (TOTALS.test(file.text)) return new ReportError('totals-only', params);
  // Broken JSON has an error of its own, which says more.
  if (/^\s*\{/.test(file.text)) objectsIn(file).next();
  return new ReportError('unknown-format', params);
}
