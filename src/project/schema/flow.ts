import { z } from 'zod';
import { evidenceFields, fileFields, key, localized } from '../../evidence/schema/common.ts';

const step = z.strictObject({
  id: key,
  title: localized,
  actors: z.array(key).min(1),
  what: localized.describe('What happens.'),
  result: localized.optional().describe('Its result in a few words, for the overview.'),
  headline: localized.describe('The main figure, with its citations.'),
  ...evidenceFields,
  notes: z.array(key).describe('The notes that hold its evidence, the main one first.'),
});

export const flowSchema = z.strictObject({
  ...fileFields,
  actors: z.record(key, localized),
  steps: z.array(step).min(1).describe("In order: a step's number is its place here."),
  loops: z.array(z.strictObject({ from: key, to: key, label: localized })).default([]),
  exits: z
    .array(z.strictObject({ step: key, when: localized, actor: key }))
    .default([])
    .describe('Where the flow stops and asks someone.'),
  sidePaths: z.array(step.extend({ stages: z.array(localized).min(1) })).default([]),
});

export type Flow = z.infer<typeof flowSchema>;
export type Step = z.infer<typeof step>;

/** The numbered steps, then the side paths. */
export function allSteps(flow: Flow): Step[] {
  return [...flow.steps, ...flow.sidePaths];
}

export const guideSchema = z.strictObject({
  ...fileFields,
  steps: z.array(z.strictObject({ id: key, title: localized })).min(1),
});

export type Guide = z.infer<typeof guideSchema>;
