// Inputs that fill each stated limit of the report readers, and inputs just past it.
import { gzipSync, strToU8, zipSync } from 'fflate';
import { LIMITS, MEGABYTE } from '../../src/reports/limits.ts';

export interface LimitInput {
  what: string;
  make: () => string | Uint8Array;
  /** Words of the message that must refuse it. Without them, it must be read. */
  refusal?: RegExp;
}

const BYTES = LIMITS.megabytes * MEGABYTE;
/** Room for the rest of a report around what fills it. */
const SLACK = 1000;

function list(count: number, item: (index: number) => string, separator = ','): string {
  return Array.from({ length: count }, (_, index) => item(index)).join(separator);
}

function report({ source = '', mutants = '{"status":"Killed"}', extra = '0' }): string {
  const file = `{"source":${JSON.stringify(source)},"mutants":[${mutants}]}`;
  return `{"schemaVersion":"2","files":{"a.ts":${file}},"extra":${extra}}`;
}

/** Thirteen objects and fields each. */
function survivor(index: number, lastLine: number): string {
  const place = `{"start":{"line":1,"column":1},"end":{"line":${lastLine},"column":2}}`;
  return `{"status":"Survived","replacement":"${index}","location":${place}}`;
}

const sized = (bytes: number): string => report({}).padEnd(bytes);
const zipped = (text: string): Uint8Array => zipSync({ 'mutation.json': strToU8(text) });
const nested = (depth: number): string =>
  report({ extra: '['.repeat(depth - 1) + ']'.repeat(depth - 1) });
const withFields = (count: number): string =>
  report({ extra: `{${list(count, (index) => `"k${index}":0`)}}` });
const withValues = (count: number): string => report({ extra: `[${'0.5,'.repeat(count)}0]` });
const bareMutants = (count: number): string =>
  report({ mutants: list(count, () => '{"status":"Killed"}') });
const results = (lines: number): string =>
  list(lines, (index) => `m.x_f__mutmut_${index + 1}: ${index ? 'survived' : 'killed'}`, '\n');

function metas(count: number): Uint8Array {
  const entries = Array.from({ length: count }, (_, index) => [
    `m${index}.py.meta`,
    strToU8(`{"exit_code_by_key":{"m${index}.x_f__mutmut_1":1}}`),
  ]);
  return zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>, { level: 0 });
}

/** A mutmut folder of one function, whose every mutant but the first survives. */
function mutmutFolder(count: number, original: string, mutated: string): Uint8Array {
  const copy = (name: string | number, body: string): string =>
    `def x_f__mutmut_${name}():\n${body}`;
  const source = copy('orig', original) + list(count, (index) => copy(index + 1, mutated), '');
  const codes = list(count, (index) => `"m.x_f__mutmut_${index + 1}":${index ? 0 : 1}`);
  return zipSync({
    'm.py': strToU8(source),
    'm.py.meta': strToU8(`{"exit_code_by_key":{${codes}}}`),
  });
}

const STATEMENT = '    total += item.price\n';

export const LIMIT_INPUTS: LimitInput[] = [
  { what: 'size', make: () => sized(BYTES) },
  { what: 'size', make: () => sized(BYTES + 1), refusal: / MB, unzipped/ },
  { what: 'unzipped size', make: () => zipped(sized(BYTES)) },
  { what: 'unzipped size', make: () => zipped(sized(BYTES + 1)), refusal: / MB, unzipped/ },
  { what: 'gunzipped size', make: () => gzipSync(strToU8(sized(BYTES))) },
  {
    what: 'gunzipped size',
    make: () => gzipSync(strToU8(sized(BYTES + 1))),
    refusal: / MB, unzipped/,
  },
  { what: 'files', make: () => metas(LIMITS.files) },
  { what: 'files', make: () => metas(LIMITS.files + 1), refusal: /\d files/ },
  { what: 'nesting', make: () => nested(LIMITS.depth) },
  { what: 'nesting', make: () => nested(LIMITS.depth + 1), refusal: /levels deep/ },
  { what: 'fields', make: () => withFields(LIMITS.fields - SLACK) },
  { what: 'fields', make: () => withFields(LIMITS.fields), refusal: /lists and fields/ },
  { what: 'values', make: () => withValues(LIMITS.values - SLACK) },
  { what: 'values', make: () => withValues(LIMITS.values), refusal: /JSON values/ },
  { what: 'lines', make: () => results(LIMITS.lines) },
  { what: 'lines', make: () => results(LIMITS.lines + 1), refusal: /\d lines/ },
  {
    what: 'lines, as source code',
    make: () => report({ source: list(LIMITS.lines, (index) => `call(${index}, other);`, '\n') }),
  },
  { what: 'mutants', make: () => bareMutants(LIMITS.mutants) },
  { what: 'mutants', make: () => bareMutants(LIMITS.mutants + 1), refusal: /\d mutants/ },
  {
    what: 'fields, as escapes that each remove a long function',
    make: () =>
      report({
        source: STATEMENT.repeat(2000),
        mutants: list(Math.floor(LIMITS.fields / 13) - SLACK, (index) => survivor(index, 2000)),
      }),
  },
  {
    what: 'lines, as copies of a function',
    make: () => mutmutFolder(LIMITS.lines / 2 - SLACK, STATEMENT, STATEMENT.replace('+', '-')),
  },
  {
    what: 'lines, as short copies of a long function',
    make: () =>
      mutmutFolder(LIMITS.lines / 4 - SLACK, STATEMENT.repeat(LIMITS.lines / 2), '    pass\n'),
  },
];
