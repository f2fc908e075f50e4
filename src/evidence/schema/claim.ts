import { z } from 'zod';
import { reference } from './common.ts';

const compared = z.array(reference).min(2);
const each = z.union([reference, z.array(reference).min(1)], {
  error: 'give the name of a fact, or a list of them',
});

const relations = z
  .strictObject({
    less: compared.describe('The first is less than each of the others.'),
    more: compared.describe('The first is more than each of the others.'),
    equal: compared,
    near: compared.describe('The first is within a tenth of each of the others.'),
    atMost: compared.describe('A result, then the ceiling that it stays within.'),
    atLeast: compared.describe('A result, then the floor that it reaches.'),
    overlap: compared.describe('Samples whose intervals overlap.'),
    all: each.describe('Shares whose k is their n.'),
    none: each.describe('Facts that are zero.'),
    most: each.describe('Shares above half.'),
    sameOrder: z.array(compared).min(2).describe('Lists of facts that rank alike.'),
  })
  .partial()
  .refine((given) => Object.keys(given).length > 0, 'give a relation, as in {"less": ["a", "b"]}');

/** Relations among facts, all of which must hold. A list lets one kind be given twice. */
export const claimSchema = z.union([relations, z.array(relations).min(1)], {
  error:
    'give relations such as {"less": ["a", "b"]} (less, more, equal, near, atMost, atLeast, ' +
    'overlap, all, none, most or sameOrder), or a list of them',
});

export type ClaimSpec = z.infer<typeof claimSchema>;
export type RelationKind = keyof z.infer<typeof relations>;
