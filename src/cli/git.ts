import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CliError } from './error.ts';

export type LineRange = [first: number, last: number];

/** What differs between the working tree and the commit where it left a branch. */
export interface WorkingChanges {
  /** From the root of the repository to the working folder. */
  prefix: string;
  /** Every file that is not ignored, from the root. */
  files: string[];
  /** Those of them that are new or edited. */
  changed: string[];
  changedLines(file: string): LineRange[];
  /** Empty for a file that is gone. */
  textOf(file: string): string;
}

const WHOLE_FILE: LineRange[] = [[0, Infinity]];
const HUNK = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm;
/** Against settings that would change what `git diff` prints. */
const DIFF = ['diff', '--no-color', '--no-ext-diff', '--no-textconv', '--text', '--find-renames'];

function rangesIn(diff: string): LineRange[] {
  return [...diff.matchAll(HUNK)].map(([, start, length = '1']): LineRange => {
    const first = Number(start);
    // Deleted lines leave a gap, which only a mutant that spans it touches.
    return length === '0' ? [first + 0.5, first + 0.5] : [first, first + Number(length) - 1];
  });
}

export function changesSince(ref: string): WorkingChanges {
  function git(cwd: string, ...args: string[]): string {
    const { status, stdout, stderr, error } = spawnSync('git', ['--literal-pathspecs', ...args], {
      cwd,
      encoding: 'utf8',
      maxBuffer: Infinity,
      env: { ...process.env, GIT_DIFF_OPTS: undefined },
    });
    if (status === 0) return stdout;
    const reason = error?.message ?? (stderr.trim().split('\n')[0] || `git ${args[0]}`);
    throw new CliError('git-failed', { ref, reason, all: '0' });
  }
  const [root = '', prefix = ''] = git('.', 'rev-parse', '--show-toplevel', '--show-prefix').split(
    '\n',
  );
  const list = (...args: string[]): string[] =>
    git(root, ...args)
      .split('\0')
      .slice(0, -1);
  const base = git(root, 'merge-base', '--end-of-options', ref, 'HEAD').trim();
  const untracked = new Set(list('ls-files', '-z', '--others', '--exclude-standard'));

  // A status and a name, or two names after a rename.
  const fields = list(...DIFF, '--name-status', '-z', base, '--').reverse();
  const namesByFile = new Map<string, string[]>();
  while (fields.length > 0) {
    const names = fields.splice(/^[RC]/.test(fields.pop() ?? '') ? -2 : -1);
    namesByFile.set(names[0] as string, names);
  }
  const exists = (file: string): boolean => existsSync(join(root, file));
  return {
    prefix,
    files: [...list('ls-files', '-z'), ...untracked],
    changed: [...namesByFile.keys(), ...untracked].filter(exists),
    textOf: (file) => (exists(file) ? readFileSync(join(root, file), 'utf8') : ''),
    changedLines(file) {
      if (untracked.has(file)) return WHOLE_FILE;
      const names = namesByFile.get(file);
      const exact = ['--unified=0', '--inter-hunk-context=0'];
      return names ? rangesIn(git(root, ...DIFF, ...exact, base, '--', ...names)) : [];
    },
  };
}
