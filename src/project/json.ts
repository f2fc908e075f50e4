import {
  findNodeAtLocation,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { within, type Locator } from '../notes/passage.ts';
import { placeAt, type SourceFile } from '../notes/place.ts';
import type { Document } from './document.ts';
import { fileRule, type Violation } from './violation.ts';

/** Parses strict JSON. Adds a problem for a syntax error, or for each key given twice. */
export function parseJson(file: SourceFile, problems: Violation[]): Document | undefined {
  const locate: Locator = (offset) => placeAt(file, offset);
  const report = (offset: number, message: string, fix: string): void => {
    problems.push({ rule: fileRule(file.path), place: locate(() => offset), message, fix });
  };

  const errors: ParseError[] = [];
  const root = parseTree(file.text, errors, { disallowComments: true });
  if (errors[0] || !root) {
    const [{ error, offset }] = errors as [ParseError];
    const cause = printParseErrorCode(error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    report(
      offset,
      `This is not valid JSON: ${cause}.`,
      'Look here for a missing or extra comma, quote or bracket. JSON takes no comments.',
    );
    return undefined;
  }
  for (const key of repeatedKeys(root)) {
    report(key.offset, `The key "${key.value}" is given twice.`, 'Rename or remove one of them.');
  }

  const nodeAt = (path: PropertyKey[]): Node =>
    findNodeAtLocation(root, path as JSONPath) ?? nodeAt(path.slice(0, -1));
  return {
    path: file.path,
    value: JSON.parse(file.text),
    placeOf: (...path) =>
      locate(() => {
        const node = nodeAt(path);
        return (node.parent?.type === 'property' ? node.parent : node).offset;
      }),
    locatorOf: (text, path) => (index) => () => {
      const { offset, length } = nodeAt(path);
      return within(
        locate,
        text,
        file.text.slice(offset + 1, offset + length),
        offset + 1,
      )(index)();
    },
  };
}

function* repeatedKeys(node: Node): Generator<Node> {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) yield key;
    seen.add(key?.value);
    if (child.children) yield* repeatedKeys(child);
  }
}
