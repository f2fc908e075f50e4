import type { Language } from '../../text/language.ts';
import type { Step } from '../../project/schema/flow.ts';
import { citationUrl } from '../addresses.ts';

/** Where a step leads: to its main note, or to its place on the map when it has none. */
export function stepUrl(language: Language, { id, notes }: Step): string {
  return citationUrl(language, notes[0] ? `note:${notes[0]}` : `step:${id}`);
}
