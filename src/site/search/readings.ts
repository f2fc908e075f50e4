// What to ask the index for, given what a reader typed. It runs in the browser and in the build.

/** What the site's search knows of one language. */
export interface Lexicon {
  /** The marks before decimals, and between thousands. */
  point: string;
  group: string;
  /** Words that a question holds and its answer need not, such as "my". */
  ignored: string[];
  /** From a folded word or phrase to the ways that the site writes it, the usual one first. */
  forms: Record<string, string[]>;
  /** The same, for a word that says enough only when it is the whole query. */
  alone: Record<string, string[]>;
}

const MOST_READINGS = 4;

export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The index keeps `.` and `,` inside a number, so it must be asked for as the page writes it. */
function numberForms(word: string, { point, group }: Lexicon): string[] {
  const asDecimal = word.replace(/[.,]/g, point);
  const [, whole, rest = ''] =
    /^([1-9]\d{0,2}(?:[.,]?\d{3})+)((?:[.,]\d{1,2})?\D*)$/.exec(word) ?? [];
  // A version, as in 3.10.0, is the same in every language.
  if (!whole) return [...new Set([asDecimal, word])];
  const digits = whole.replace(/\D/g, '');
  const grouped = digits.replace(/\B(?=(\d{3})+$)/g, group);
  const ending = rest.replace(/[.,]/, point);
  return [...new Set([grouped + ending, digits + ending, asDecimal])];
}

/** The forms of the longest phrase that `words` begin with, and how many words it takes. */
function leading(words: string[], lexicon: Lexicon): [forms: string[], length: number] {
  const { forms, ignored } = lexicon;
  for (let length = words.length; length > 0; length--) {
    const phrase = fold(words.slice(0, length).join(' '));
    if (Object.hasOwn(forms, phrase)) return [forms[phrase] ?? [], length];
  }
  const [word = ''] = words;
  return [ignored.includes(fold(word)) ? [''] : numberForms(word, lexicon), 1];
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
  const query = typed.replace(/(?<!\d)[.,]|[.,](?!\d)/g, ' ').trim();
  if (!query) return [];
  if (/^".+"$/.test(query)) return [query];
  if (Object.hasOwn(lexicon.alone, fold(query))) return lexicon.alone[fold(query)] ?? [];
  const readings = combinations(query.split(/\s+/), lexicon).filter(Boolean);
  return readings.length > 0 ? readings : [query];
}
