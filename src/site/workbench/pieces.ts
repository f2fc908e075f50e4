import { COUNT_NAMES, type Counts } from '../../reports/counts.ts';
import type { Diff, Mutant } from '../../reports/model.ts';
import { printable } from '../../reports/phrases.ts';
import { placeOf } from '../../workbench/escapes.ts';
import { printableCode, type Phrasebook } from '../../workbench/phrasebook.ts';
import { h } from './dom.ts';

type CountName = keyof Counts;

export function warningList(messages: string[]): HTMLElement | false {
  const items = messages.map((message) => h('li', {}, message));
  return items.length > 0 && h('ul', { class: 'wb-warnings' }, ...items);
}

/** Stacked segments; `scale` is the count that fills the width. The numbers stand beside it. */
export function bar(counts: Counts, names: readonly CountName[], scale: number): HTMLElement {
  const segments = names
    .filter((name) => counts[name] > 0)
    .map((name) =>
      h('span', { 'data-count': name, style: `width: ${(counts[name] / scale) * 100}%` }),
    );
  return h('span', { class: 'wb-bar', 'aria-hidden': 'true' }, ...segments);
}

/** `Survived 3 · Uncovered 1`, leaving out what is zero. */
export function breakdown(counts: Counts, { t, number }: Phrasebook): string {
  return COUNT_NAMES.filter((name) => counts[name] > 0)
    .map((name) => `${t(name)}\u00a0${number(counts[name])}`)
    .join(' · ');
}

function diffView(diff: Diff, { t }: Phrasebook): HTMLElement {
  // The indentation that all lines share only costs width.
  const indent = /^[ \t]*/.exec(diff.lead || diff.removed)?.[0] ?? '';
  const tidy = (code: string): string => printableCode(code.replaceAll(`\n${indent}`, '\n'));
  const line = (tag: 'del' | 'ins', label: string, changed: string): HTMLElement =>
    h(
      'div',
      { class: `wb-${tag}` },
      h('span', { class: 'sr-only' }, `${t(label)}: `),
      h(
        'code',
        { translate: 'no' },
        tidy(diff.lead.trimStart()),
        h(tag, {}, tidy(diff.lead.trim() ? changed : changed.trimStart())),
        tidy(diff.trail),
      ),
    );
  return h(
    'div',
    { class: 'wb-diff' },
    line('del', 'original', diff.removed),
    line('ins', 'mutated', diff.added),
  );
}

/** A mutant's place, its state in a few words, and its diff. */
export function mutantView(
  path: string,
  mutant: Mutant,
  state: string,
  phrasebook: Phrasebook,
): Node[] {
  const name = (text: string | undefined, kind: string): HTMLElement | undefined =>
    text ? h('span', { class: kind, translate: 'no' }, printable(text)) : undefined;
  const head = h(
    'div',
    { class: 'wb-mutant-head' },
    name(placeOf(path, mutant), 'wb-place'),
    name(mutant.function, 'wb-function'),
    h('span', { class: 'wb-state' }, state),
    name(mutant.label, 'wb-label'),
  );
  return mutant.diff ? [head, diffView(mutant.diff, phrasebook)] : [head];
}
