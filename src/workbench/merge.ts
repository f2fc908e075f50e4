import { COSTS, emptyAnnotations, LAYER_COUNTS, SIDES } from './work.ts';
import type { Annotations, Layer } from './work.ts';

/** Whether two small values hold the same, in whatever order their keys came. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((key) =>
    isSame(Reflect.get(a, key), Reflect.get(b, key)),
  );
}

function textOf(layer: Layer): string {
  return JSON.stringify([layer.name, ...LAYER_COUNTS.map((field) => layer[field])]);
}

export function without(layers: Layer[], others: Layer[]): Layer[] {
  const unmatched = others.map(textOf);
  return layers.filter((layer) => {
    const index = unmatched.indexOf(textOf(layer));
    if (index !== -1) unmatched.splice(index, 1);
    return index === -1;
  });
}

/** A layer is known by what it holds, so one that both sides edited is kept twice. */
function mergeLayers(base: Layer[], mine: Layer[], theirs: Layer[]): Layer[] {
  if (isSame(base, theirs)) return mine;
  const kept = without(theirs, without(base, mine));
  const added = without(mine, base);
  // An edited layer stays in its place.
  const placed = theirs.flatMap((layer) => (kept.includes(layer) ? layer : (added.shift() ?? [])));
  return [...placed, ...added];
}

/** `theirs`, with each edit that leads from `base` to `mine`. Where both edited a field, mine wins. */
export function merge(base: Annotations, mine: Annotations, theirs: Annotations): Annotations {
  const winner = (field: (annotations: Annotations) => unknown): Annotations =>
    isSame(field(base), field(mine)) ? theirs : mine;
  const merged = emptyAnnotations();
  merged.change = winner(({ change }) => change).change;
  for (const side of SIDES) {
    for (const cost of COSTS) {
      const { costs, typedIn } = winner((one) => [
        one.costs[side][cost],
        one.typedIn?.[side]?.[cost],
      ]);
      merged.costs[side][cost] = costs[side][cost];
      const language = typedIn?.[side]?.[cost];
      if (language) ((merged.typedIn ??= {})[side] ??= {})[cost] = language;
    }
  }
  for (const id of Object.keys({ ...theirs.marks, ...mine.marks })) {
    const mark = winner(({ marks }) => marks[id]).marks[id];
    if (mark) merged.marks[id] = mark;
  }
  const { subject } = winner((one) => one.subject);
  if (subject) merged.subject = subject;
  const { otherAccounts } = winner((one) => one.otherAccounts);
  if (otherAccounts) merged.otherAccounts = otherAccounts;
  merged.layers = mergeLayers(base.layers, mine.layers, theirs.layers);
  return merged;
}
