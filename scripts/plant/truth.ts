// The planter's own judgement of whether a citation's numbers are those of a quantity. It is asked
// only about plants that the rules let pass, and shares none of their reading of text.
import type { Quantity } from '../../src/evidence/fact.ts';
import { CONVENTIONS, perLanguage, type Language } from '../../src/text/language.ts';
import { BOUNDS, NUMBER_WORDS, VOCABULARIES } from './words.ts';

const SCALES: Record<string, number> = {
  thousand: 1e3,
  mil: 1e3,
  million: 1e6,
  milhões: 1e6,
  milhão: 1e6,
};

const NUMBERS = perLanguage((language) => {
  const words = [
    ...Object.keys(VOCABULARIES[language].rough),
    ...NUMBER_WORDS[language].flat(),
  ].join('|');
  return new RegExp(`(\\d+(?:[.,]\\d+)*|(?<!\\p{L})(?:${words})(?!\\p{L}))`, 'gu');
});

interface Said {
  value: number;
  /** How far the truth may be from it. */
  slack: number;
  isShare: boolean;
}

export function isTrueOf(label: string, language: Language, quantity: Quantity): boolean {
  const said = numbersIn(label, language);
  const side = BOUNDS.find(([bound]) => bound.test(label))?.[1] ?? 0;
  const isRough = /^(about|roughly|cerca de|uns|umas) [\d.,]*[05]\b/i.test(label);
  const fits = (truths: number[]): boolean =>
    said.length === truths.length &&
    said.every(({ value, slack }, at) => {
      const gap = (truths[at] ?? NaN) - value;
      const isRounded = isRough && Math.abs(gap) <= value / 10;
      return Math.abs(gap) <= slack + 1e-9 || isRounded || (said.length === 1 && gap * side > 0);
    });
  const [first, second] = said;
  if (!first) return false;

  switch (quantity.kind) {
    case 'count':
      return fits([quantity.value]);
    case 'percent':
      return first.isShare && fits([quantity.value / 100]);
    case 'date':
      return (
        fits([quantity.day ?? NaN]) ||
        fits([quantity.day ?? NaN, quantity.year ?? NaN]) ||
        fits([quantity.year ?? NaN])
      );
    case 'range':
      return fits(ends(quantity.low, quantity.high)) || fits([quantity.high.value]);
    case 'share': {
      const { k, n } = quantity;
      if (first.isShare) return fits([k / n]);
      const isRate =
        second &&
        / (in|em|cada) /.test(label) &&
        Math.abs(second.value / first.value - n / k) <= n / k / 10;
      return isRate || fits([k, n]) || fits([k]);
    }
    case 'change': {
      const [from, to] = [quantity.from.value, quantity.to.value];
      if (second) return fits(ends(quantity.from, quantity.to));
      if (/times|twice|vezes|dobro|triplo/.test(label))
        return Math.abs(first.value - to / from) <= to / from / 10;
      return (
        fits([Math.abs(to - from) / (first.isShare ? from : 1)]) ||
        (first.isShare && fits([to / from]))
      );
    }
  }
}

function ends(...pair: { kind: string; value: number }[]): number[] {
  return pair.map(({ kind, value }) => (kind === 'percent' ? value / 100 : value));
}

function numbersIn(label: string, language: Language): Said[] {
  const { group, point } = CONVENTIONS[language];
  const rough = VOCABULARIES[language].rough;
  const text = label.toLowerCase();
  return [...text.matchAll(NUMBERS[language])].map(({ 1: number = '', index }) => {
    const fraction = rough[number]?.[0];
    if (fraction !== undefined) {
      const isShare = fraction % 1 !== 0;
      return { value: fraction, slack: isShare ? fraction / 9 : 0, isShare };
    }
    const word = NUMBER_WORDS[language].findIndex((forms) => forms.includes(number));
    const plain = number.replaceAll(group, '').replace(point, '.');
    const scale = SCALES[/^ (\p{L}+)/u.exec(text.slice(index + number.length))?.[1] ?? ''] ?? 1;
    const value = (word === -1 ? Number(plain) : word) * scale;
    if (!text.includes('%', index)) return { value, slack: 0, isShare: false };
    return {
      value: value / 100,
      slack: 0.005 / 10 ** (plain.split('.')[1]?.length ?? 0),
      isShare: true,
    };
  });
}
