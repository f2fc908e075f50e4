import * as z from 'zod/mini';
import type { JsonObject } from '../reports/input/json.ts';
import { OUTCOMES, type Module, type Mutant, type Run, type Unit } from '../reports/model.ts';
import type { WarningCode } from '../reports/problem.ts';
import { UNIT_KINDS } from '../reports/source/syntax.ts';
import { LANGUAGES } from '../text/language.ts';
import { WorkbenchError } from './error.ts';
import { upgrade } from './upgrade.ts';
import { COSTS, isExample, LAYER_COUNTS, MARKS, SIDES, type Piece, type Work } from './work.ts';

export const HEADER = { format: 'teste-verde-workbench', version: 2 };

const text = z.string();
const flag = z.optional(z.boolean());
const line = z.optional(z.int().check(z.positive()));

/** A field that the model gains must be added here, or it would be lost on the next visit. */
type Shape<Model> = Record<keyof Model, unknown>;

function uniqueBy<Item>(name: (item: Item) => string): z.core.$ZodCheck<Item[]> {
  return z.refine((items: Item[]) => new Set(items.map(name)).size === items.length);
}

const mutant = z.object({
  key: text,
  outcome: z.enum(OUTCOMES),
  label: text,
  function: z.optional(text),
  line,
  endLine: line,
  anchor: z.optional(text),
  code: z.optional(text),
  unjudged: flag,
  redundant: flag,
  seconds: z.optional(z.number()),
  diff: z.optional(z.object({ lead: text, removed: text, added: text, trail: text })),
} satisfies Shape<Mutant>);

const unit = z.object({
  kind: z.enum(UNIT_KINDS),
  name: z.optional(text),
  decorated: flag,
  code: text,
  place: z.optional(z.object({ first: z.int(), last: z.int(), lines: z.array(z.int()) })),
} satisfies Shape<Unit>);

const module = z.object({
  id: text,
  path: text,
  fingerprints: z.record(text, text),
  mutants: z.array(mutant).check(uniqueBy(({ key }) => key)),
  units: z.optional(z.array(unit)),
} satisfies Shape<Module>);

const caveat = z.object({
  code: z.custom<WarningCode>((code) => typeof code === 'string'),
  params: z.record(text, z.union([text, z.number()])),
});

const run = z.object({
  tool: text,
  modules: z.array(module).check(uniqueBy(({ id }) => id)),
  survivorsOnly: flag,
  survivorsUntested: flag,
  testFiles: z.optional(z.record(text, text)),
  incremental: flag,
  caveats: z.optional(z.array(caveat)),
} satisfies Shape<Run>);

const side = z.enum(SIDES);
const cost = z.enum(COSTS);
const runs = z.partialRecord(side, z.object({ name: text, example: flag, lab: flag, run }));

const account = z.object({
  change: text,
  costs: z.record(side, z.record(cost, text)),
  typedIn: z.optional(z.partialRecord(side, z.partialRecord(cost, z.enum(LANGUAGES)))),
  subject: z.optional(z.array(text)),
});

const annotations = z.extend(account, {
  otherAccounts: z.optional(z.array(account)),
  marks: z.record(text, z.enum(MARKS)),
  layers: z.array(z.record(z.enum(['name', ...LAYER_COUNTS]), text)),
});

const workSchema = z.object({ runs, notes: annotations, retired: z.optional(z.array(run)) });

const v1Schema = z.object({
  runs,
  notes: annotations,
  aside: z.optional(z.object({ runs, notes: annotations, filled: annotations })),
});

export function writeSaved(work: Work): string {
  return `${JSON.stringify({ ...HEADER, ...work })}\n`;
}

export function checkVersion({ version }: JsonObject, known: number, file: string): void {
  if (version === known) return;
  throw new WorkbenchError('other-version', {
    file,
    found: JSON.stringify(version ?? null),
    known,
  });
}

function parsed<Shape>(schema: z.ZodMiniType<Shape>, saved: JsonObject, file: string): Shape {
  const { data, error } = schema.safeParse(saved);
  if (data) return data;
  const where = error?.issues[0]?.path.join('.') ?? '';
  throw new WorkbenchError('bad-saved-work', { file, where });
}

/** Checks one piece of work in today's format. */
export function toWork(saved: JsonObject, file: string): Work {
  if (saved.format !== HEADER.format) throw new WorkbenchError('not-saved-work', { file });
  checkVersion(saved, HEADER.version, file);
  return parsed(workSchema, saved, file);
}

export type Pieces = Partial<Record<Piece, Work>>;

/** What any release saved. Version 1 could hold an example and the reader's own work at once. */
export function toPieces(saved: JsonObject, file: string): Pieces {
  if (saved.version === 1) return upgrade(parsed(v1Schema, saved, file));
  const work = toWork(saved, file);
  return isExample(work) ? { example: work } : { own: work };
}
