/**
 * Phrases in lower case, parted by commas. A word that ends in `*` stands for all its inflections.
 * One phrase may be in several classes.
 */
type Phrases = string;

/** The closed classes of words that can change what a number says, in one language. */
export interface WordClasses {
  /** The inflections of a word, by its ending. The first ending that fits is used. */
  endings: Record<string, string>;
  /** Number words, by value. Those of `everyday`, `fractions` and the rest are listed apart. */
  numbers: Record<number, Phrases>;
  /** Ordinary words too ("no", "one"): a number only inside a citation. */
  everyday: Record<number, Phrases>;
  scales: Record<number, Phrases>;
  /** "Twice". */
  multiples: Record<number, Phrases>;
  /** "Doubled". */
  multiplied: Record<number, Phrases>;
  /** By `part/whole`. */
  fractions: Record<string, Phrases>;
  /** From the first, and from January; parted by semicolons. */
  ordinals: string;
  months: string;
  /** What joins "twenty" and "one". */
  joiner: string;
  /** Matches a verb in the past tense. */
  past: RegExp;
  /** What each class means is in src/statements/lexicon.ts. */
  classes: Record<WordClass, Phrases>;
}

// prettier-ignore
export type WordClass =
  | 'percent' | 'times' | 'points' | 'currency' | 'otherUnit' | 'anyCase' | 'carrier' | 'vague' | 'soft' | 'unsure' | 'step'
  | 'about' | 'almost' | 'over' | 'under' | 'atLeast' | 'atMost' | 'exactly' | 'allBut' | 'trailing' | 'across' | 'extreme'
  | 'of' | 'in' | 'to' | 'and' | 'against' | 'since' | 'from' | 'towards' | 'by' | 'between' | 'than' | 'listing'
  | 'rises' | 'falls' | 'improves' | 'worsens' | 'stays' | 'differs' | 'moves' | 'adds' | 'takes'
  | 'more' | 'less' | 'better' | 'worse' | 'same' | 'ranks'
  | 'catches' | 'escapes' | 'caughtNoun' | 'escapedNoun'
  | 'all' | 'nearlyAll' | 'most' | 'few' | 'none' | 'distributes'
  | 'negation' | 'auxiliary' | 'copula' | 'definite' | 'indefinite' | 'modifier' | 'preposition'
  | 'conjunction' | 'relative' | 'supposes' | 'goal' | 'intends' | 'reports' | 'idiom'
  | 'denies' | 'yields' | 'meets' | 'duration' | 'metric' | 'formerly' | 'restates' | 'sequence' | 'per' | 'often' | 'greatly';
