import { z } from 'zod';
import { COMMON_LANGUAGE } from '../../text/language.ts';
import { fileFields, localized, text } from '../../evidence/schema/common.ts';

export const sourceSchema = z.strictObject({
  ...fileFields,
  name: localized.describe('A short name for captions and cards.'),
  title: text.optional().describe('The title as published; absent when it is not known.'),
  titleLanguage: z.string().default(COMMON_LANGUAGE).describe('A BCP 47 tag.'),
  authors: text.optional(),
  year: z.int().min(1000).max(9999).optional(),
  url: z.url({ protocol: /^https?$/ }).optional(),
  kind: z.enum(['study', 'article', 'paper', 'repository', 'documentation']),
  status: z
    .enum(['opened', 'partly', 'second-hand'])
    .describe('Whether what the site takes from it was seen in its own text.'),
  rests: localized.describe('What on the site rests on it.'),
  checked: localized.describe('What was opened, and what that confirmed.'),
});

export type Source = z.infer<typeof sourceSchema>;
