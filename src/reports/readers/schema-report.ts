import { clipDiff } from '../diff.ts';
import { hash } from '../hash.ts';
import { checkMutantCount } from '../input/file.ts';
import { isObject, objectOf, positionOf, textOf, type JsonObject } from '../input/json.ts';
import { sourceLines } from '../input/text.ts';
import { INFECTION, isEscape } from '../model.ts';
import type { Diff, Module, Mutant, Outcome } from '../model.ts';
import { ReportError } from '../problem.ts';
import { codeLines, type CodeLine, type CodeUnit } from './code-units.ts';
import { functionNames } from './function-names.ts';
import type { ReadContext, ReadRun } from './reader.ts';
import { baseName, relativePaths } from './schema-paths.ts';

/** The schema's statuses, and those that real tools write besides. */
const OUTCOME_BY_STATUS = new Map<string, Outcome>([
  ['killed', 'killed'],
  ['survived', 'survived'],
  ['nocoverage', 'uncovered'],
  ['timeout', 'timeout'],
  ['timedout', 'timeout'],
  ['compileerror', 'error'],
  ['runtimeerror', 'error'],
  ['builderror', 'error'],
  ['ignored', 'ignored'],
  ['skipped', 'ignored'],
  ['pending', 'pending'],
  ['notrun', 'pending'],
]);

/** By its letters alone: `NoCoverage`, `NO_COVERAGE` and `no coverage` are one status. */
function outcomeOf(status: string): Outcome {
  const lower = status.toLowerCase();
  // The first look-up is only for speed.
  const outcome =
    OUTCOME_BY_STATUS.get(lower) ??
    OUTCOME_BY_STATUS.get(lower.normalize('NFKC').replace(/[\s._-]/g, ''));
  return outcome ?? 'unknown';
}

type Point = [line: number, column: number];

/** Zero stands for a missing number. */
function pointOf(value: unknown): Point {
  const { line, column } = objectOf(value);
  return [positionOf(line) ?? 0, positionOf(column) ?? 0];
}

/** A line split at a point, and that point's place in the whole text. */
interface Cut {
  before: string;
  at: number;
  after: string;
}

type DiffAt = (start: Point, end: Point, added: string) => Diff | undefined;

/** Diffs are slices of one text, so that a long change costs no more than a short one. */
function diffsIn(text: string, lines: string[]): DiffAt {
  let offset = 0;
  const lineStarts = lines.map(({ length }) => {
    const start = offset;
    offset += length + 1;
    return start;
  });
  const cutAt = ([line, column]: Point): Cut | undefined => {
    const content = lines[line - 1];
    if (content === undefined) return undefined;
    const before = content.slice(0, Math.max(column - 1, 0));
    const at = (lineStarts[line - 1] as number) + before.length;
    return { before, at, after: content.slice(before.length) };
  };
  return (start, end, added) => {
    const [from, to] = [cutAt(start), cutAt(end)];
    if (!from || !to) return undefined;
    const removed = text.slice(from.at, to.at);
    return clipDiff({ lead: from.before, removed, added, trail: to.after });
  };
}

/** A point as lines of code from the start of `unit`, and columns from the indentation. */
function offsetIn(unit: CodeUnit, line: CodeLine | undefined, column: number): string {
  return line ? `${line.rank - unit.start}:${column - line.indent}` : '';
}

function moduleOf(path: string, source: string | undefined, entries: JsonObject[]): Module {
  const lines = source ? sourceLines(path, source) : [];
  const text = lines.join('\n');
  const diffAt = diffsIn(text, lines);
  const functions = functionNames(lines);
  const places = codeLines(lines, functions);
  const repeats = new Map<string, number>();
  const mutants = entries.map((entry): Mutant => {
    const outcome = outcomeOf(entry.status as string);
    const location = objectOf(entry.location);
    const start = pointOf(location.start);
    const end = pointOf(location.end);
    const label = textOf(entry.mutatorName) ?? '';
    const added = textOf(entry.replacement)?.replaceAll('\r', '');
    // Ids shift when a line is added, so a mutant is known by what it does and where.
    const action = hash(`${label} ${added}`);
    const identity = `${start[0]}:${start[1]}-${end[0]}:${end[1]} ${action}`;
    const repeat = repeats.get(identity) ?? 0;
    repeats.set(identity, repeat + 1);
    const [first, last] = [places[start[0] - 1], places[end[0] - 1]];
    const unit = first?.unit;
    return {
      key: repeat ? `${identity} ${repeat}` : identity,
      outcome,
      label,
      function: functions[start[0] - 1],
      line: start[0] || undefined,
      endLine: end[0] > start[0] ? end[0] : undefined,
      anchor:
        unit && `${offsetIn(unit, first, start[1])}-${offsetIn(unit, last, end[1])} ${action}`,
      code: unit?.code,
      diff: isEscape(outcome) && added !== undefined ? diffAt(start, end, added) : undefined,
    };
  });
  return { id: path, path, fingerprints: source ? { text: hash(text) } : {}, mutants };
}

