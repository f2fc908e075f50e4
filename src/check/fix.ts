import { sentencesOf, type Passage } from '../notes/passage.ts';
import type { Files } from '../project/load.ts';
import type { Project } from '../project/project.ts';
import { retype, spell, type Retyping } from '../statements/comparison/retype.ts';
import { unit } from '../statements/word-rules/unit.ts';
import { createContext, type Context } from './rule.ts';
import { foreignNumbers, ownNumber } from './rules/wrong-number.ts';

export interface Fixed {
  /** The new text of each file that changed. */
  files: Map<string, string>;
  /** `path:line: sentence`, for each retyped number, shown as `«old → new»`. */
  sentences: string[];
}

/** Retypes each outdated number. It changes no other word, so what is left may still be false. */
export function fixNumbers(project: Project, original: Files): Fixed {
  const context = createContext(project);
  const lines = new Map<string, string[]>();
  const found = context.passages.flatMap((passage) =>
    retypingsIn(passage, project, context).map(([token, text]) => ({
      passage,
      token,
      text,
      ...passage.placeOf(token.start)(),
    })),
  );

  // From the end, so that no edit moves the next one of its line.
  const done = found
    .toSorted((a, b) => b.path.localeCompare(a.path) || b.line - a.line || b.column - a.column)
    .filter(({ path, line, column, token, text }) => {
      const all = lines.get(path) ?? (original.get(path) ?? '').split('\n');
      // Places count in the text as it was read: with no byte-order mark, and composed.
      const [, mark = '', old = ''] =
        /^(\uFEFF?)(.*)$/s.exec(all[line - 1]?.normalize() ?? '') ?? [];
      if (!old.startsWith(token.text, column - 1)) return false;
      all[line - 1] =
        mark + old.slice(0, column - 1) + text + old.slice(column - 1 + token.text.length);
      lines.set(path, all);
      return true;
    });

  const sentences = done.toReversed().map(({ passage, token, text, path, line }) => {
    const own = sentencesOf(passage.text).find(({ end }) => token.start < end) ?? token;
    const before = passage.text.slice(own.start, token.start);
    const marked = `${before}«${token.text} → ${text}»${passage.text.slice(token.end, own.end)}`;
    return `${path}:${line}: ${marked.replace(/[\s\p{Cc}]+/gu, ' ').trim()}`;
  });
  return { files: new Map([...lines].map(([path, all]) => [path, all.join('\n')])), sentences };
}

function retypingsIn(passage: Passage, project: Project, context: Context): Retyping[] {
  const inFacts = context
    .readingsOf(passage)
    // Under a wrong unit or shape, what the number stands for is not known.
    .filter(({ error, brokenRule }) => error && error !== 'shape' && brokenRule !== unit)
    .flatMap(({ matches }) => matches.flatMap((match) => retype(match, passage.language)));
  const inSteps = passage.citations.flatMap((citation): Retyping[] => {
    const value = ownNumber(citation, project)?.value;
    const [token, ...more] = value ? foreignNumbers(citation, value, passage, context) : [];
    if (!value || !token || token.ordinal || more.length > 0) return [];
    return [[token, spell(value, 0, token, passage.language)]];
  });
  return [...inFacts, ...inSteps];
}
