import { LANGUAGES } from '../../src/text/language.ts';
import type { Edit, Kind, Plant } from './plant.ts';
import { linksOf, type Link, type View } from './visible.ts';
import { HEDGED, NUMBER_WORDS, OPPOSITES, ORDINARY, VOCABULARIES } from './words.ts';

/** A plant in one language. `twin` is equal for the same plant in the other. */
export type TextPlant = Plant & { twin: string };

/** Names other facts that a citation could be pointed at by mistake. */
export type Decoys = (link: Link, language: View['language']) => string[];

const LANGUAGE = new RegExp(`\\b(${LANGUAGES.join('|')})\\b`);
const PROMISED: Kind[] = [
  'off-by-one',
  'digits-swapped',
  'separator',
  'k-and-n-swapped',
  'stripped',
];

type Change = [kind: Kind, start: number, end: number, text: string];

/** Every error that can be planted in what a reader of one file sees. */
export function plantsInText(view: View, decoys: Decoys): TextPlant[] {
  const { path, language, text } = view;
  const links = linksOf(view);
  const seenBefore = new Map<string, number>();
  const plant = (
    [kind, start, end, replacement]: Change,
    link: Link | undefined,
    id: string,
  ): TextPlant => {
    const edit: Edit = { path, start, end, text: replacement };
    const key = [path.replace(LANGUAGE, '*'), kind, link?.target, id].join(' ');
    seenBefore.set(key, (seenBefore.get(key) ?? 0) + 1);
    const changed = link && text.slice(link.start, start) + replacement + text.slice(end, link.end);
    const [, label, target] = /^\[(.*)\]\(([^)]*)\)/s.exec(changed ?? '') ?? [];
    const citation = label !== undefined && target ? { label, target, language } : undefined;
    return {
      // A number that no link ties to a value: in a name, a label or a `plain:` link.
      kind: link ? kind : 'uncited',
      edits: [edit],
      isPromised: link && PROMISED.includes(kind) && isExact(link, edit, view),
      citation,
      twin: `${key} ${seenBefore.get(key)}`,
    };
  };

  const numbers = numbersOf(view, links);
  const inNumbers = numbers.flatMap((number) => {
    const id = number.link ? '' : number.text.replace(/\D/g, '');
    return changesOf(number, view).map((change) => plant(change, number.link, id));
  });
  const inLinks = links.flatMap((link) => {
    const own = numbers.filter((number) => number.link === link);
    if (own.length === 0) return [];
    const plants = [plant(['stripped', link.start, link.end, link.label], link, '')];
    const start = link.end - link.target.length - 1;
    for (const target of decoys(link, language)) {
      plants.push(plant(['repointed', start, link.end - 1, target], link, target));
    }
    const [k, n] = own;
    if (k && n && k.text !== n.text) {
      const swapped = n.text + text.slice(k.end, n.start) + k.text;
      plants.push(plant(['k-and-n-swapped', k.start, n.end, swapped], link, ''));
    }
    return plants;
  });
  return [...inNumbers, ...inLinks];
}

/** Whether an edit changes digits of a citation that is a bare number, percentage or share, unhedged. */
function isExact({ start, label, target }: Link, edit: Edit, { text, seen }: View): boolean {
  const around = seen.slice(Math.max(0, start - 20), start) + label;
  const isNumeric = /^[-+]?\d[\d.,]*%?( (of|de) \d[\d.,]*)?$/.test(label);
  return (
    target.startsWith('fact:') &&
    isNumeric &&
    !HEDGED.test(around) &&
    /\d/.test(text.slice(edit.start, edit.end))
  );
}

interface SeenNumber {
  start: number;
  end: number;
  text: string;
  link: Link | undefined;
}

function numbersOf({ seen, language }: View, links: Link[]): SeenNumber[] {
  const words = [...Object.keys(VOCABULARIES[language].rough), ...NUMBER_WORDS[language].flat()];
  const pattern = new RegExp(
    `\\d+(?:[.,]\\d+)*|(?<![\\p{L}-])(?:${words.join('|')})(?![\\p{L}-])`,
    'giu',
  );
  return [...seen.matchAll(pattern)]
    .map(({ 0: text, index: start }) => {
      const link = links.find((candidate) => candidate.start < start && start < candidate.end);
      return { start, end: start + text.length, text, link };
    })
    .filter(({ text, link }) => !ORDINARY.test(text) || link?.target.startsWith('fact:'));
}

function changesOf({ start, end, text, link }: SeenNumber, view: View): Change[] {
  const changes: Change[] = [];
  const replace = (kind: Kind, wrong: string | undefined): void => {
    if (wrong !== undefined && wrong !== text) changes.push([kind, start, end, wrong]);
  };

  if (/^\d/.test(text)) {
    replace('off-by-one', addToLastDigit(text, 1));
    replace('off-by-one', addToLastDigit(text, -1));
    replace('digits-swapped', text.replace(/(\d)(\D?)(?!\1)(\d)(?=\3*$)/, '$3$2$1'));
    replace(
      'separator',
      text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')),
    );
  } else {
    const words = NUMBER_WORDS[view.language];
    const value = words.findIndex((forms) => forms.includes(text.toLowerCase()));
    const rough = VOCABULARIES[view.language].rough[text.toLowerCase()];
    replace('off-by-one', rough?.[1] ?? (words[value + 1] ?? words[value - 1])?.[0]);
  }
  if (!link?.target.startsWith('fact:')) return changes;

  const before = view.text.slice(start - 2, start);
  if (/^[[( ][-+−]$/.test(before))
    changes.push(['sign', start - 1, start, before.endsWith('+') ? '-' : '+']);
  else if (/[[ ]$/.test(before) && /^\d/.test(text)) changes.push(['sign', start, start, '-']);

  // A unit or a direction stands in the link, or right after it.
  const at = view.text[end] === ']' ? link.end : end;
  const following = view.text.slice(at, at + 40);
  for (const [pattern, wrong] of VOCABULARIES[view.language].otherUnits) {
    const [unit] = pattern.exec(following) ?? [];
    if (unit) changes.push(['unit', at, at + unit.length, wrong]);
  }
  const direction = new RegExp(`^(%?(?: \\p{L}+)?? )(${Object.keys(OPPOSITES).join('|')})\\b`, 'u');
  const [, gap, word] = direction.exec(following) ?? [];
  const isOwn = gap === ' ' || at === end;
  if (gap && word && isOwn)
    changes.push(['sign', at + gap.length, at + gap.length + word.length, OPPOSITES[word] ?? '']);
  return changes;
}

/** "1,179" from "1,178", keeping separators and leading zeros. Nothing below zero. */
function addToLastDigit(text: string, step: number): string | undefined {
  const digits = text.replace(/\D/g, '');
  const sum = BigInt(digits) + BigInt(step);
  if (sum < 0n) return undefined;
  const keepsWidth = digits.startsWith('0') || digits !== text;
  const next = String(sum).padStart(keepsWidth ? digits.length : 0, '0');
  if (next.length !== digits.length) return next;
  let at = 0;
  return text.replace(/\d/g, () => next.charAt(at++));
}
