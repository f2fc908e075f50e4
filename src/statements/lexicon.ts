import type { Direction } from '../evidence/fact.ts';
import type { FactOutcome } from '../evidence/schema/fact.ts';
import type { WordClass, WordClasses } from '../text/words.ts';

export type Hedge =
  'about' | 'almost' | 'over' | 'under' | 'atLeast' | 'atMost' | 'exactly' | 'allBut';

/** `either` says that a value changed and not which way; `moved` says not even that. */
export type Trend = Direction | 'better' | 'worse' | 'same' | 'either' | 'moved';

export type Quantifier = 'all' | 'nearlyAll' | 'most' | 'few' | 'none';

/** What a word or phrase does beside a number. One may do several things. */
export interface Meaning {
  value?: number;
  /** An ordinary word too ("no", "one", "um"): a number only inside a citation. */
  everyday?: true;
  /** "Half", "a third": a part of a whole, not a count. */
  fraction?: true;
  scale?: number;
  suffix?: 'percent' | 'times' | 'points';
  ordinal?: number;
  month?: number;
  hedge?: Hedge;
  link?: 'of' | 'in' | 'to' | 'and' | 'against' | 'since';
  trend?: Trend;
  /** How far a trend reaches: a `verb` over its clause, the others only to a number beside them. */
  reach?: 'verb' | 'comparative' | 'beside';
  outcome?: FactOutcome;
  quantifier?: Quantifier;
  /** Punctuation that ends a sentence, or that only sets a part of it off. */
  mark?: 'stop' | 'pause';
  /** Every class that it is in. */
  classes?: ReadonlySet<WordClass>;
}

/**
 * The classes that are not here matter only by their name. Some need a word:
 * `soft`, a quantity that is warned of, not refused, when uncited; `unsure`, a number only when cited;
 * `trailing`, a hedge after its number; `across`, a hedge that is a preposition too;
 * `extreme`, a bound that names the value itself;
 * `anyCase` and `carrier`, what the cases of any share, or of an experiment on bugs, may be called;
 * `supposes`, `intends` and `reports` mark a supposition, a target and a result;
 * `yields`, a verb whose denial denies the number; `meets`, one for reaching a target;
 * `metric`, what a study measures besides its units; `formerly`, a word for the state before a change;
 * `often`, a quantifier that needs no noun; `greatly`, what calls a difference large;
 * `restates`, what brings in the same figure in other words; `idiom`, a phrase whose words mean nothing here.
 */
const MEANINGS: Partial<Record<WordClass, Meaning>> = {
  ...named('suffix', ['percent', 'times', 'points']),
  ...named('hedge', ['about', 'almost', 'over', 'under', 'atLeast', 'atMost', 'exactly', 'allBut']),
  ...named('link', ['of', 'in', 'to', 'and', 'against', 'since']),
  ...named('quantifier', ['all', 'nearlyAll', 'most', 'few', 'none']),
  unsure: { everyday: true },
  rises: { trend: 'up', reach: 'verb' },
  falls: { trend: 'down', reach: 'verb' },
  improves: { trend: 'better', reach: 'verb' },
  worsens: { trend: 'worse', reach: 'verb' },
  stays: { trend: 'same', reach: 'verb' },
  differs: { trend: 'either', reach: 'verb' },
  moves: { trend: 'moved', reach: 'verb' },
  adds: { trend: 'up', reach: 'beside' },
  takes: { trend: 'down', reach: 'beside' },
  more: { trend: 'up', reach: 'comparative' },
  less: { trend: 'down', reach: 'comparative' },
  better: { trend: 'better', reach: 'comparative' },
  worse: { trend: 'worse', reach: 'comparative' },
  same: { trend: 'same', reach: 'comparative' },
  catches: { outcome: 'caught' },
  caughtNoun: { outcome: 'caught' },
  escapes: { outcome: 'escaped' },
  escapedNoun: { outcome: 'escaped' },
};

function named<Field extends keyof Meaning>(
  field: Field,
  names: (Meaning[Field] & WordClass)[],
): Partial<Record<WordClass, Meaning>> {
  return Object.fromEntries(names.map((name) => [name, { [field]: name }]));
}

const SYMBOLS: Partial<Record<WordClass, string>> = {
  percent: '%',
  times: 'x, ×',
  about: '~, ≈',
  over: '>',
  under: '<',
  atLeast: '≥',
  atMost: '≤',
  of: '/',
  to: '-, –, −, →',
  currency: '$, r$, us$, €, £',
};
const MARKS = { stop: '.;!?', pause: ',:()—' } as const;

/** Each phrase of a language with what it does. A phrase comes once for each thing. */
export function* entriesOf(words: WordClasses): Generator<[phrase: string, Meaning, WordClass?]> {
  function* each(
    phrases: string,
    meaning: Meaning,
    name?: WordClass,
  ): ReturnType<typeof entriesOf> {
    for (const phrase of phrases.split(',')) {
      for (const form of inflect(phrase.trim(), words.endings)) yield [form, meaning, name];
    }
  }
  const byValue = (table: Record<string, string>): [number, string][] =>
    Object.entries(table).map(([key, phrases]) => {
      const [part = 0, whole = 1] = key.split('/').map(Number);
      return [part / whole, phrases];
    });

  for (const [value, all] of byValue(words.numbers)) yield* each(all, { value });
  for (const [value, all] of byValue(words.everyday)) yield* each(all, { value, everyday: true });
  for (const [value, all] of byValue(words.scales)) yield* each(all, { value, scale: value });
  for (const [value, all] of byValue(words.fractions)) yield* each(all, { value, fraction: true });
  for (const [value, all] of byValue(words.multiples)) yield* each(all, { value, suffix: 'times' });
  for (const [value, all] of byValue(words.multiplied)) {
    const meaning: Meaning =
      value > 1 ? { suffix: 'times', ...MEANINGS.rises } : { fraction: true, ...MEANINGS.falls };
    yield* each(all, { value, ...meaning }, 'soft');
  }
  for (const [at, all] of words.ordinals.split(';').entries())
    yield* each(all, { ordinal: at + 1 });
  for (const [at, all] of words.months.split(';').entries()) yield* each(all, { month: at + 1 });
  for (const [name, all] of [...Object.entries(SYMBOLS), ...Object.entries(words.classes)]) {
    yield* each(all, MEANINGS[name as WordClass] ?? {}, name as WordClass);
  }
  yield ['k', { scale: 1e3 }];
  for (const mark of ['stop', 'pause'] as const) {
    for (const sign of MARKS[mark]) yield [sign, { mark }];
  }
}

function inflect(phrase: string, endings: WordClasses['endings']): string[] {
  const [head = '', rest] = phrase.split('*');
  if (rest === undefined) return [phrase];
  const [ending = '', forms = ''] =
    Object.entries(endings).find(([end]) => head.endsWith(end)) ?? [];
  const stem = head.slice(0, head.length - ending.length);
  return forms.split(' ').map((form) => stem + form + rest);
}
