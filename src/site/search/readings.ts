// What to ask the index for, given what a reader typed. It runs in the browser and in the build.

/** What the site's search knows of one language. */
export interface Lexicon {
  /** The decimal mark. */
  point: string;
  /** From a folded word or phrase to the ways that the site writes it, the usual one first. */
  forms: Record<string, string[]>;
  /** The same, for a word that says enough only when it is the whole query. */
  alone: Record<string, string[]>;
}

const MOST_READINGS = 4;

export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The index keeps `.` and `,` so that 8.5 is not 85. They count only as a decimal mark. */
function withMarksAsIndexed(query: string, point: string): string {
  return query
    .replace(/(?<!\d)[.,]|[.,](?!\d)/g, '')
    .replace(/(?<=[1-9]\d*)[.,](?=\d{3}(?!\d))/g, '')
    .replace(/[.,]/g, point);
}

/** The forms of the longest phrase that `words` begin with, and how many words it takes. */
function leading(words: string[], { forms }: Lexicon): [forms: string[], length: number] {
  for (let length = words.length; length > 0; length--) {
    const phrase = fold(words.slice(0, length).join(' '));
    if (Object.hasOwn(forms, phrase)) return [forms[phrase] ?? [], length];
  }
  return [words.slice(0, 1), 1];
}

function combinations(words: string[], lexicon: Lexicon): string[] {
  if (words.length === 0) return [''];
  const [forms, length] = leading(words, lexicon);
  const rests = combinations(words.slice(length), lexicon);
  return forms
    .flatMap((form) => rests.map((rest) => `${form} ${rest}`.trim()))
    .slice(0, MOST_READINGS);
}

/** The queries to run, the likeliest first. A quoted phrase is looked for as it is. */
export function readingsOf(typed: string, lexicon: Lexicon): string[] {
  const query = withMarksAsIndexed(typed, lexicon.point).trim();
  if (!query) return [];
  if (/^".+"$/.test(query)) return [query];
  if (Object.hasOwn(lexicon.alone, fold(query))) return lexicon.alone[fold(query)] ?? [];
  return combinations(query.split(/\s+/), lexicon);
}
