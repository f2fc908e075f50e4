import { clipDiff } from '../diff.ts';
import { groupBy } from '../group.ts';
import { hash } from '../hash.ts';
import { checkMutantCount } from '../input/file.ts';
import { isObject, objectOf, positionOf, textOf, type JsonObject } from '../input/json.ts';
import { hashOfSource, sourceLines } from '../input/text.ts';
import { INFECTION, isEscape, mutantsOf } from '../model.ts';
import type { Diff, Module, Mutant, Outcome, Run } from '../model.ts';
import { ReportError } from '../problem.ts';
import { javascript, JAVASCRIPT_FILE } from '../source/javascript.ts';
import { byLayout } from '../source/layout.ts';
import { outlineOf } from '../source/outline.ts';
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

type CutAt = (point: Point) => Cut | undefined;

function cutsIn(lines: string[]): CutAt {
  let offset = 0;
  const lineStarts = lines.map(({ length }) => {
    const start = offset;
    offset += length + 1;
    return start;
  });
  return ([line, column]) => {
    const content = lines[line - 1];
    if (content === undefined) return undefined;
    const before = content.slice(0, Math.max(column - 1, 0));
    const at = (lineStarts[line - 1] as number) + before.length;
    return { before, at, after: content.slice(before.length) };
  };
}

/** A slice of one text, so that a long change costs no more than a short one. */
function diffIn(text: string, from: Cut, to: Cut, added: string): Diff {
  return clipDiff({
    lead: from.before,
    removed: text.slice(from.at, to.at),
    added,
    trail: to.after,
  });
}

/** What Stryker.NET says of a block whose inner mutants stand for it. */
const REDUNDANT = /block already covered/i;

function flagsOf(entry: JsonObject, outcome: Outcome, tool: string): Partial<Mutant> | undefined {
  const crashed = outcome === 'error' && /runtime/i.test(entry.status as string);
  // Infection writes a zero for every survivor.
  const untested = outcome === 'survived' && entry.testsCompleted === 0 && tool !== INFECTION;
  if (crashed || untested) return { unjudged: true };
  const isRedundant = outcome === 'ignored' && REDUNDANT.test(textOf(entry.statusReason) ?? '');
  return isRedundant ? { redundant: true } : undefined;
}

/** Tells apart the mutants that one mutator makes of one span, whatever order they came in. */
function numberAnchors(mutants: Mutant[], replacements: (string | undefined)[]): void {
  const anchored = mutants.map((mutant, at) => ({ mutant, added: replacements[at] ?? '' }));
  for (const same of groupBy(
    anchored,
    ({ mutant }) => `${mutant.line} ${mutant.anchor}`,
  ).values()) {
    same.sort((a, b) => (a.added < b.added ? -1 : 1));
    same.forEach(({ mutant }, order) => mutant.anchor && (mutant.anchor += ` ${order}`));
  }
}

function moduleOf(
  path: string,
  source: string | undefined,
  entries: JsonObject[],
  tool: string,
): Module {
  const lines = source ? sourceLines(path, source) : [];
  const text = lines.join('\n');
  const cutAt = cutsIn(lines);
  const outline = source
    ? outlineOf(text, path, JAVASCRIPT_FILE.test(path) ? javascript : byLayout)
    : undefined;
  const replacements = entries.map((entry) => textOf(entry.replacement)?.replaceAll('\r', ''));
  const repeats = new Map<string, number>();
  const mutants = entries.map((entry, index): Mutant => {
    const outcome = outcomeOf(entry.status as string);
    const location = objectOf(entry.location);
    const [start, end] = [pointOf(location.start), pointOf(location.end)];
    const label = textOf(entry.mutatorName) ?? '';
    const added = replacements[index];
    // Ids shift when a line is added, so a mutant is known by what it does and where.
    const identity = `${start[0]}:${start[1]}-${end[0]}:${end[1]} ${hash(`${label} ${added}`)}`;
    const repeat = repeats.get(identity) ?? 0;
    repeats.set(identity, repeat + 1);
    const [from, to] = [cutAt(start), cutAt(end)];
    const [first, last] = [
      from && outline?.positionAt(from.at),
      to && outline?.positionAt(to.at - 1),
    ];
    return {
      key: repeat ? `${identity} ${repeat}` : identity,
      outcome,
      label,
      function: first?.unit.name,
      line: start[0] || undefined,
      endLine: end[0] > start[0] ? end[0] : undefined,
      anchor: first && `${first.rank}-${last?.rank ?? ''} ${label}`,
      code: first?.unit.code,
      diff:
        isEscape(outcome) && from && to && added !== undefined
          ? diffIn(text, from, to, added)
          : undefined,
      ...flagsOf(entry, outcome, tool),
    };
  });
  numberAnchors(mutants, replacements);
  const fingerprints = source ? { text: hash(text) } : undefined;
  return { id: path, path, fingerprints: fingerprints ?? {}, mutants, units: outline?.units };
}

function testFilesOf(report: JsonObject, root: string | undefined): Run['testFiles'] {
  const files = Object.entries(objectOf(report.testFiles));
  const paths = relativePaths(
    files.map(([name]) => name),
    root,
  );
  const hashed = files.flatMap(([name, file], index) => {
    const source = textOf(objectOf(file).source);
    return source ? [[paths[index], hashOfSource(name, source)]] : [];
  });
  return hashed.length > 0 ? Object.fromEntries(hashed) : undefined;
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
  let count = 0;
  const modules = results.flatMap(({ source, mutants }, index) => {
    // Parsing took about the first half.
    context.progress((1 + index / results.length) / 2);
    const path = paths[index] as string;
    const entries = entriesOf(file, path, mutants);
    if (entries.length === 0) return [];
    checkMutantCount((count += entries.length));
    return [moduleOf(path, textOf(source), entries, tool)];
  });
  const survivors = mutantsOf({ tool, modules }).filter(({ outcome }) => outcome === 'survived');
  const { incremental, force } = objectOf(report.config);
  return {
    tool,
    modules,
    root,
    survivorsUntested: survivors.length > 0 && survivors.every(({ unjudged }) => unjudged),
    testFiles: testFilesOf(report, root),
    incremental: (incremental === true && force !== true) || undefined,
    ...(mayBeIncrementalFile(report, file) && {
      caveats: [{ code: 'incremental', params: { file } }],
    }),
  };
}
