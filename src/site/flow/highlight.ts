import { EVIDENCE_LEVELS, type EvidenceLevel } from '../../evidence/schema/common.ts';
import { allSteps, type Flow, type Step } from '../../project/schema/flow.ts';

export const levelMark = (level: EvidenceLevel): string => `level-${level}`;
export const actorMark = (actor: string): string => `actor-${actor}`;

/** Who takes part in a step: its own actors, then whoever it may stop to ask. */
export function actorsOf(step: Step, flow: Flow): string[] {
  const asked = flow.exits.filter((exit) => exit.step === step.id).map((exit) => exit.actor);
  return [...new Set([...step.actors, ...asked])];
}

/** What a step can be highlighted by. */
export function marksOf(step: Step, flow: Flow): string[] {
  return [levelMark(step.evidence), ...actorsOf(step, flow).map(actorMark)];
}

/** The levels that the map uses, strongest first. */
export function levelsOf(flow: Flow): EvidenceLevel[] {
  const steps = allSteps(flow);
  return EVIDENCE_LEVELS.filter((level) => steps.some((step) => step.evidence === level));
}

/** CSS that lights the steps which match the chosen radio button, so the map needs no script. */
export function highlightRules(flow: Flow): string {
  const marks = [...levelsOf(flow).map(levelMark), ...Object.keys(flow.actors).map(actorMark)];
  const selectors = marks.map(
    (mark) => `.flow:has([value="${mark}"]:checked) [data-marks~="${mark}"]`,
  );
  return `${selectors.join(',')}{--lit:1;--lit-note:inline}`;
}
