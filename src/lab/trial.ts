// Tries one mutant against the tests, and gives it the status that Stryker would.
import { LabError } from './problem.ts';
import type { FileResult, Job, Mutant } from './program.ts';
import type { Hang } from './sandbox.ts';

const HIT_LIMIT_FACTOR = 100;
const STEPS = { factor: 100, floor: 50_000_000 };
/** The second is above Vitest's own 5 seconds, so that a test that only waits fails by itself. */
const PATIENCE = { first: 1_000, second: 6_000, factor: 10, control: 30_000 };

/** The run of each test file with no mutant on. */
export type DryRun = Map<string, FileResult>;

export interface Runner {
  run(job: Job, patience: number): Promise<FileResult | Hang>;
  /** The next job gets a worker that nothing has used. */
  discard(): void;
}

const slowestIn = ({ tests }: FileResult): number =>
  Math.max(0, ...tests.map(({ milliseconds }) => milliseconds));

function mayBeSlowMachine(outcome: FileResult | Hang): boolean {
  if ('hungIn' in outcome) return true;
  const failures = [outcome.crash, ...outcome.tests.map(({ failure }) => failure)];
  return !outcome.overrun && failures.some((one) => / timed out in \d+ms/.test(one?.message ?? ''));
}

/** A run that was late counts only if it is late again, just after the same tests ran without it. */
async function runPatiently(runner: Runner, job: Job, dry: FileResult): Promise<FileResult | Hang> {
  const first = await runner.run(job, PATIENCE.first + 2 * slowestIn(dry));
  if (!mayBeSlowMachine(first)) return first;
  runner.discard();
  const control = await runner.run({ ...job, mutant: undefined }, PATIENCE.control);
  if ('hungIn' in control || mayBeSlowMachine(control)) throw new LabError({ code: 'unsteady' });
  return runner.run(job, PATIENCE.second + PATIENCE.factor * slowestIn(control));
}

function hitsOf(id: string, { coverage }: FileResult): number {
  const counts = [coverage.static, ...Object.values(coverage.perTest)];
  return counts.reduce((sum, hits) => sum + (hits[id] ?? 0), 0);
}

function coveringTests(id: string, { tests, coverage }: FileResult): string[] {
  return tests.map((test) => test.id).filter((test) => coverage.perTest[test]?.[id]);
}

export async function tryMutant(mutant: Mutant, dryRun: DryRun, runner: Runner): Promise<Mutant> {
  if (mutant.status) return mutant;
  const { id } = mutant;
  const runs = [...dryRun.values()];
  const isStatic = runs.some(({ coverage }) => coverage.static[id]);
  const coveredBy = runs.flatMap((dry) => coveringTests(id, dry));
  const known = { ...mutant, static: isStatic, coveredBy };
  if (!isStatic && coveredBy.length === 0) return { ...known, status: 'NoCoverage' };

  const hitLimit = HIT_LIMIT_FACTOR * runs.reduce((sum, dry) => sum + hitsOf(id, dry), 0);
  let testsCompleted = 0;
  let crash: string | undefined;
  for (const [file, dry] of dryRun) {
    // Stryker picks single tests. But a test may depend on what an earlier one computed, and then
    // leaving either out gives a false catch or a false escape.
    if (!isStatic && hitsOf(id, dry) === 0) continue;
    const stepLimit = STEPS.floor + STEPS.factor * dry.steps;
    const job: Job = {
      file,
      version: 'planted',
      mutant: { id, isStatic, hitLimit, stepLimit },
    };
    const result = await runPatiently(runner, job, dry);
    if ('hungIn' in result) return { ...known, status: 'Timeout' };
    if (result.overrun) return { ...known, status: 'Timeout', statusReason: result.overrun };
    testsCompleted += result.tests.filter(({ state }) => state !== 'skip').length;
    const killer = result.tests.find(({ state }) => state === 'fail');
    if (killer) {
      const statusReason = killer.failure?.message;
      return { ...known, status: 'Killed', killedBy: [killer.id], statusReason, testsCompleted };
    }
    crash ??= result.crash?.message;
  }
  return crash === undefined
    ? { ...known, status: 'Survived', testsCompleted }
    : { ...known, status: 'RuntimeError', statusReason: crash };
}
