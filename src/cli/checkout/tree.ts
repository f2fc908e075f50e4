import { readFileSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { sourceLines } from '../../reports/input/text.ts';
import type { Unit } from '../../reports/model.ts';
import { outlineOf } from '../../reports/source/outline.ts';
import { anyLanguage } from '../../reports/source/parsers.ts';

/** The project's files as they are now, by their paths from its root. */
export interface Tree {
  statOf(file: string): Stats | undefined;
  /** Empty for a file that is gone. */
  textOf(file: string): string;
  /** Absent for a file too large to parse. */
  unitsOf(file: string): Unit[] | undefined;
}

export function unitsIn(file: string, text: string): Unit[] | undefined {
  return outlineOf(sourceLines(file, text).join('\n'), file, anyLanguage)?.units;
}

/** Stands for the units of a file too large to parse. */
export const ALL_OF_IT: Unit = {
  kind: 'statement',
  code: '',
  place: { first: 0, last: Infinity, lines: [] },
};

export function treeAt(root: string): Tree {
  const parsed = new Map<string, Unit[] | undefined>();
  const statOf = (file: string): Stats | undefined => {
    try {
      return statSync(join(root, file));
    } catch {
      return undefined;
    }
  };
  const textOf = (file: string): string =>
    statOf(file)?.isFile() ? readFileSync(join(root, file), 'utf8') : '';
  return {
    statOf,
    textOf,
    unitsOf(file) {
      if (!parsed.has(file)) parsed.set(file, unitsIn(file, textOf(file)));
      return parsed.get(file);
    },
  };
}
