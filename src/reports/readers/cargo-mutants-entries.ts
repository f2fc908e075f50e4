import type { TextFile } from '../input/file.ts';
import { objectAt, objectOf, objectsIn, positionOf, textOf } from '../input/json.ts';
import type { Outcome } from '../model.ts';
import { ReportError } from '../problem.ts';
import type { Point, SourceRange } from './cargo-mutants-source.ts';

/** The tool has no coverage step, so code that no test reaches is missed, never uncovered. */
const OUTCOME_BY_SUMMARY = new Map<string, Outcome>([
  ['CaughtMutant', 'killed'],
  ['MissedMutant', 'survived'],
  ['Timeout', 'timeout'],
  ['Unviable', 'error'],
  ['Failure', 'error'],
  // Under --check, the mutant was built and no test ran.
  ['Success', 'pending'],
]);

/** A mutant, as either of the two files describes it. */
export interface CargoMutant {
  path: string;
  span: SourceRange;
  genre: string;
  replacement: string;
  /** The tool's sentence for the change. */
  name?: string;
  function?: { name: string; span: SourceRange };
  outcome: Outcome;
  /** It built, and the test run itself broke. */
  crashed?: boolean;
  /** The diff, or the file that holds it. */
  diff?: string;
  diffPath?: string;
}

export interface Results {
  entries: CargoMutant[];
  hasBaseline: boolean;
  /** The file itself shows that every mutant was tried. */
  whole: boolean;
}

function spanOf(value: unknown): SourceRange | undefined {
  const { start, end } = objectOf(value);
  const points = [start, end].map(objectOf).map(({ line, column }) => [line, column]);
  return points.flat().every(positionOf) ? (points as [Point, Point]) : undefined;
}

function entryOf(value: unknown, file: string, where: string): CargoMutant {
  const mutant = objectOf(value);
  const [path, replacement] = [textOf(mutant.file), textOf(mutant.replacement)];
  const span = spanOf(mutant.span);
  if (!path || !span || replacement === undefined) {
    const part = path ? (span ? 'replacement' : 'span') : 'file';
    throw new ReportError('malformed', { file, where: `${where}.${part}` });
  }
  const owner = objectOf(mutant.function);
  const [name, around] = [textOf(owner.function_name), spanOf(owner.span)];
  return {
    path,
    span,
    replacement,
    genre: textOf(mutant.genre) ?? '',
    name: textOf(mutant.name)?.replace(/^.*?:\d+:\d+: /, ''),
    function: name && around ? { name, span: around } : undefined,
    outcome: 'pending',
    diff: textOf(mutant.diff),
  };
}

/** mutants.json: every mutant, written before any is tested. */
export function planOf(file: TextFile): CargoMutant[] {
  const list = objectAt(file, file.text.indexOf('[')).value as unknown as unknown[];
  return list.map((mutant, index) => entryOf(mutant, file.name, `[${index}]`));
}

/** outcomes.json: the results so far. Its totals count only those, so they are not read. */
export function resultsOf(file: TextFile): Results {
  const [report = {}, second] = objectsIn(file);
  if (second) throw new ReportError('several-runs', { files: file.name });
  if (!Array.isArray(report.outcomes)) {
    throw new ReportError('malformed', { file: file.name, where: 'outcomes' });
  }
  const outcomes = report.outcomes.map(objectOf);
  const baseline = outcomes.find(({ scenario }) => scenario === 'Baseline');
  const entries = outcomes.flatMap(({ scenario, summary, diff_path: diffPath }, index) => {
    if (scenario === 'Baseline') return [];
    const where = `outcomes[${index}].scenario.Mutant`;
    return {
      ...entryOf(objectOf(scenario).Mutant, file.name, where),
      outcome: OUTCOME_BY_SUMMARY.get(textOf(summary) ?? '') ?? 'unknown',
      crashed: summary === 'Failure' || undefined,
      diffPath: textOf(diffPath),
    };
  });
  // A run that stops at a red baseline has an end time too.
  const whole = textOf(report.end_time) !== undefined && entries.length > 0;
  return { entries, hasBaseline: baseline !== undefined, whole };
}
