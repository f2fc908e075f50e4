import { z } from 'zod';
import { perLanguage } from '../../text/language.ts';

const KEY = '[a-z0-9]+(?:-[a-z0-9]+)*';

export const key = z
  .string()
  .regex(new RegExp(`^${KEY}$`), 'use lower-case letters, digits and hyphens, as in "test-net"');

/** `caught` in the same dataset, `test-net.caught` in another, `caught#k` for a part. */
export const reference = z
  .string()
  .regex(
    new RegExp(`^(?![\\d.]+$)(?:${KEY}\\.)?${KEY}(?:#[a-z]+)?$`),
    'name a fact, as in "caught", "test-net.caught" or "caught#k"; a number takes no quotes',
  );

export const text = z.string().regex(/\S/, 'write some text here');
export const localized = z.strictObject(perLanguage(() => text));

export const EVIDENCE_LEVELS = [
  'measured',
  'once',
  'weak',
  'used',
  'unmeasured',
  'outside',
  'example',
] as const;
export type EvidenceLevel = (typeof EVIDENCE_LEVELS)[number];

export const evidenceFields = {
  evidence: z.enum(EVIDENCE_LEVELS),
  evidenceBy: z
    .enum(['study', 'site'])
    .default('study')
    .describe('Whether the level is the word of the study or the reading of the site.'),
};

export const origin = z.enum(['study', 'outside', 'site', 'example', 'reader']);
export type Origin = z.infer<typeof origin>;

/** Lets an editor find the JSON Schema. */
export const fileFields = { $schema: z.string().optional() };
