import { isEscape, type Mutant, type Run } from '../reports/model.ts';
import { isFolded } from '../reports/strings-only.ts';
import type { Summary } from '../reports/summary.ts';
import type { Judgement, ListName } from './judgement.ts';
import { markId } from './marks.ts';
import type { Annotations, Mark } from './work.ts';

export interface Escape {
  /** Its `markId`. */
  id: string;
  path: string;
  mutant: Mutant;
  /** In the later of two runs over different code, the list that it is in. */
  change?: ListName;
}

export type Tally = Record<Mark | 'unmarked', number>;

export interface EscapeFilter {
  path?: string;
  /** The empty name stands for code outside any function. */
  function?: string;
  mark?: keyof Tally;
  hideOld?: boolean;
  /** Those that lists fold, or the others. */
  stringOnly?: boolean;
}

export interface Page<Item> {
  items: Item[];
  /** Where the next page starts. It does not shift when an item stops matching. */
  next: number;
  remaining: number;
}

const PAGE_SIZE = 10;

/** The worst module first, in it the worst function, and in that by line. */
export function escapesOf(run: Run, summary: Summary, lists: Judgement['lists']): Escape[] {
  const changes = new Map(
    lists.flatMap(([name, list]) => list.map(({ after }) => [after, name] as const)),
  );
  const modules = new Map(run.modules.map((module) => [module.path, module]));
  return summary.modules.flatMap(({ path, functions }) => {
    const module = modules.get(path);
    const ranks = new Map(functions.map(({ name }, rank) => [name, rank]));
    const rankOf = (mutant: Mutant): number => ranks.get(mutant.function) ?? 0;
    if (!module) return [];
    return module.mutants
      .filter(({ outcome }) => isEscape(outcome))
      .sort((a, b) => rankOf(a) - rankOf(b) || (a.line ?? 0) - (b.line ?? 0))
      .map((mutant) => ({ id: markId(module, mutant), path, mutant, change: changes.get(mutant) }));
  });
}

export function matcher(filter: EscapeFilter, { marks }: Annotations): (escape: Escape) => boolean {
  return ({ id, path, mutant, change }) =>
    !(filter.hideOld && change === 'oldEscapes') &&
    (filter.path ?? path) === path &&
    (filter.function === undefined || filter.function === (mutant.function ?? '')) &&
    (filter.mark === undefined || filter.mark === (marks[id] ?? 'unmarked')) &&
    (filter.stringOnly === undefined || filter.stringOnly === isFolded(mutant));
}

export function pageOf<Item>(
  all: Item[],
  start: number,
  matches: (item: Item) => boolean = () => true,
): Page<Item> {
  const page: Page<Item> = { items: [], next: start, remaining: 0 };
  for (const [index, item] of all.entries()) {
    if (index < start || !matches(item)) continue;
    if (page.items.length < PAGE_SIZE) {
      page.items.push(item);
      page.next = index + 1;
    } else {
      page.remaining++;
    }
  }
  return page;
}

export function tallyOf(escapes: Escape[], { marks }: Annotations): Tally {
  const tally = { 'missing-test': 0, 'spec-gap': 0, noise: 0, equivalent: 0, unmarked: 0 };
  for (const { id } of escapes) tally[marks[id] ?? 'unmarked']++;
  return tally;
}

export function placeOf(path: string, { line }: Mutant): string {
  return line === undefined ? path : `${path}:${line}`;
}
