// Which of the project's files a report's path means. Most tools start it below the root.
import { posix } from 'node:path';
import { groupBy } from '../../reports/group.ts';
import type { Module, Run } from '../../reports/model.ts';
import { holdsCode, isStale } from '../../reports/stale.ts';
import type { Tree } from './tree.ts';

export interface Locator {
  /** The files that fit best: none, one, or several that nothing tells apart. */
  filesOf(module: Pick<Module, 'path'>): string[];
  /** Whether the file is where a run made here would have found it. */
  isAtHome(module: Module): boolean;
}

/** What may stand between a project's folder and a path that starts at its package. */
const SOURCE_ROOT = /^(?:(?:[^/]+\/)?src\/main\/\w+\/|src\/|lib\/)?$/;

/** Those that no other beats. */
function best<Item>(items: Item[], scoreOf: (item: Item) => number): Item[] {
  if (items.length < 2) return items;
  const scores = items.map(scoreOf);
  const top = Math.max(...scores);
  return items.filter((_, at) => scores[at] === top);
}

/** `homes` are the folders where the run may have been made, likeliest first. */
export function locatorFor(run: Run, files: string[], homes: string[], tree: Tree): Locator {
  const byName = groupBy(files, (file) => posix.basename(file).normalize());
  const endingIn = (path: string): string[] =>
    (byName.get(posix.basename(path)) ?? []).filter((file) =>
      `/${file.normalize()}`.endsWith(`/${path}`),
    );

  function candidatesOf(path: string): string[] {
    // mutmut's lists call a package's __init__.py by the package's name.
    const spellings = [path, ...(path.endsWith('.py') ? [`${path.slice(0, -3)}/__init__.py`] : [])];
    const listed = spellings.flatMap(endingIn);
    if (listed.length > 0) return listed;
    // Git ignores generated code, and PIT takes a folder from the package, which Kotlin need not follow.
    const unlisted = homes
      .map((home) => posix.join(home, path))
      .filter((file) => tree.statOf(file)?.isFile());
    if (unlisted.length > 0) return unlisted.slice(0, 1);
    return run.tool === 'PIT' ? (byName.get(posix.basename(path)) ?? []) : [];
  }

  const folderOf = (file: string, path: string): string =>
    file.normalize().endsWith(path)
      ? file.normalize().slice(0, -path.length)
      : file.replace(/[^/]+\/__init__\.py$/, '');
  const fits = (module: Module, file: string): boolean =>
    holdsCode(module) && !isStale(run.tool, module, tree.textOf(file), () => tree.unitsOf(file));
  const homeRank = (file: string, path: string): number => {
    const folder = folderOf(file, path);
    const at = homes.findIndex(
      (home) => folder.startsWith(home) && SOURCE_ROOT.test(folder.slice(home.length)),
    );
    return at === -1 ? 0 : homes.length - at;
  };

  // One run's files share a folder, so each votes for the folders where its code is.
  const votes = new Map<string, number>();
  for (const module of run.modules) {
    for (const file of best(candidatesOf(module.path), (one) => Number(fits(module, one)))) {
      const folder = folderOf(file, module.path);
      votes.set(folder, (votes.get(folder) ?? 0) + 1);
    }
  }
  const filesOf: Locator['filesOf'] = ({ path }) => {
    const voted = best(candidatesOf(path), (file) => votes.get(folderOf(file, path)) ?? 0);
    return best(voted, (file) => homeRank(file, path));
  };
  return {
    filesOf,
    isAtHome: (module) => filesOf(module).some((file) => homeRank(file, module.path) > 0),
  };
}
