import type { Place } from '../notes/place.ts';

export type RuleId =
  | 'wrong-number'
  | 'false-claim'
  | 'unbacked'
  | 'bare-number'
  | 'unknown-id'
  | 'untied-claim'
  | 'bad-dataset'
  | 'bad-content'
  | 'unused'
  | 'parity'
  | 'flow'
  | 'nothing-checked';

export interface Fault {
  place: Place;
  message: string;
  fix: string;
}

export interface Violation extends Fault {
  rule: RuleId;
}

/** The rule that an unreadable or invalid file breaks. */
export function fileRule(path: string): RuleId {
  return path.startsWith('data/') ? 'bad-dataset' : 'bad-content';
}
