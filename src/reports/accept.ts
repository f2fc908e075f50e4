// The accept file: escapes and unmeasured code that someone chose to live with, and why.
import type { Doubt } from './doubts.ts';
import type { TextFile } from './input/file.ts';
import { isObject, objectOf, textOf } from './input/json.ts';
import { sidesOf } from './diff.ts';
import { isEscape, type Mutant, type Outcome } from './model.ts';
import type { Found } from './pair.ts';
import { ReportError, type WarningCode } from './problem.ts';
import { MUTMUT } from './readers/mutmut-name.ts';
import { tidy } from './readers/schema-paths.ts';

/** With `diff` or `escape` it accepts one escape. Without, it accepts unmeasured code. */
export interface AcceptEntry {
  /** A file, or a folder, as the report or the message writes it. `.` is everything. */
  path?: string;
  function?: string;
  diff?: { original: string; mutated: string };
  /** Stands for the diff where the report has none. */
  escape?: string;
  /** Limits the entry to the unjudged mutants that the tool gives this name. */
  mutant?: string;
  warning?: string;
  reason: string;
}

const VERSION = 1;
const TEXT_FIELDS = ['path', 'function', 'escape', 'mutant', 'warning', 'reason'];
/** An item of `--json --list` has these too, and may be pasted whole. */
const LISTED_FIELDS = ['diff', 'kind', 'line', 'outcome', 'was', 'stringOnly'];
/** Doubts about a whole run that its owner can rule out, and that no report can. */
export const ACCEPTABLE_WARNINGS: WarningCode[] = [
  'baseline-skipped',
  'uncovered-omitted',
  'not-opened',
];

function entryOf(value: unknown, file: string, entry: number): AcceptEntry {
  const given = objectOf(value);
  const { original, mutated } = objectOf(given.diff);
  const has = (field: string): boolean => Boolean(textOf(given[field])?.trim());
  const field = [
    ...Object.keys(given).filter(
      (key) => !LISTED_FIELDS.includes(key) && !(TEXT_FIELDS.includes(key) && has(key)),
    ),
    !/\p{L}/u.test(textOf(given.reason) ?? '') && 'reason',
    // A pasted escape that names no change would accept unmeasured code instead.
    isEscape(given.outcome as Outcome) && !given.diff && !given.escape && 'diff',
    'diff' in given && (textOf(original) === undefined || textOf(mutated) === undefined) && 'diff',
    has('warning')
      ? !ACCEPTABLE_WARNINGS.includes(given.warning as WarningCode) && 'warning'
      : !has('path') && 'path',
  ].find(Boolean);
  if (field)
    throw new ReportError('bad-accept-entry', {
      file,
      entry,
      field,
      warnings: ACCEPTABLE_WARNINGS.join(', '),
    });
  return given as unknown as AcceptEntry;
}

export function readAccepted(file: TextFile): AcceptEntry[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(file.text);
  } catch (error) {
    throw new ReportError('bad-accept-file', {
      file: file.name,
      reason: (error as Error).message,
      known: VERSION,
    });
  }
  if (!isObject(parsed) || parsed.version !== VERSION || !Array.isArray(parsed.accept)) {
    throw new ReportError('bad-accept-file', {
      file: file.name,
      reason: '"version", "accept"',
      known: VERSION,
    });
  }
  return parsed.accept.map((value, index) => entryOf(value, file.name, index + 1));
}

export function writeAccepted(accept: AcceptEntry[]): string {
  return `${JSON.stringify({ version: VERSION, accept }, null, 2)}\n`;
}

/**
 * Names a mutant that has no diff, whatever line it moves to. mutmut's names are numbers, which an
 * edit hands to other mutants, so they count only with the hash of their function.
 */
export function escapeName({ label, code }: Mutant): string | undefined {
  if (!label.includes(`__${MUTMUT}_`)) return label.replace(/ \d+:(\d+)$/, ' :$1');
  return code && `${label.slice(label.lastIndexOf('_') + 1)} ${code}`;
}

/** The entry that accepts an escape, unless the report says too little to find it again. */
export function entryFor({ path, after }: Found, reason: string): AcceptEntry | undefined {
  const place = { path, function: after.function };
  if (after.diff) return { ...place, diff: sidesOf(after.diff), reason };
  const escape = escapeName(after);
  return escape === undefined ? undefined : { ...place, escape, reason };
}

export function isAboutEscape({ diff, escape }: AcceptEntry): boolean {
  return Boolean(diff ?? escape);
}

export function covers(entry: AcceptEntry, path: string | undefined, name?: string): boolean {
  if (entry.path === undefined || path === undefined) return false;
  const folder = tidy(entry.path).replace(/\/$/, '');
  const isInside = folder === '.' || folder === '' || `${path}/`.startsWith(`${folder}/`);
  return isInside && (entry.function === undefined || entry.function === name);
}

/** Without a comment at the end of a line, or anything that a formatter changes. */
const essenceOf = (code: string): string =>
  code
    .replace(/\s(?:\/\/|#)\s[^'"`\n]*$/gm, '')
    .replace(/[\s;]/g, '')
    .replaceAll("'", '"');

export function acceptsEscape(entry: AcceptEntry, { path, after }: Found): boolean {
  if (!covers(entry, path, after.function)) return false;
  if (!entry.diff || !after.diff)
    return entry.escape !== undefined && entry.escape === escapeName(after);
  const [listed, found] = [entry.diff, sidesOf(after.diff)];
  return (['original', 'mutated'] as const).every(
    (side) => essenceOf(listed[side]) === essenceOf(found[side]),
  );
}

export function acceptsDoubt(entry: AcceptEntry, { code, place }: Doubt): boolean {
  if (!place) return entry.warning === code;
  if (isAboutEscape(entry) || (entry.mutant ?? place.mutant) !== place.mutant) return false;
  return covers(entry, place.path, place.function);
}
