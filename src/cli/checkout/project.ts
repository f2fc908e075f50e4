import { realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import type { Module } from '../../reports/model.ts';
import type { OpenedRun } from '../open-run.ts';
import { openRepository, type Repository } from './git.ts';
import { locatorFor, type Locator } from './locate.ts';
import { foldersAround, rolesFor, type Role } from './roles.ts';
import { treeAt, type Tree } from './tree.ts';

/** The working folder, seen as the project that a run was made of. */
export interface Project {
  opened: OpenedRun;
  repository: Repository | undefined;
  /** From the root to the working folder. */
  prefix: string;
  files: string[];
  tree: Tree;
  locator: Locator;
  moduleOf(file: string): Module | undefined;
  roleOf(file: string): Role;
  /** The modules that match no file. */
  strangers: Module[];
}

/** What the tools write, where git was not told to ignore it. */
const TOOL_OUTPUT =
  /^(?:mutants(?:[-_.][^/]*)?|reports\/mutation[^/]*|StrykerOutput|target|\.stryker-tmp)\//;

export function projectOf(opened: OpenedRun): Project {
  const repository = openRepository();
  const { root = realpathSync('.'), prefix = '' } = repository ?? {};
  const tree = treeAt(root);
  const { run } = opened;
  const runPath = relative(root, resolve(realpathSync('.'), opened.path)).replaceAll(sep, '/');
  const homes = [
    ...new Set([
      ...(runPath.startsWith('..')
        ? []
        : foldersAround(runPath).filter((folder) => folder.startsWith(prefix))),
      prefix,
    ]),
  ];
  const isOutput = (file: string): boolean =>
    homes.some((home) => file.startsWith(home) && TOOL_OUTPUT.test(file.slice(home.length)));
  const files = (repository?.files ?? []).filter((file) => !isOutput(file) && tree.statOf(file));
  const locator = locatorFor(run, files, homes, tree);
  const located = run.modules.map((module) => ({ module, files: locator.filesOf(module) }));
  const modules = new Map(
    located.flatMap(({ module, files }) => files.map((file) => [file, module])),
  );
  const roleOf = rolesFor(run.tool, [...modules.keys()], tree);
  return {
    opened,
    repository,
    prefix,
    files,
    tree,
    locator,
    moduleOf: (file) => modules.get(file),
    roleOf: (file) => (isOutput(file) ? 'other' : roleOf(file)),
    strangers: located.filter(({ files }) => files.length === 0).map(({ module }) => module),
  };
}

/** A file with the same name in some other project must not make a run look stale. */
export function isHomeOfRun({ opened: { run }, locator }: Project): boolean {
  const atHome = run.modules.filter(locator.isAtHome).length;
  return atHome > 0 && atHome * 2 >= run.modules.length;
}
