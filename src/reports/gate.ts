// The one decision between pass, fail and "not measured". docs/reports.md explains it.
import { acceptsDoubt, acceptsEscape, isAboutEscape, type AcceptEntry } from './accept.ts';
import { warningsOf, type Doubt } from './doubts.ts';
import { isJudged, type Mutant } from './model.ts';
import type { Found } from './pair.ts';
import type { Warning } from './problem.ts';

export type Status = 'pass' | 'fail' | 'not-measured';

/** Code that must have been measured: its mutants, and what to say if it was not. */
export interface Requirement {
  mutants: Mutant[];
  otherwise: Doubt;
}

export interface Evidence {
  /** Why the counts are not those of this code and these tests. Then they cannot even fail. */
  flaws: Warning[];
  required: Requirement[];
  doubts: Doubt[];
  /** Any one of these fails. */
  regressions: Found[];
  /** More than `limit` of these fail. */
  escapes: Found[];
  limit: number;
  /** Escapes that do not count here. They come first to an accepted entry that fits two. */
  otherEscapes: Found[];
}

export interface Decision {
  status: Status;
  flaws: Warning[];
  /** Those of the evidence that were not accepted. */
  regressions: Found[];
  escapes: Found[];
  acceptedEscapes: Found[];
  /** The doubts that remain, and those that an entry accepted. */
  doubts: Doubt[];
  acceptedDoubts: Doubt[];
  /** The flaws and the remaining doubts, to be worded. */
  warnings: Warning[];
  unusedEntries: AcceptEntry[];
}

/** A timeout alone shows no more than that the tests did not end. */
export function isMeasured(mutants: Mutant[]): boolean {
  return mutants.some((mutant) => isJudged(mutant) && mutant.outcome !== 'timeout');
}

export function decide(evidence: Evidence, entries: AcceptEntry[] = []): Decision {
  const used = new Set<AcceptEntry>();
  const aboutEscapes = entries.filter(isAboutEscape);
  // An entry accepts one escape, so that a second one like it is still reported.
  const take = (found: Found): boolean => {
    const entry = aboutEscapes.find((one) => !used.has(one) && acceptsEscape(one, found));
    return entry !== undefined && Boolean(used.add(entry));
  };
  evidence.otherEscapes.forEach(take);
  const accepted = new Set([...evidence.regressions, ...evidence.escapes].filter(take));
  const regressions = evidence.regressions.filter((found) => !accepted.has(found));
  const escapes = evidence.escapes.filter((found) => !accepted.has(found));

  const unmet = evidence.required.filter(({ mutants }) => !isMeasured(mutants));
  const doubts: Doubt[] = [];
  const acceptedDoubts: Doubt[] = [];
  for (const doubt of [...unmet.map(({ otherwise }) => otherwise), ...evidence.doubts]) {
    const entry = entries.find((one) => acceptsDoubt(one, doubt));
    if (entry) used.add(entry);
    (entry ? acceptedDoubts : doubts).push(doubt);
  }

  const isSound = evidence.flaws.length === 0;
  let status: Status = 'not-measured';
  if (isSound && (regressions.length > 0 || escapes.length > evidence.limit)) status = 'fail';
  else if (isSound && doubts.length === 0) status = 'pass';
  return {
    status,
    flaws: evidence.flaws,
    regressions,
    escapes,
    acceptedEscapes: [...accepted],
    doubts: isSound ? doubts : [],
    acceptedDoubts,
    warnings: isSound ? warningsOf(doubts) : evidence.flaws,
    unusedEntries: isSound ? entries.filter((entry) => !used.has(entry)) : [],
  };
}
