// Whether a run is of the code and the tests as they are now.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { hashOfSource } from '../../reports/input/text.ts';
import type { Module } from '../../reports/model.ts';
import { MUTMUT } from '../../reports/readers/mutmut-name.ts';
import { holdsCode, isStale } from '../../reports/stale.ts';
import type { Project } from './project.ts';

/** A report with no code in it can only be dated. */
function isNewerThanRun(file: string, { tree, opened }: Project): boolean {
  return (tree.statOf(file)?.mtimeMs ?? 0) > (opened.writtenAt ?? Infinity);
}

export function isOfOtherCode(module: Module, file: string, project: Project): boolean {
  const { tree, opened } = project;
  if (!holdsCode(module) && isNewerThanRun(file, project)) return true;
  return isStale(opened.run.tool, module, tree.textOf(file), () => tree.unitsOf(file));
}

/** mutmut runs its own copy of each test, and keeps the copy of one that was deleted. */
function differsFromCopy(file: string, { opened, prefix, tree }: Project): boolean {
  const copy = join(opened.path, file.slice(prefix.length));
  if (!statSync(copy, { throwIfNoEntry: false })?.isFile()) return false;
  return hashOfSource(file, readFileSync(copy, 'utf8')) !== hashOfSource(file, tree.textOf(file));
}

/** Of `candidates` and of those that the report holds, the tests that changed after the run. */
export function testsChangedAfterRun(candidates: string[], project: Project): string[] {
  const { opened, locator, tree } = project;
  const { tool, testFiles = {}, modules } = opened.run;
  const recorded = Object.entries(testFiles).filter(([path, hash]) => {
    const files = locator.filesOf({ path });
    // Only StrykerJS names its tests from the same folder as its source.
    if (files.length === 0) return tool === 'StrykerJS';
    return files.every((file) => hashOfSource(file, tree.textOf(file)) !== hash);
  });
  const hasCode = modules.some(holdsCode);
  const changed = candidates.filter((file) =>
    hasCode
      ? tool === MUTMUT && opened.isFolder && differsFromCopy(file, project)
      : isNewerThanRun(file, project),
  );
  return [...recorded.map(([path]) => path), ...changed];
}
