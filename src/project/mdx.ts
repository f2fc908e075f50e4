import type { Root } from 'mdast';
import { mdxToMdast } from 'satteri';
import { isNode, parseDocument } from 'yaml';
import type { Language } from '../text/language.ts';
import { readBody } from '../notes/body.ts';
import { frontmatterSchema } from '../notes/frontmatter.ts';
import type { Note } from '../notes/note.ts';
import { inlinePassage, within, type Locator, type Passage } from '../notes/passage.ts';
import { placeAt, startOf, type SourceFile } from '../notes/place.ts';
import { stringsOf, validate, type Document } from './document.ts';
import type { Violation } from './violation.ts';

/** Frontmatter that no reader sees. Any other field is checked as text. */
const TECHNICAL =
  /^(kind|group|order|datasets|steps|template|editUrl|tableOfContents)\b|\.(order|link|icon|file|variant)$/;

/** Parses a note. Adds a problem for malformed MDX or frontmatter. */
export function parseNote(
  file: SourceFile,
  id: string,
  language: Language,
  problems: Violation[],
): Note | undefined {
  const locate: Locator = (offset) => placeAt(file, offset);
  const document = parseFrontmatter(file, locate, problems);
  const frontmatter = document && validate(document, frontmatterSchema, problems);
  const root = parseMdx(file, problems);
  if (!document || !frontmatter || !root) return undefined;

  const body = readBody(root, file.text, locate, language);
  const fields = new Map(
    stringsOf(document.value)
      .filter(([, path]) => !TECHNICAL.test(path.join('.')))
      .map(([text, path]) => [
        path.join('.'),
        inlinePassage(text, document.locatorOf(text, path), language),
      ]),
  );
  const passages = [...fields.values(), ...body.passages];
  const citations = [...passages.flatMap((passage) => passage.citations), ...body.embeds];
  const { components } = body;
  return {
    id,
    language,
    path: file.path,
    frontmatter,
    passages,
    title: fields.get('title') as Passage,
    citations,
    components,
    placeOf: document.placeOf,
  };
}

function parseMdx(file: SourceFile, problems: Violation[]): Root | undefined {
  try {
    return mdxToMdast(file.text);
  } catch (error) {
    const [, line = 1, column = 1, cause] =
      /^(?:(\d+):(\d+): )?(.*?)(?: \([\w:-]+\))*$/s.exec((error as Error).message) ?? [];
    problems.push({
      rule: 'bad-content',
      place: () => ({ path: file.path, line: Number(line), column: Number(column) }),
      message: `This is not valid MDX: ${cause}.`,
      fix: 'Close the tag or the expression. To show "<" or "{" as text, put a backslash before it.',
    });
    return undefined;
  }
}

function parseFrontmatter(
  file: SourceFile,
  locate: Locator,
  problems: Violation[],
): Document | undefined {
  const [, opening, source] = /^(---[ \t]*\n)(.*?)^---[ \t]*$/msy.exec(file.text) ?? [];
  if (opening === undefined || source === undefined) {
    problems.push({
      rule: 'bad-content',
      place: startOf(file.path),
      message: 'The note has no frontmatter.',
      fix: 'Start the file with a line "---", then "title:" and "kind:", then another line "---".',
    });
    return undefined;
  }

  const yaml = parseDocument(source, { prettyErrors: false });
  const report = (offset: number, cause: string): undefined => {
    problems.push({
      rule: 'bad-content',
      place: locate(() => opening.length + offset),
      message: `The frontmatter is not valid YAML: ${cause}.`,
      fix: 'Quote a value that starts with "[" or "*", or holds ": ". Indent with spaces.',
    });
  };
  const [error] = yaml.errors;
  if (error) return report(error.pos[0], error.message);
  let value: unknown;
  try {
    value = yaml.toJS();
  } catch (aliasError) {
    return report(0, (aliasError as Error).message);
  }

  const rangeOf = (path: PropertyKey[]): number[] => {
    const node = yaml.getIn(path, true);
    if (isNode(node) && node.range) return node.range;
    return path.length ? rangeOf(path.slice(0, -1)) : [];
  };
  return {
    path: file.path,
    value,
    placeOf: (...path) => locate(() => opening.length + (rangeOf(path)[0] ?? 0)),
    locatorOf: (text, path) => {
      const [start = 0, end] = rangeOf(path);
      return within(locate, text, source.slice(start, end), opening.length + start);
    },
  };
}
