import { XMLParser } from 'fast-xml-parser';
import { hash } from '../hash.ts';
import type { TextFile } from '../input/file.ts';
import { objectOf, positionOf, textOf, type JsonObject } from '../input/json.ts';
import type { Outcome } from '../model.ts';
import { ReportError } from '../problem.ts';
import { modulesByFile, type Placed } from './by-file.ts';
import type { Reader } from './reader.ts';

/** By `status`: PIT's `detected` is also true of errors and of equivalent mutants. */
const OUTCOME_BY_STATUS = new Map<string, Outcome>([
  ['KILLED', 'killed'],
  ['SURVIVED', 'survived'],
  ['NO_COVERAGE', 'uncovered'],
  ['TIMED_OUT', 'timeout'],
  ['NON_VIABLE', 'error'],
  ['MEMORY_ERROR', 'error'],
  ['RUN_ERROR', 'error'],
  ['EQUIVALENT', 'ignored'],
  ['NOT_STARTED', 'pending'],
  ['STARTED', 'pending'],
]);

const ROOT = /(?<=^|\?>)[ \t]*<mutations[\s>]/m;
const END = '</mutations>';
const ENTRY_END = '</mutation>';

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  htmlEntities: true,
});

/** The text of each mutation. Parsed one by one, a large report needs far less memory. */
function piecesOf({ name: file, text }: TextFile): string[] {
  // PIT writes as it goes, so only the closing tag shows that the run ended. The root's
  // `partial` attribute is about a coverage setting, and is true of whole runs.
  const end = text.indexOf(END);
  if (end === -1) throw new ReportError('truncated', { file });
  const start = text.indexOf('>', text.search(ROOT)) + 1;
  if (text.includes('<mutations', start)) throw new ReportError('several-runs', { files: file });
  const pieces = text.slice(start, end).split(ENTRY_END);
  // The parser is lenient: after a lost tag it would drop a mutant in silence.
  const opened = (piece: string) => piece.match(/<mutation[\s>]/g)?.length ?? 0;
  const bad = pieces.findIndex((piece, at) => opened(piece) !== (at < pieces.length - 1 ? 1 : 0));
  if (bad !== -1) throw new ReportError('malformed', { file, where: `mutation[${bad + 1}]` });
  return pieces.slice(0, -1);
}

function entryOf(piece: string, file: string): JsonObject {
  try {
    return objectOf(objectOf(parser.parse(piece + ENTRY_END)).mutation);
  } catch (error) {
    throw new ReportError('bad-xml', { file, reason: (error as Error).message });
  }
}

function placedOf(entry: JsonObject, index: number, file: string): Placed {
  const field = (name: string): string => {
    const text = textOf(entry[name]);
    if (text) return text;
    throw new ReportError('malformed', { file, where: `mutation[${index + 1}]/${name}` });
  };
  const outcome = OUTCOME_BY_STATUS.get(field('status')) ?? 'unknown';
  const untested = outcome === 'survived' && entry.numberOfTestsRun === '0';
  const crashed = field('status').endsWith('_ERROR');
  const packages = field('mutatedClass').split('.');
  const method = `${packages.pop()}.${field('mutatedMethod')}`;
  const label = textOf(entry.description) || field('mutator');
  // Before PIT 1.9.0 there was one index, unwrapped.
  const indexes = [objectOf(entry.indexes).index ?? field('index')].flat().join();
  return {
    path: [...packages, field('sourceFile')].join('/'),
    mutant: {
      // Indexes count a method's instructions, so the key holds when its lines move.
      key: `${method}${field('methodDescription')} ${indexes} ${hash(field('mutator') + label)}`,
      outcome,
      label,
      function: method,
      line: positionOf(Number(entry.lineNumber)),
      unjudged: untested || crashed || undefined,
    },
  };
}

/** The Maven or Gradle module that wrote a report, where its path shows that. */
const projectOf = (name: string): string => /^(.*)\/(?:target|build)\//.exec(name)?.[1] ?? '';

/** PIT's mutations.xml. It holds no code, and names a file by its package. */
export const pit: Reader = {
  names: /\.xml$/i,
  recognizes: ({ text }) => ROOT.test(text.slice(0, 4000)),
  // With `crossModule`, each module's tests also try the mutants of the modules that it uses.
  bothTried: (a, b) => projectOf(a) !== projectOf(b),
  read(file, { progress }) {
    const placed = piecesOf(file).map((piece, index, { length }) => {
      if (index % 1000 === 0) progress(index / length);
      return placedOf(entryOf(piece, file.name), index, file.name);
    });
    return { tool: 'PIT', modules: modulesByFile(placed) };
  },
};
