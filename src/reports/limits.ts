export const MEGABYTE = 1_000_000;

/** Each bounds the memory or the time of a read; docs/reports.md states them. */
export const LIMITS = {
  /** All that is opened for one run, after unzipping. */
  megabytes: 200,
  /** In a folder or a zip. */
  files: 50_000,
  /** Objects and lists inside one another, in JSON. */
  depth: 64,
  /** Objects, lists and named fields in one JSON file. */
  fields: 8_000_000,
  /** In one JSON file, the items of its lists included. */
  values: 25_000_000,
  /** In one text or source file. */
  lines: 2_000_000,
  /** In one run, so that two runs fit in memory together. */
  mutants: 2_000_000,
};
