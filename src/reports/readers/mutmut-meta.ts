import { hash } from '../hash.ts';
import { checkMutantCount, type TextFile } from '../input/file.ts';
import { isObject, objectOf, objectsIn, positionOf, type JsonObject } from '../input/json.ts';
import { isEscape, type Module, type Outcome, type Unit } from '../model.ts';
import { ReportError } from '../problem.ts';
import { idOf, moduleIn, MUTMUT, mutantOf, parseName, TOP_PACKAGE } from './mutmut-name.ts';
import { diffsAmong, functionsIn, generatedFunctions, type DiffOf } from './mutmut-source.ts';
import type { Reader } from './reader.ts';

const META = /\.py\.meta$/;

/** mutmut's `status_by_exit_code`. Any other code is a crash, a type error or "suspicious". */
const OUTCOME_BY_EXIT_CODE = new Map<unknown, Outcome>([
  [0, 'survived'],
  [1, 'killed'],
  [3, 'killed'],
  [5, 'uncovered'],
  [33, 'uncovered'],
  [36, 'timeout'],
  [24, 'timeout'],
  [-24, 'timeout'],
  [152, 'timeout'],
  [255, 'timeout'],
  [34, 'ignored'],
  [2, 'pending'],
  [null, 'pending'],
]);

/** pytest's own crash, which mutmut counts as a kill. */
const INTERNAL_ERROR = 3;
/** The one error that is no crash. */
const TYPE_ERROR = 37;

/** A mutant's name drops `src/` and `/__init__`; the file's own place brings them back. */
function pathOf(module: Module, metaName: string): string {
  const path = metaName.endsWith('__init__.py.meta')
    ? module.path.replace(/(?<!__init__)\.py$/, '/__init__.py')
    : module.path;
  return metaName.split('/').at(-path.split('/').length - 1) === 'src' ? `src/${path}` : path;
}

function fingerprint(kind: string, entries: [string, unknown][]): Module['fingerprints'] {
  const parts = entries.map((entry) => JSON.stringify(entry)).sort();
  return parts.length > 0 ? { [kind]: hash(parts.join()) } : {};
}

/** What `mutants/PATH.py` adds to its `.meta` file. */
interface Copies {
  fingerprints: Module['fingerprints'];
  /** The hash of each function, by the name of its unchanged copy. */
  hashes: Map<string, string>;
  diffOf: DiffOf;
  units: Unit[] | undefined;
}

function copiesIn(source: TextFile): Copies {
  const functions = generatedFunctions(source);
  const originals = [...functions].filter(([name]) => name.endsWith('_orig'));
  return {
    fingerprints: fingerprint('text', originals),
    hashes: new Map(originals.map(([name, lines]) => [name, hash(lines.join('\n'))])),
    diffOf: diffsAmong(functions, source.text.length),
    units: functionsIn(source),
  };
}

function codeOf(syntax: unknown, text: string | undefined): string | undefined {
  return typeof syntax === 'string' ? `syntax:${syntax}` : text && `text:${text}`;
}

function modulesOf(meta: JsonObject, file: string, copies: Copies | undefined): Module[] {
  if (!isObject(meta.exit_code_by_key)) {
    throw new ReportError('malformed', { file, where: 'exit_code_by_key' });
  }
  const spans = objectOf(meta.source_span_by_key);
  const durations = objectOf(meta.durations_by_key);
  const hashes = objectOf(meta.hash_by_function_name);
  const modules = new Map<string, Module>();
  const seen = new Set<string>();
  for (const [label, code] of Object.entries(meta.exit_code_by_key)) {
    const generated = label.slice(label.lastIndexOf('.') + 1);
    const twin = `${TOP_PACKAGE}.${generated}`;
    if (label === twin && Object.hasOwn(meta.exit_code_by_key, generated)) continue;
    const name = parseName(label);
    if (!name || seen.has(idOf(name)) || !(code === null || Number.isInteger(code))) {
      throw new ReportError('malformed', { file, where: label });
    }
    checkMutantCount(seen.add(idOf(name)).size);
    const mutant = mutantOf(name, label, OUTCOME_BY_EXIT_CODE.get(code) ?? 'error');
    const span = spans[label === generated ? twin : label] as unknown[] | undefined;
    const [line, endLine] = [positionOf(span?.[0]), positionOf(span?.[2])];
    const mangled = generated.slice(0, generated.lastIndexOf('__mutmut_'));
    const original = `${mangled}__mutmut_orig`;
    mutant.line = line;
    if (line && endLine && endLine > line) mutant.endLine = endLine;
    mutant.code = codeOf(hashes[mangled], copies?.hashes.get(original));
    if (typeof durations[label] === 'number') mutant.seconds = durations[label];
    const crashed = mutant.outcome === 'error' && code !== TYPE_ERROR;
    if (crashed || code === INTERNAL_ERROR) mutant.unjudged = true;
    if (copies && isEscape(mutant.outcome)) mutant.diff = copies.diffOf(original, generated);
    moduleIn(modules, name.module).mutants.push(mutant);
  }
  const fingerprints = {
    ...fingerprint('syntax', Object.entries(hashes)),
    ...copies?.fingerprints,
  };
  return [...modules.values()].map((module) => ({
    ...module,
    path: pathOf(module, file),
    fingerprints,
    units: copies?.units,
  }));
}

/** `mutants/PATH.py.meta` of mutmut 3, with the diffs from `mutants/PATH.py` when it is there. */
export const mutmutMeta: Reader = {
  names: META,
  companions: /\.py$/,
  manyFiles: true,
  // By name too: skipping a torn file would hide its escapes.
  recognizes: ({ name, text }: TextFile) => META.test(name) || text.includes('"exit_code_by_key"'),
  async read(file, { open }) {
    const source = META.test(file.name) && (await open(file.name.replace(META, '.py')));
    const copies = source ? copiesIn(source) : undefined;
    const metas = [...objectsIn(file)];
    if (metas.length === 0) throw new ReportError('truncated', { file: file.name });
    return { tool: MUTMUT, modules: metas.flatMap((meta) => modulesOf(meta, file.name, copies)) };
  },
};
