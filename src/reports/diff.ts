import type { Diff } from './model.ts';

const MAX_CONTEXT = 200;
const MAX_CHANGE = 1000;

function keepStart(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** Bounded, because a minified file is one line and a mutant may remove a whole function. */
export function clipDiff({ lead, removed, added, trail }: Diff): Diff {
  return {
    lead: lead.length > MAX_CONTEXT ? `…${lead.slice(-MAX_CONTEXT)}` : lead,
    removed: keepStart(removed, MAX_CHANGE),
    added: keepStart(added, MAX_CHANGE),
    trail: keepStart(trail, MAX_CONTEXT),
  };
}

export function sidesOf({
  lead,
  removed,
  added,
  trail,
}: Diff): Record<'original' | 'mutated', string> {
  return { original: lead + removed + trail, mutated: lead + added + trail };
}

function sharedStart(a: string[], b: string[]): number {
  const index = a.findIndex((item, at) => item !== b[at]);
  return index === -1 ? a.length : index;
}

/** What two lists share at each end, and the middle of each. */
function split(a: string[], b: string[]): Record<keyof Diff, string[]> {
  const start = sharedStart(a, b);
  const end = sharedStart(a.slice(start).reverse(), b.slice(start).reverse());
  return {
    lead: a.slice(0, start),
    removed: a.slice(start, a.length - end),
    added: b.slice(start, b.length - end),
    trail: a.slice(a.length - end),
  };
}

function words(lines: string[]): string[] {
  return lines.join('\n').match(/[\p{L}\p{N}_]+|[<>=!]=|[^]/gu) ?? [];
}

/** The one stretch of words in which two versions differ, with the rest of its lines. */
export function diffLines(original: string[], mutated: string[]): Diff | undefined {
  const lines = split(original, mutated);
  if (lines.removed.length + lines.added.length === 0) return undefined;
  const { lead, removed, added, trail } = split(words(lines.removed), words(lines.added));
  return clipDiff({
    lead: lead.join(''),
    removed: removed.join(''),
    added: added.join(''),
    trail: trail.join(''),
  });
}
