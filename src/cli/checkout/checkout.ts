// Gathers what the project's own files say about a run. src/reports/gate.ts decides.
import type { Doubt } from '../../reports/doubts.ts';
import { differences, type Checkout, type Edit } from '../../reports/edits.ts';
import { sourceLines } from '../../reports/input/text.ts';
import type { Unit } from '../../reports/model.ts';
import { naming, type Warning } from '../../reports/problem.ts';
import type { BaseCommit } from './base-commit.ts';
import { isOfOtherCode, testsChangedAfterRun } from './freshness.ts';
import type { Repository } from './git.ts';
import type { Project } from './project.ts';
import { ALL_OF_IT, unitsIn } from './tree.ts';

/** `foreign` and `cutTests` are changed files that the run cannot speak of. */
export interface ProjectCheckout extends Checkout {
  foreign: string[];
  cutTests: string[];
}

export interface CheckoutOptions {
  since?: BaseCommit;
  /** Only the changed files are judged, so the others need not be fresh. */
  changedOnly?: boolean;
  isWanted(path: string): boolean;
}

interface Change {
  file: string;
  /** As the report writes it, or from the working folder. */
  path: string;
  formerName: string;
  before(): string;
  ranges(): Edit['ranges'];
}

/** The comments and attributes that tell a tool to plant nothing. */
const TURNS_OFF = /pragma: no mutate|Stryker disable|mutants::skip|infection-ignore|@DoNotMutate/;

function changesIn(project: Project, repository: Repository, { id }: BaseCommit): Change[] {
  const { formerNames, changedLines } = repository.changesSince(id);
  return [...formerNames]
    .filter(([file]) => file.startsWith(project.prefix) || project.moduleOf(file))
    .map(([file, formerName]) => ({
      file,
      path: project.moduleOf(file)?.path ?? file.slice(project.prefix.length),
      formerName,
      before: () => repository.textAt(id, formerName),
      ranges: () => changedLines(file),
    }));
}

function editOf({ file, path, before, ranges }: Change, { tree, moduleOf }: Project): Edit[] {
  const now = tree.unitsOf(file);
  const changed = now
    ? differences(unitsIn(file, before()) ?? [], now)
    : differences([], [ALL_OF_IT]);
  return changed.units.length > 0
    ? [{ path, module: moduleOf(file), ...changed, ranges: ranges() }]
    : [];
}

/** Most tools leave no trace of such code in their report, so it is looked for in the source. */
function newlyTurnedOff({ file, path, before }: Change, { tree }: Project): Doubt[] {
  const marked = (text: string) =>
    sourceLines(file, text).flatMap((code, at) =>
      TURNS_OFF.test(code) ? [{ code: code.trim(), line: at + 1 }] : [],
    );
  const now = marked(tree.textOf(file));
  const earlier = now.length > 0 ? marked(before()).map(({ code }) => code) : [];
  if (now.length <= earlier.length) return [];
  const added = now.filter(({ code }) => !earlier.includes(code));
  const functionAt = (line: number): Unit | undefined =>
    tree
      .unitsOf(file)
      ?.find(({ name, place }) => name && place && line >= place.first - 1 && line <= place.last);
  return (added.length > 0 ? added : now).map(({ line }) => ({
    code: 'turned-off',
    place: { path, function: functionAt(line)?.name, line },
  }));
}

function lostLines({ file, before }: Change, { tree }: Project): boolean {
  const count = (text: string): number => text.match(/^.*\w/gm)?.length ?? 0;
  return count(tree.textOf(file)) < count(before());
}

export function strangersIn({ strangers }: Project): Warning[] {
  return naming(
    'not-in-git',
    strangers.map(({ path }) => path),
  );
}

function flawsIn(project: Project, changes: Change[], options: CheckoutOptions): Warning[] {
  const { opened, locator, roleOf, prefix } = project;
  const changed = new Set(changes.map(({ file }) => file));
  const judged = opened.run.modules
    .filter(({ path }) => options.isWanted(path))
    .map((module) => ({ module, files: locator.filesOf(module) }))
    .filter(({ files }) => !options.changedOnly || files.some((file) => changed.has(file)));
  const ambiguous = judged.filter(({ files }) => files.length > 1).flatMap(({ files }) => files);
  const stale = judged.filter(
    ({ module, files: [file] }) => file && isOfOtherCode(module, file, project),
  );
  const tests = (options.since ? [...changed] : project.files).filter(
    (file) => file.startsWith(prefix) && roleOf(file) === 'test',
  );
  if (ambiguous.length > 0) return naming('ambiguous-path', ambiguous);
  return [
    ...strangersIn(project),
    ...naming('stale-run', [
      ...stale.map(({ module }) => module.path),
      ...testsChangedAfterRun(tests, project),
    ]),
  ];
}

export function checkoutOf(project: Project, options: CheckoutOptions): ProjectCheckout {
  const { opened, repository, tree, locator, roleOf, moduleOf, prefix } = project;
  const { since, isWanted } = options;
  const changes = since && repository ? changesIn(project, repository, since) : [];
  const withRole = (role: string): Change[] => changes.filter(({ file }) => roleOf(file) === role);
  const sources = withRole('source').filter(({ path }) => isWanted(path));
  const edits = sources.flatMap((change) => editOf(change, project));
  const tests = withRole('test');
  // Stryker's incremental mode notices a change to a test, and none to what a test imports.
  const known = new Set(
    Object.keys(opened.run.testFiles ?? {}).flatMap((path) => locator.filesOf({ path })),
  );
  const helpers = opened.run.incremental
    ? tests.filter(({ file }) => tree.statOf(file) && !known.has(file))
    : [];
  return {
    edits: since && edits,
    flaws: flawsIn(project, changes, options),
    doubts: [
      ...sources.flatMap((change) => newlyTurnedOff(change, project)),
      ...naming(
        'stale-cache',
        helpers.map(({ path }) => path),
      ),
    ],
    codeChanged: edits.length + tests.length > 0,
    has: (path) => locator.filesOf({ path }).length > 0 || tree.statOf(prefix + path) !== undefined,
    unitsOf(path) {
      const renamed = changes.find(
        ({ file, formerName }) => `/${formerName}`.endsWith(`/${path}`) && !moduleOf(file),
      );
      const file = locator.filesOf({ path })[0] ?? renamed?.file;
      return file === undefined ? [] : tree.unitsOf(file);
    },
    foreign: withRole('foreign').map(({ path }) => path),
    cutTests: tests.filter((change) => lostLines(change, project)).map(({ path }) => path),
  };
}
