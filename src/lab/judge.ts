// The lab's one use of src/reports: it counts and judges a report as the command would.
import { compare, type Verdict } from '../reports/compare.ts';
import { caughtIn, escapesIn } from '../reports/counts.ts';
import { judgeRun } from '../reports/escapes.ts';
import { merge } from '../reports/merge.ts';
import type { Run } from '../reports/model.ts';
import type { Pair } from '../reports/pair.ts';
import type { Warning } from '../reports/problem.ts';
import { schemaJson } from '../reports/readers/schema-json.ts';

import { mutantsIn, type Report } from './report.ts';

/** The latest run, and the first one of the same code if that was another. */
export interface Runs {
  first?: Report;
  latest: Report;
}

export interface Judgement {
  /** Absent when the gate finds the run not measured. */
  score?: { escapes: number; total: number };
  warnings: Warning[];
  /** The lists hold ids of mutants. */
  change?: { verdict: Verdict; from: number; newlyCaught: string[]; newlyEscaped: string[] };
}

/** With Stryker's reader alone, so that the page does not load those of other tools. */
async function read(report: Report): Promise<Run> {
  const file = { name: 'mutation.json', text: JSON.stringify(report) };
  const reading = await schemaJson.read(file, { progress() {}, open: async () => undefined });
  return merge([{ name: file.name, reader: schemaJson, reading }]);
}

export async function judge({ first, latest }: Runs): Promise<Judgement> {
  const run = await read(latest);
  const {
    summary: { total },
    decision,
    warnings,
  } = judgeRun(run);
  if (decision.status === 'not-measured') return { warnings };
  const escapes = escapesIn(total);
  const judged = { score: { escapes, total: escapes + caughtIn(total) }, warnings };
  if (!first) return judged;

  const comparison = compare(await read(first), run);
  const inReport = mutantsIn(latest);
  const ids = new Map(
    run.modules.flatMap(({ path, mutants }) => {
      const own = inReport.filter(({ file }) => `/${file}`.endsWith(`/${path}`));
      return mutants.map((mutant, at) => [mutant, own[at]?.id] as const);
    }),
  );
  const idsOf = (pairs: Pair[]): string[] => pairs.flatMap(({ after }) => ids.get(after) ?? []);
  return {
    ...judged,
    warnings: [...warnings, ...comparison.warnings.filter(({ run: side }) => !side)],
    change: {
      verdict: comparison.verdict,
      from: escapesIn(comparison.before),
      newlyCaught: idsOf(comparison.newlyCaught),
      newlyEscaped: idsOf(comparison.newlyEscaped),
    },
  };
}
