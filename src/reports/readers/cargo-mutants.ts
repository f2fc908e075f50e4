import { groupBy } from '../group.ts';
import { hash } from '../hash.ts';
import type { TextFile } from '../input/file.ts';
import { linesOf } from '../input/text.ts';
import { isEscape, type Module, type Mutant, type Run } from '../model.ts';
import { ReportError, type Warning } from '../problem.ts';
import { modulesByFile } from './by-file.ts';
import { planOf, resultsOf, type CargoMutant } from './cargo-mutants-entries.ts';
import { codeAt, diffAt, learnLines, type KnownLines } from './cargo-mutants-source.ts';
import type { ReadContext, Reader } from './reader.ts';

const PLAN = /^\s*\[\s*\{[^]*?"genre"\s*:/;
const RESULTS = /"outcomes"\s*:\s*\[\s*\{[^]*?"(?:scenario|phase_results)"\s*:/;
const PLAN_NAME = /(?<=^|\/)mutants\.json$/;

/** Where and what, with lines counted from `top`. Neither the order nor a log's name is stable. */
function identityOf({ span: [start, end], genre, replacement }: CargoMutant, top = 0): string {
  const place = `${start[0] - top}:${start[1]}-${end[0] - top}:${end[1]}`;
  return `${place} ${hash(`${genre} ${replacement}`)}`;
}

/** The plan with each result in its place. A mutant that has none stays pending. */
function withResults(plan: CargoMutant[], results: CargoMutant[], files: string): CargoMutant[] {
  const idOf = (entry: CargoMutant) => `${entry.path} ${identityOf(entry)}`;
  const waiting = groupBy(results, idOf);
  const entries = plan.map((entry) => ({
    ...(waiting.get(idOf(entry))?.shift() ?? entry),
    diff: entry.diff,
  }));
  if ([...waiting.values()].flat().length > 0) throw new ReportError('several-runs', { files });
  return entries;
}

async function sourcesOf(entries: CargoMutant[], open: ReadContext['open']) {
  const sources = new Map<string, KnownLines>();
  for (const { path, diff, diffPath } of entries) {
    const known = sources.get(path) ?? new Map<number, string>();
    sources.set(path, known);
    // Before cargo-mutants 26.2.0, the plan held no diffs.
    learnLines(known, path, diff ?? (diffPath ? (await open(diffPath))?.text : '') ?? '');
  }
  return sources;
}

function mutantOf(entry: CargoMutant, known: KnownLines): Mutant {
  const { span, outcome, replacement, function: owner } = entry;
  const [[line], [endLine]] = span;
  // Outside a function, the mutant's own lines stand for the code around it.
  const around = owner?.span ?? [
    [line, 1],
    [endLine, Infinity],
  ];
  return {
    key: identityOf(entry),
    outcome,
    label: entry.name ?? `${entry.genre} ${replacement}`.trim(),
    function: owner?.name,
    line,
    endLine: endLine > line ? endLine : undefined,
    anchor: identityOf(entry, around[0][0]),
    code: codeAt(known, around),
    unjudged: entry.crashed,
    diff: isEscape(outcome) ? diffAt(known, span, replacement) : undefined,
  };
}

/**
 * By the mutated functions alone, since Rust keeps tests in the same file. The kind names the set
 * of mutants, so that a run over fewer of them is not taken for one over other code.
 */
function withFingerprint(module: Module): Module {
  if (!module.mutants.every(({ code }) => code)) return module;
  const hashOf = (part: 'key' | 'code') =>
    hash(
      module.mutants
        .map((one) => one[part])
        .sort()
        .join(),
    );
  return { ...module, fingerprints: { [`functions-${hashOf('key')}`]: hashOf('code') } };
}

async function caveatsOf(hasBaseline: boolean, open: ReadContext['open']): Promise<Warning[]> {
  const caveats: Warning[] = hasBaseline ? [] : [{ code: 'baseline-skipped', params: {} }];
  const earlier = await open('previously_caught.txt');
  const count = earlier ? linesOf(earlier).filter(Boolean).length : 0;
  if (count > 0) caveats.push({ code: 'earlier-catches-omitted', params: { count } });
  return caveats;
}

function isPlan({ name, text }: TextFile): boolean {
  if (!PLAN_NAME.test(name)) return PLAN.test(text.slice(0, 4000));
  return /^\s*\[\s*\]/.test(text) || PLAN.test(text);
}

async function runOf(file: TextFile, context: ReadContext): Promise<Run> {
  const open = (name: string) => context.open(file.name.replace(/[^/]*$/, '') + name);
  const plan = isPlan(file) ? planOf(file) : undefined;
  if (plan?.length === 0)
    return { tool: 'cargo-mutants', modules: [], caveats: await caveatsOf(true, open) };
  const resultsFile = plan ? await open('outcomes.json') : file;
  const results = resultsFile && resultsOf(resultsFile);
  if (!results || !(plan || results.whole)) {
    throw new ReportError('cargo-folder', { file: file.name });
  }
  const entries = plan
    ? withResults(plan, results.entries, `${file.name}, ${resultsFile.name}`)
    : results.entries;
  const sources = await sourcesOf(entries, open);
  const placed = entries.map((entry) => ({
    path: entry.path,
    mutant: mutantOf(entry, sources.get(entry.path) as KnownLines),
  }));
  const caveats = await caveatsOf(results.hasBaseline, open);
  return { tool: 'cargo-mutants', modules: modulesByFile(placed).map(withFingerprint), caveats };
}

/** The folder mutants.out, or the outcomes.json of a run that ended. */
export const cargoMutants: Reader = {
  // The plan leads, so that a run which stopped before its first result is not passed over.
  names: PLAN_NAME,
  companions: /(?:^|\/)(?:outcomes\.json|previously_caught\.txt|diff\/[^/]+\.diff)$/,
  lastResort: /(?:^|\/)mutants\.out\.old\//,
  recognizes: (file) => isPlan(file) || RESULTS.test(file.text.slice(0, 4000)),
  read: runOf,
  joined: withFingerprint,
};
