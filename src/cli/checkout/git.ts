import { spawnSync } from 'node:child_process';
import { WHOLE_FILE, type LineRange } from '../../reports/edits.ts';
import { CliError } from '../error.ts';

/** Every path is from the repository's root. */
export interface Repository {
  root: string;
  /** From the root to the working folder. */
  prefix: string;
  /** Every file that is not ignored. */
  files: string[];
  /** The commit where the branch left `ref`, if there is one. */
  forkFrom(ref: string): string | undefined;
  isAncestor(earlier: string, later: string): boolean;
  /** The last commits of the branch, newest first. */
  history(): string[];
  /** Empty for a file that the commit lacks. */
  textAt(commit: string, file: string): string;
  changesSince(commit: string): WorkingChanges;
}

/** What differs between a commit and the working tree. */
interface WorkingChanges {
  /** Each file that is new, edited, renamed or deleted, with the name that it had. */
  formerNames: Map<string, string>;
  changedLines(file: string): LineRange[];
}

const HUNK = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm;
/** Against settings that would change what `git diff` prints. */
const DIFF = ['diff', '--no-color', '--no-ext-diff', '--no-textconv', '--text', '--find-renames'];
const COMMITS_SEARCHED = 50;

function rangesIn(diff: string): LineRange[] {
  return [...diff.matchAll(HUNK)].map(([, start, length = '1']): LineRange => {
    const first = Number(start);
    // Deleted lines leave a gap, which only a mutant that spans it touches.
    return length === '0' ? [first + 0.5, first + 0.5] : [first, first + Number(length) - 1];
  });
}

/** Absent when git fails. */
function attempt(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', ['--literal-pathspecs', ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, GIT_DIFF_OPTS: undefined },
  });
  return status === 0 ? stdout : undefined;
}

/** The repository around the working folder, if git finds one. */
export function openRepository(): Repository | undefined {
  const [root, prefix = ''] =
    attempt('.', 'rev-parse', '--show-toplevel', '--show-prefix')?.split('\n') ?? [];
  if (!root) return undefined;
  const git = (...args: string[]): string => {
    const output = attempt(root, ...args);
    if (output === undefined) throw new CliError('git-broke', { command: args.join(' ') });
    return output;
  };
  const list = (...args: string[]): string[] =>
    git(...args)
      .split('\0')
      .slice(0, -1);
  const untracked = new Set(list('ls-files', '-z', '--others', '--exclude-standard'));

  function changesSince(commit: string): WorkingChanges {
    // A status and a name, or two names after a rename.
    const fields = list(...DIFF, '--name-status', '-z', commit, '--').reverse();
    const formerNames = new Map([...untracked].map((file) => [file, file]));
    while (fields.length > 0) {
      const names = fields.splice(/^[RC]/.test(fields.pop() ?? '') ? -2 : -1);
      formerNames.set(names[0] as string, names.at(-1) as string);
    }
    const exact = ['--unified=0', '--inter-hunk-context=0'];
    return {
      formerNames,
      changedLines: (file) =>
        untracked.has(file)
          ? WHOLE_FILE
          : rangesIn(git(...DIFF, ...exact, commit, '--', file, formerNames.get(file) ?? file)),
    };
  }

  return {
    root,
    prefix,
    files: [...new Set([...list('ls-files', '-z'), ...untracked])],
    forkFrom: (ref) => attempt(root, 'merge-base', '--end-of-options', ref, 'HEAD')?.trim(),
    isAncestor: (earlier, later) =>
      attempt(root, 'merge-base', '--is-ancestor', earlier, later) !== undefined,
    history: () =>
      attempt(root, 'rev-list', '--first-parent', `-${COMMITS_SEARCHED}`, 'HEAD')
        ?.trim()
        .split('\n') ?? [],
    textAt: (commit, file) => attempt(root, 'cat-file', 'blob', `${commit}:${file}`) ?? '',
    changesSince,
  };
}
