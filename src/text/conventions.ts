/** How one language writes numbers, quantities and spreadsheets. */
export interface Conventions {
  /** The BCP 47 tag of its pages. */
  locale: string;
  /** The tag that dates are written in. */
  dateLocale: string;
  /** Its name in English, for messages to authors. */
  name: string;
  /** What stands between thousands, and before decimals. */
  group: string;
  point: string;
  /** What a spreadsheet set to this language expects between cells. */
  cellSeparator: string;
  /** The words of `56 of 65`, `2 to 8`, `from 113 to 85`, and of each kind of rough value. */
  quantity: Record<'of' | 'to' | 'from' | 'into' | 'about' | 'over' | 'under', string>;
  /** Plural endings that the search's stemmer does not take back to their singular. */
  pluralEndings: [plural: string, singular: string][];
}
