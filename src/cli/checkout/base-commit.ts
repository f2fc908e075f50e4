import type { Run } from '../../reports/model.ts';
import { isStale } from '../../reports/stale.ts';
import { CliError } from '../error.ts';
import type { Project } from './project.ts';
import { unitsIn } from './tree.ts';

export interface BaseCommit {
  id: string;
  /** As a person would know it. */
  name: string;
}

const MAIN_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

export function forkFrom(ref: string, { repository }: Project): BaseCommit {
  const id = repository?.forkFrom(ref);
  if (!id) throw new CliError('git-failed', { ref, all: '0' });
  return { id, name: ref };
}

/**
 * Where the change starts, when no one said: the newest fork from the main branch or, on that branch
 * itself, the last commit whose code is the base run's.
 */
export function guessBase(base: Run, { repository, locator }: Project): BaseCommit | undefined {
  if (!repository) return undefined;
  const history = repository.history();
  const forks = MAIN_BRANCHES.flatMap((name) => {
    const id = repository.forkFrom(name);
    return id ? [{ id, name }] : [];
  });
  const isAhead = (one: BaseCommit): boolean =>
    forks.every(({ id }) => id === one.id || !repository.isAncestor(one.id, id));
  const fork = forks.find(isAhead);
  if (fork && fork.id !== history[0]) return fork;
  const hasCodeOfBase = (commit: string): boolean =>
    base.modules.every((module) =>
      locator.filesOf(module).every((file) => {
        const text = repository.textAt(commit, file);
        return !isStale(base.tool, module, text, () => unitsIn(file, text));
      }),
    );
  const id = history.find(hasCodeOfBase);
  return id === undefined ? undefined : { id, name: id.slice(0, 7) };
}
