import type { Language } from '../../text/language.ts';
import { plainText } from '../../notes/inline.ts';
import { getProject, known } from '../project.ts';
import { translator } from '../strings.ts';

export interface StepHeading {
  anchor: string;
  /** "Step 2", from its place in data/guide.json. */
  label: string;
  title: string;
}

export function stepHeading(id: string, language: Language): StepHeading {
  const steps = getProject().guide.steps.map((step, at) => ({ ...step, number: at + 1 }));
  const { number, title } = known(new Map(steps.map((step) => [step.id, step])), id, 'guide step');
  const label = translator(language, 'guide')('step', { number: String(number) });
  return { anchor: `guide-${id}`, label, title: plainText(title[language]) };
}
