import * as z from 'zod/mini';

export const PROJECTS = ['sample', 'own'] as const;
export type ProjectName = (typeof PROJECTS)[number];

const files = z.record(z.string(), z.string());

/** Only the files that the reader changed or added, so the others follow the site's sample. */
const draftsSchema = z.looseObject({
  version: z.literal(1),
  open: z.enum(PROJECTS),
  sample: files,
  own: files,
});

export type Drafts = z.infer<typeof draftsSchema>;

export const emptyDrafts = (): Drafts => ({ version: 1, open: 'sample', sample: {}, own: {} });

/** Throws for text that a later release wrote, or that is damaged. */
export function readDrafts(text: string | null): Drafts {
  return text === null ? emptyDrafts() : draftsSchema.parse(JSON.parse(text));
}
