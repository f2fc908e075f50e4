import { z } from 'zod';
import { perLanguage } from '../../text/language.ts';
import { fileFields, key, text } from './common.ts';

const forms = z
  .tuple([text, text], text)
  .describe('Singular, plural, then any other spelling or abbreviation.');

const unit = z.strictObject({
  ...perLanguage(() => forms),
  family: key.optional().describe('Units of one family may stand for each other in a sentence.'),
  measure: z
    .strictObject({ of: key, size: z.number().positive() })
    .optional()
    .describe('Units of one measure convert by their sizes. Money is measured in cents.'),
});

export const unitsSchema = z.strictObject({ ...fileFields, units: z.record(key, unit) });
export type Unit = z.infer<typeof unit>;

/** The closed list of texts that hold a digit and are no quantity. */
export const namesSchema = z.strictObject({
  ...fileFields,
  names: z.array(text.regex(/\p{L}/u, 'a name needs a letter; cite a number as a fact')),
  labels: z.array(z.strictObject({ ...perLanguage(() => forms), values: z.array(text).min(1) })),
});
export type Names = z.infer<typeof namesSchema>;
