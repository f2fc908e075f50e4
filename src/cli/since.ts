import { posix } from 'node:path';
import { groupBy } from '../reports/group.ts';
import { isClutter } from '../reports/input/file.ts';
import type { Mutant } from '../reports/model.ts';
import { naming } from '../reports/problem.ts';
import { narrow, type ScopedRun } from '../reports/scope.ts';
import { isStale } from '../reports/stale.ts';
import { CliError } from './error.ts';
import { changesSince, type LineRange, type WorkingChanges } from './git.ts';

/** Tests, type declarations and settings, by their usual names, and mutmut's copies. */
const NEVER_MUTATED =
  /(?:^|\/)(?:(?:tests?|__tests__|specs?|mutants[^/]*)\/|test_|conftest\.)|(?:[._-](?:test|spec)|Tests?|\.d|\.config)\.\w+$/;

/** The files that a report's path may mean. Most tools start it below the repository's root. */
function finderIn({ files, prefix }: WorkingChanges): (path: string) => string[] {
  const byName = groupBy(files, (file) => posix.basename(file).normalize());
  function find(path: string): string[] {
    const namesakes = byName.get(posix.basename(path)) ?? [];
    const exact = namesakes.filter((file) => file.normalize() === posix.join(prefix, path));
    if (exact.length > 0) return exact;
    return namesakes.filter((file) => `/${file.normalize()}`.endsWith(`/${path}`));
  }
  // mutmut's lists call a package's __init__.py by the package's name.
  return (path) => [
    ...find(path),
    ...(path.endsWith('.py') ? find(`${path.slice(0, -3)}/__init__.py`) : []),
  ];
}

function isTouched({ line, endLine = line }: Mutant, ranges: LineRange[]): boolean {
  return ranges.some(([first, last]) => !line || !endLine || (line <= last && endLine >= first));
}

/** Changed source files, in the run's languages, of which it has no mutant. */
function notMutated({ changed, prefix }: WorkingChanges, mutated: string[]): string[] {
  const known = new Set(mutated);
  const extensions = new Set(mutated.map((file) => posix.extname(file)));
  return changed
    .filter((file) => !known.has(file) && file.startsWith(prefix))
    .map((file) => file.slice(prefix.length))
    .filter((file) => !file.split('/').some(isClutter))
    .filter((file) => extensions.has(posix.extname(file)) && !NEVER_MUTATED.test(file));
}

/** The scope of `--since`: changed lines where the report has lines, and else changed files. */
export function narrowToChanges(run: ScopedRun, ref: string): ScopedRun {
  const changes = changesSince(ref);
  const filesOf = finderIn(changes);
  const strangers: string[] = [];
  const narrowed = narrow(run, (module) => {
    const { path, mutants } = module;
    const files = filesOf(path);
    if (files.length === 0) {
      strangers.push(path);
      return mutants;
    }
    const ranges = files.flatMap((file) => changes.changedLines(file));
    // Old lines would pick the wrong mutants, and miss those of the newest code.
    const isEdited = (file: string): boolean => isStale(run.tool, module, changes.textOf(file));
    if (ranges.length > 0 && files.every(isEdited)) throw new CliError('stale-run', { path });
    return mutants.filter((mutant) => isTouched(mutant, ranges));
  });
  const caveats = [...(run.caveats ?? [])];
  const [path] = strangers;
  if (path !== undefined) {
    if (strangers.length === run.modules.length) throw new CliError('other-repository', { path });
    caveats.push({ code: 'not-in-git', params: { count: strangers.length, path } });
  }
  // After --only, the other files were left out on purpose.
  const mutated = run.whole ? [] : run.modules.flatMap((module) => filesOf(module.path));
  caveats.push(...naming('not-mutated', notMutated(changes, mutated)));
  return { ...narrowed, caveats };
}
