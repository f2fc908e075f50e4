/**
 * Phrases in lower case, parted by commas. A word that ends in `*` stands for its regular
 * inflections; list the irregular ones. One phrase may be in several classes.
 */
type Phrases = string;

/** The words that the checker knows in one language. Units are in `data/units.json`. */
export interface Vocabulary {
  /** What `*` stands for, by a word's ending. The first ending that fits is used. */
  endings: Record<string, string>;
  /** Number words by value, like the next four. */
  numbers: Record<number, Phrases>;
  /** Ordinary words too ("no", "one"), so they are numbers only inside a citation. */
  everyday: Record<number, Phrases>;
  scales: Record<number, Phrases>;
  /** "Twice", "doubled". */
  multiples: Record<number, Phrases>;
  fractions: Record<`${number}/${number}`, Phrases>;
  /** From the first, and from January; parted by semicolons. */
  ordinals: string;
  months: string;
  classes: Record<WordClass, Phrases>;
}

// prettier-ignore
export const HEDGES = ['about', 'almost', 'over', 'under', 'atLeast', 'atMost', 'exactly', 'allBut'] as const;
export type Hedge = (typeof HEDGES)[number];

/** What stands between two numbers. `since` puts the old value last: "85, down from 113". */
export const JOINERS = ['since', 'against', 'and', 'to', 'in', 'of'] as const;
export type Joiner = (typeof JOINERS)[number];

export const DIRECTION_VERBS = ['rises', 'falls', 'improves', 'worsens'] as const;
export const COMPARATIVES = ['more', 'less', 'better', 'worse'] as const;
export const QUANTIFIERS = ['all', 'nearlyAll', 'most', 'few', 'none'] as const;
export type Quantifier = (typeof QUANTIFIERS)[number];

export type WordClass =
  // Beside a number.
  | Hedge
  | Joiner
  | 'percent'
  | 'times'
  | 'points'
  | 'currency'
  | 'otherUnit' // A noun to refuse after a number, and that no fact counts: "weeks".
  | 'anyCase' // What the cases of any share may be called.
  | 'effort' // Time or cost, with no unit named: "slower".
  | 'vague' // A quantity with no value: "hundreds".
  | 'everyday' // A fraction or multiple that is an ordinary word too: "a third".
  | 'step' // What an ordinal numbers in a link to a step.
  | 'hedgeAfter' // A hedge that follows its number: "or more".
  | 'hedgeAtLimit' // A bound that must name the value itself: "as low as".
  // Relations.
  | (typeof DIRECTION_VERBS)[number] // Verbs of one thing's change: "rose", "helped".
  | (typeof COMPARATIVES)[number] // Of amount ("fewer") or of merit ("better", "beat").
  | Quantifier
  | 'same'
  | 'similar' // Too close to tell apart.
  | 'differs'
  | 'greatly'
  | 'slightly'
  | 'caught' // What a check does to a bug, or fails to do.
  | 'escaped'
  | 'succeeded' // How a run or an attempt ends.
  | 'failed'
  // Grammar.
  | 'than' // Brings in the other side of a comparison; so does "beat".
  | 'from'
  | 'towards' // Brings in where a change ended: "fell to".
  | 'by'
  | 'between'
  | 'without'
  | 'moves' // Tells of a change and gives no direction: "went".
  | 'negation'
  | 'echo' // A "none" that only repeats a negation: "não pegou nenhum".
  | 'denies' // Negates all that follows: "it is not true that".
  | 'supposes' // Marks what did not happen: "if".
  | 'intends' // Marks a target or a setting.
  | 'reports' // Marks a result: "reached".
  | 'definite'
  | 'indefinite'
  | 'adjective' // May stand between a number and its unit.
  | 'auxiliary'
  | 'preposition'
  | 'conjunction'
  | 'relative'
  | 'idiom'; // A phrase whose words mean nothing here: "after all".
