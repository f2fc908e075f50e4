import { z } from 'zod';
import { claimSchema } from './claim.ts';
import { evidenceFields, fileFields, key, localized, origin, reference } from './common.ts';
import { factSchema } from './fact.ts';
import { chartSchema, tableSchema } from './figure.ts';

const sum = z.strictObject({
  parts: z.array(reference).min(1),
  total: reference,
  discrepancy: z
    .strictObject({ size: z.number().describe('The total minus the parts.'), why: localized })
    .optional(),
});

export const datasetSchema = z.strictObject({
  ...fileFields,
  version: z.literal(1, 'this release reads datasets with "version": 1'),
  title: localized,
  origin,
  source: key.optional().describe('Required when the origin is the study or outside research.'),
  project: localized.describe('What was measured.'),
  method: localized,
  ...evidenceFields,
  facts: z.record(key, factSchema),
  claims: z.record(key, claimSchema).default({}),
  sums: z.array(sum).default([]),
  caveats: z.array(localized).default([]),
  charts: z.record(key, chartSchema).default({}),
  tables: z.record(key, tableSchema).default({}),
});

export type Dataset = z.infer<typeof datasetSchema>;
