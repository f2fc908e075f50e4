import { diffLines } from '../diff.ts';
import type { TextFile } from '../input/file.ts';
import { indentOf, linesOf } from '../input/text.ts';
import type { Diff, Unit } from '../model.ts';
import { outlineOf } from '../source/outline.ts';
import { python } from '../source/python.ts';

const GENERATED = /^\s*(?:async )?def (x[^\s([]+__mutmut_(?:orig|\d+))(?=[([])/;

function ownNameOf(generated: string): string {
  return generated.slice(generated.lastIndexOf('ǁ') + 1 || 2, generated.lastIndexOf('__mutmut_'));
}

/** The triple quote that is still open after `line`, if any. */
function openQuote(line: string, open: string | undefined): string | undefined {
  for (const [quote] of line.matchAll(/"""|'''/g)) {
    if (open === undefined) open = quote;
    else if (open === quote) open = undefined;
  }
  return open;
}

/** The function that opens `lines`, without the comments and blank lines that follow it. */
function bodyOf(lines: string[]): string[] {
  const indent = indentOf(lines[0] as string);
  let quote: string | undefined;
  let end = 0;
  for (const [index, line] of lines.entries()) {
    if (quote === undefined) {
      if (/^\s*(?:#|$)/.test(line)) continue;
      if (index > 0 && indentOf(line) <= indent && !/^\s*[)\]}]/.test(line)) break;
    }
    quote = openQuote(line, quote);
    end = index + 1;
  }
  return lines.slice(0, end);
}

/**
 * The copies of each function that mutmut writes to `mutants/PATH.py`, by generated name. Each has
 * the function's own name back, so that two copies differ by the mutation alone.
 */
export function generatedFunctions(file: TextFile): Map<string, string[]> {
  const chunks = new Map<string, string[]>();
  let chunk: string[] | undefined;
  for (const line of linesOf(file)) {
    const name = GENERATED.exec(line)?.[1];
    if (name === undefined) {
      chunk?.push(line);
    } else {
      chunk = [line.replace(name, () => ownNameOf(name))];
      chunks.set(name, chunk);
    }
  }
  return new Map([...chunks].map(([name, lines]) => [name, bodyOf(lines)]));
}

/** The file without its mutants, which are most of it. */
function withoutMutants(file: TextFile): string {
  const lines = linesOf(file);
  const starts = lines.flatMap((line, at) => (GENERATED.test(line) ? at : []));
  const dropped = new Uint8Array(lines.length);
  starts.forEach((start, order) => {
    if (GENERATED.exec(lines[start] as string)?.[1]?.endsWith('_orig')) return;
    const end = start + bodyOf(lines.slice(start, starts[order + 1])).length;
    let first = start;
    while (/^\s*@/.test(lines[first - 1] ?? '')) first--;
    dropped.fill(1, first, end);
  });
  return lines
    .filter((line, at) => !dropped[at] && !/^\s*mutants_x\S+__mutmut\[/.test(line))
    .join('\n');
}

/** The functions of the file that was mutated, with those that mutmut left alone. */
export function functionsIn(file: TextFile): Unit[] | undefined {
  const units = outlineOf(withoutMutants(file), file.name, python)?.units;
  if (!units) return undefined;
  const functions = units.filter(({ name }) => name && !/^_mutmut_/.test(name));
  const restored = functions.map(({ name = '', kind, code, decorated }): [Unit, boolean] => {
    const own = name.replace(/(?<=^|\.)[^.]+__mutmut_orig$/, ownNameOf);
    return [
      { kind, name: own, code, decorated: own === name ? decorated : undefined },
      own !== name,
    ];
  });
  // Under a mutated function's own name stands mutmut's switch between its copies.
  const mutated = new Set(restored.flatMap(([{ name }, isCopy]) => (isCopy ? [name] : [])));
  return restored.flatMap(([unit, isCopy]) => (isCopy || !mutated.has(unit.name) ? [unit] : []));
}

/** Real copies are about as long as their originals, so real diffs read the file about once. */
const MAX_READINGS = 4;

export type DiffOf = (originalName: string, mutatedName: string) => Diff | undefined;

/** Stops giving diffs where many short copies of a long function would take hours. */
export function diffsAmong(copies: Map<string, string[]>, fileLength: number): DiffOf {
  let allowance = fileLength * MAX_READINGS;
  return (originalName, mutatedName) => {
    const original = copies.get(originalName);
    const mutated = copies.get(mutatedName);
    if (!original || !mutated || allowance < 0) return undefined;
    allowance -= original.join('\n').length;
    return diffLines(original, mutated);
  };
}
