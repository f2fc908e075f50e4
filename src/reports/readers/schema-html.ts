import { objectAt } from '../input/json.ts';
import type { Reader } from './reader.ts';
import { runOfReport, withoutTestIds } from './schema-report.ts';

export const REPORT_IN_PAGE = /\.report = (?=\{\s*")/;

/**
 * The same report inside the tools' HTML page, or Stryker4s's `report.js`. It is their default
 * output, and the only form in which Infection writes the schema. No script is run.
 */
export const schemaHtml: Reader = {
  names: /(?:\.html?|(?:^|\/)report\.js)$/i,
  recognizes: ({ text }) => text.includes('mutation-test-report-app') && REPORT_IN_PAGE.test(text),
  read({ name, text }, context) {
    // The Strykers break each string after a "<", so that no tag can end the script.
    const script = text.slice(text.search(REPORT_IN_PAGE)).replace(/<" ?\+ ?"/g, '<');
    const { value } = objectAt({ name, text: withoutTestIds(script) }, script.indexOf('{'));
    return runOfReport(value, name, context);
  },
};
