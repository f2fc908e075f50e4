import { covers, isAboutEscape, type AcceptEntry } from './accept.ts';
import { blindSpotOf, nameOfPlace } from './doubts.ts';
import type { Checkout } from './edits.ts';
import { isMeasured, type Decision } from './gate.ts';
import type { Mutant } from './model.ts';
import { foundIn } from './pair.ts';
import { naming, type Warning } from './problem.ts';
import type { ScopedRun } from './scope.ts';

/** An entry that this run had no use for may be about code that it did not look at. */
function isStale(entry: AcceptEntry, run: ScopedRun, checkout: Checkout | undefined): boolean {
  const { path, function: name } = entry;
  if (path === undefined || checkout?.has(path) === false) return true;
  const { modules } = run.whole ?? run;
  const inPath = foundIn({
    ...run,
    modules: modules.filter((module) => covers({ path, reason: '' }, module.path)),
  });
  const mutants = inPath
    .filter((found) => covers(entry, found.path, found.after.function))
    .map(({ after }) => after);
  if (isAboutEscape(entry))
    return inPath.length > 0 && !mutants.some(({ outcome }) => outcome === 'pending');
  const units = checkout?.unitsOf(path) ?? modules.find((module) => module.path === path)?.units;
  if (name && mutants.length === 0)
    return Boolean(units?.length) && !units?.some((unit) => unit.name === name);
  const isClear = (mutant: Mutant): boolean => !blindSpotOf(mutant) && mutant.outcome !== 'timeout';
  // A whole file's entry may stand for any function that has no mutant.
  const hasBareCode =
    !name &&
    (units?.some(
      ({ kind, name: own }) => kind === 'function' && !mutants.some((one) => one.function === own),
    ) ??
      true);
  return (
    isMeasured(mutants) &&
    mutants.every(isClear) &&
    !hasBareCode &&
    modules.some((module) => module.path === path)
  );
}

/** Names the entries that accept nothing any more. They hide nothing, so they withhold no pass. */
export function staleEntries(
  { unusedEntries }: Decision,
  run: ScopedRun,
  checkout?: Checkout,
): Warning[] {
  const names = unusedEntries
    .filter((entry) => isStale(entry, run, checkout))
    .map(
      ({ path, warning = '', reason, function: name }) =>
        `${nameOfPlace({ path: path ?? warning, function: name })} “${reason}”`,
    );
  return naming('accept-stale', names);
}
