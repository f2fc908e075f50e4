import { objectsIn } from '../input/json.ts';
import { ReportError } from '../problem.ts';
import type { Reader } from './reader.ts';
import { REPORT_IN_PAGE } from './schema-html.ts';
import { INCREMENTAL_FILE, runOfReport, withoutTestIds } from './schema-report.ts';

/** The JSON report of StrykerJS, Stryker.NET, Stryker4s and other users of the schema. */
export const schemaJson: Reader = {
  names: /\.json$/i,
  lastResort: INCREMENTAL_FILE,
  recognizes: ({ text }) =>
    /"mutants"\s*:\s*\[|"files"\s*:\s*\{\s*\}|"schemaVersion"\s*:/.test(text) &&
    /"files"\s*:/.test(text) &&
    // A page's script can hold anything, and a report can hold the source of a page.
    (/^\s*\{/.test(text) || !REPORT_IN_PAGE.test(text)),
  read(file, context) {
    const [report = {}, second] = objectsIn({ ...file, text: withoutTestIds(file.text) });
    if (second) throw new ReportError('several-runs', { files: file.name });
    return runOfReport(report, file.name, context);
  },
};
