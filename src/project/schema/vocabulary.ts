import { z } from 'zod';
import { fileFields, key, localized } from '../../evidence/schema/common.ts';

export const groupsSchema = z.strictObject({
  ...fileFields,
  groups: z.record(key, localized).describe('The groups of the sidebar, in order.'),
});

export const termSchema = z.strictObject({
  ...fileFields,
  name: localized,
  definition: localized,
});
export type Term = z.infer<typeof termSchema>;
