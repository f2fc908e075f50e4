import { at, meta } from '../reports/samples.ts';

const [SURVIVED, KILLED] = [0, 1];

/** A `.meta` file of mutmut, from the exit code of each function's mutants. */
export function metaOf(functions: Record<string, number[]>) {
  const entries = Object.entries(functions);
  const codes = entries.flatMap(([name, exits]) =>
    exits.map((exit, index) => [`shop.x_${name}__mutmut_${index + 1}`, exit]),
  );
  const hashes = entries.map(([name]) => [`x_${name}`, `hash of ${name}`]);
  return meta(Object.fromEntries(codes), { hash_by_function_name: Object.fromEntries(hashes) });
}

/** A Stryker report: in each function, `a + b` survives as `a - b`, after any line in `extra`. */
export function sums(names: string[], extra: Record<string, string> = {}, path = 'src/sum.js') {
  let source = '';
  const mutants = names.flatMap((name) => {
    source += `function ${name}(a, b) {\n${extra[name] ?? ''}`;
    const line = source.split('\n').length;
    source += '  return a + b;\n}\n';
    const mutant = { mutatorName: 'ArithmeticOperator', location: at(line, 10, line, 15) };
    return [
      { ...mutant, status: 'Survived', replacement: 'a - b' },
      { ...mutant, status: 'Killed', replacement: 'a * b' },
    ];
  });
  return JSON.stringify({ files: { [path]: { source, mutants } } });
}

export const BASE = metaOf({ fee: [KILLED, KILLED, SURVIVED, SURVIVED, SURVIVED] });

/** `fee` is untouched and has one regression and three old escapes; `tax` is new, with two. */
export const HEAD = metaOf({
  fee: [KILLED, SURVIVED, SURVIVED, SURVIVED, SURVIVED],
  tax: [SURVIVED, SURVIVED, KILLED],
});
