import { hash } from './hash.ts';
import { sourceLines } from './input/text.ts';
import type { Module, Mutant } from './model.ts';
import { MUTMUT } from './readers/mutmut-name.ts';

/** Whether any code that its diff shows is still on its lines. A diff may be clipped, or start early. */
function isInPlace({ line, endLine = line, diff }: Mutant, lines: string[]): boolean {
  if (!line || !diff) return true;
  const pieces = (diff.lead + diff.removed + diff.trail).match(/[^\s…][^\n…]*/g);
  const text = lines.slice(line - 1, endLine).join('\n');
  return !pieces || pieces.some((piece) => text.includes(piece.trimEnd()));
}

/** Whether the report shows that it is of other code than `source`. Not every report can. */
export function isStale(tool: string, module: Module, source: string): boolean {
  const lines = sourceLines(module.path, source);
  // mutmut's hash is of its own copies of the functions.
  const whole = tool === MUTMUT ? undefined : module.fingerprints.text;
  if (whole !== undefined) return whole !== hash(lines.join('\n'));
  return !module.mutants.every((mutant) => isInPlace(mutant, lines));
}
