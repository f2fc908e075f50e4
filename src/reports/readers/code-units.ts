import { hash } from '../hash.ts';
import { indentOf } from '../input/text.ts';

/** A function, or a statement outside any. */
export interface CodeUnit {
  /** The same while only comments, blank lines and indentation change. */
  code: string;
  /** How many lines of code come before it. */
  start: number;
}

export interface CodeLine {
  unit: CodeUnit;
  /** How many lines of code come before it. */
  rank: number;
  indent: number;
}

/** Tells, line after line, which are blank or hold nothing but a comment. */
function commentWatcher(): (text: string) => boolean {
  let inBlock = false;
  return (text) => {
    if (!inBlock && !text.startsWith('/*')) return text === '' || text.startsWith('//');
    const end = text.indexOf('*/');
    inBlock = end === -1;
    return inBlock || end === text.length - 2;
  };
}

/** Where each line of code stands. `functions` names the function around each line. */
export function codeLines(
  lines: string[],
  functions: (string | undefined)[],
): (CodeLine | undefined)[] {
  const isComment = commentWatcher();
  const texts = new Map<CodeUnit, string[]>();
  let open: { unit: CodeUnit; name: string | undefined; indent: number } | undefined;
  let rank = 0;
  const places = lines.map((line, index) => {
    const text = line.trim();
    if (isComment(text)) return undefined;
    const [name, indent] = [functions[index], indentOf(line)];
    const opensStatement = !name && indent <= (open?.indent ?? 0) && !/^[{})\].]/.test(text);
    if (!open || open.name !== name || opensStatement) {
      open = { unit: { code: '', start: rank }, name, indent };
      texts.set(open.unit, []);
    }
    texts.get(open.unit)?.push(text);
    return { unit: open.unit, rank: rank++, indent };
  });
  for (const [unit, text] of texts) unit.code = `text:${hash(text.join('\n'))}`;
  return places;
}