/** Enough to count by, and far quicker. */
function outcomesOnly(path: string, entries: JsonObject[]): Module {
  const mutants = entries.map(({ status }) => ({
    key: '',
    label: '',
    outcome: outcomeOf(status as string),
  }));
  return { id: path, path, fingerprints: {}, mutants };
}

function toolOf(report: JsonObject, files: JsonObject[]): string {
  // Stryker.NET does not name itself.
  const guess = files.some(({ language }) => language === 'cs') ? 'Stryker.NET' : undefined;
  return textOf(objectOf(report.framework).name) || (guess ?? 'mutation-testing-report-schema');
}

function entriesOf(file: string, name: string, mutants: unknown): JsonObject[] {
  if (!Array.isArray(mutants))
    throw new ReportError('malformed', { file, where: `${name}: mutants` });
  const bad = mutants.findIndex((entry) => textOf(objectOf(entry).status) === undefined);
  if (bad === -1) return mutants as JsonObject[];
  throw new ReportError('malformed', { file, where: `${name}: mutants[${bad}].status` });
}

// Inside a string the quotes would be escaped, so this matches nothing but the field itself.
const TEST_IDS = /"(?:coveredBy|killedBy)": ?\[\s*"[\w-]+"(?:,\s*"[\w-]+"){0,99999}\s*\]/g;

/** The ids of each mutant's tests take most of the time of parsing a large report, and go unused. */
export function withoutTestIds(json: string): string {
  return json.replace(TEST_IDS, '"":0');
}

/** Its incremental file is a report like any other, but for the name. */
export const INCREMENTAL_FILE = /incremental[^/]*\.json$/i;

function mayBeIncrementalFile({ config }: JsonObject, file: string): boolean {
  const { incremental, jsonReporter } = objectOf(config);
  const reportName = textOf(objectOf(jsonReporter).fileName) ?? 'mutation.json';
  const isFinal = /\.html?$/i.test(file) || baseName(file) === baseName(reportName);
  return !isFinal && (incremental === true || INCREMENTAL_FILE.test(file));
}

/** A report in mutation-testing-report-schema, read as leniently as real tools write it. */
export function runOfReport(report: JsonObject, file: string, context: ReadContext): ReadRun {
  if (!isObject(report.files)) throw new ReportError('malformed', { file, where: 'files' });
  const names = Object.keys(report.files);
  const results = Object.values(report.files).map(objectOf);
  const root = textOf(report.projectRoot);
  const paths = relativePaths(names, root);
  const tool = toolOf(report, results);
  const survivorsUntested = new Set<boolean>();
  let count = 0;
  const modules = results.flatMap(({ source, mutants }, index) => {
    // Parsing took about the first half.
    context.progress((1 + index / results.length) / 2);
    const path = paths[index] as string;
    const entries = entriesOf(file, path, mutants);
    if (entries.length === 0) return [];
    checkMutantCount((count += entries.length));
    const module = context.countsOnly
      ? outcomesOnly(path, entries)
      : moduleOf(path, textOf(source), entries);
    module.mutants.forEach((mutant, at) => {
      if (mutant.outcome === 'error' && /runtime/i.test(entries[at]?.status as string)) {
        mutant.unjudged = true;
      }
      if (mutant.outcome !== 'survived') return;
      // Infection writes a zero for every survivor.
      const untested = entries[at]?.testsCompleted === 0 && tool !== INFECTION;
      survivorsUntested.add(untested);
      if (untested) mutant.unjudged = true;
    });
    return [module];
  });
  return {
    tool,
    modules,
    root,
    survivorsUntested: survivorsUntested.size === 1 && survivorsUntested.has(true),
    ...(mayBeIncrementalFile(report, file) && {
      caveats: [{ code: 'incremental', params: { file } }],
    }),
  };
}
