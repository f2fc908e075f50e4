import { sidesOf } from './diff.ts';
import { isEscape, type Mutant } from './model.ts';

const STRING = /(["'`])(?:\\.|(?!\1)[^\\])*\1/gs;
const STRING_MUTATOR = /^String(?:Literal| mutation)$/;

/** Whether a mutant changes the text of a string and nothing else. */
export function changesOnlyString({ label, diff }: Mutant): boolean {
  if (STRING_MUTATOR.test(label)) return true;
  if (!diff) return false;
  const { original, mutated } = sidesOf(diff);
  return original !== mutated && original.replace(STRING, '""') === mutated.replace(STRING, '""');
}

/** Lists fold such escapes into one line. */
export function isFolded(mutant: Mutant): boolean {
  return isEscape(mutant.outcome) && changesOnlyString(mutant);
}
