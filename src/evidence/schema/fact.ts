import { z } from 'zod';
import { key, localized, reference } from './common.ts';

/** Arithmetic over other facts. It holds no literal, so a measured value is stored once. */
export type Derivation =
  | string
  | { sum: Derivation[] }
  | { product: Derivation[] }
  | { difference: [Derivation, Derivation] }
  | { quotient: [Derivation, Derivation] }
  | { tally: string };

const derivation: z.ZodType<Derivation> = z.lazy(() =>
  z.union([
    reference,
    z.strictObject({ sum: z.array(derivation).min(2) }),
    z.strictObject({ product: z.array(derivation).min(2) }),
    z.strictObject({ difference: z.tuple([derivation, derivation]) }),
    z.strictObject({ quotient: z.tuple([derivation, derivation]) }),
    z.strictObject({ tally: z.string() }),
  ]),
);

export type Operand = number | Derivation;

const operand = z.union([z.number().nonnegative(), derivation], {
  error:
    'give a number (zero or more, without quotes), the name of a fact, or a derivation such as ' +
    '{"sum": ["a", "b"]} (sum, difference, product, quotient or tally, over facts alone)',
});

const common = {
  label: localized.describe('What the fact counts.'),
  approximate: z
    .union([z.literal(true), z.enum(['over', 'under'])])
    .optional()
    .describe('The source says "about" (true), "more than" (over) or "almost" (under).'),
  target: z.literal(true).optional().describe('A goal or a setting, not a result.'),
  secondHand: z.literal(true).optional().describe('Seen only where another text quotes it.'),
  withdrawn: z.literal(true).optional(),
  source: key.optional().describe("When it is not the dataset's source."),
  origin: z
    .literal('site')
    .optional()
    .describe("When the site counted, chose or calculated it, in someone else's dataset."),
  reproduces: reference.optional().describe('A fact that this one measured again.'),
  differs: localized.optional().describe('Why the rerun gave another result, when it did.'),
  outcome: z
    .enum(['caught', 'escaped'])
    .optional()
    .describe('Whether it counts what a check caught, or what got past it.'),
};

const unit = key.optional();
const direction = z
  .enum(['up', 'down'])
  .optional()
  .describe('For a value that is itself a gain or a loss, as in "12% more".');
const decimals = z.int().min(0).max(10).optional().describe('Rounds a derived value.');

export const factSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('count'),
    value: operand,
    unit,
    decimals,
    direction,
    ...common,
  }),
  z.strictObject({
    kind: z.literal('share'),
    k: operand,
    n: operand,
    casesFrom: reference
      .optional()
      .describe('The count of another experiment whose cases this one ran on; n must equal it.'),
    sampling: z
      .enum(['sample', 'census', 'selected', 'pooled'])
      .describe('Only a sample gets an interval.'),
    unit,
    ...common,
  }),
  z.strictObject({ kind: z.literal('percent'), value: operand, direction, ...common }),
  z.strictObject({ kind: z.literal('change'), from: reference, to: reference, ...common }),
  z.strictObject({ kind: z.literal('range'), low: operand, high: operand, unit, ...common }),
  z.strictObject({
    kind: z.literal('date'),
    day: z.int().min(1).max(31).optional(),
    month: z.int().min(1).max(12),
    year: z.int().min(1000).max(9999).optional(),
    ...common,
  }),
]);

export type FactOutcome = NonNullable<FactSpec['outcome']>;
export type FactSpec = z.infer<typeof factSchema>;
