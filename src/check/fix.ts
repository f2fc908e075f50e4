import { sentencesOf, type Passage } from '../notes/passage.ts';
import type { Files } from '../project/load.ts';
import type { Project } from '../project/project.ts';
import { retype, spell, type Retyping } from '../statements/retype.ts';
import { createContext, type Context } from './rule.ts';
import { foreignNumbers, ownNumber } from './rules/wrong-number.ts';

export interface Fixed {
  /** The new text of each file that changed. */
  files: Map<string, string>;
  /** `path:line: sentence`, with each retyped number as `«old → new»`. */
  sentences: string[];
}

/** Retypes each outdated number. It changes no other word, so what is left may still be false. */
export function fixNumbers(project: Project, original: Files): Fixed {
  const context = createContext(project);
  const lines = new Map<string, string[]>();
  const sentences: string[] = [];
  const found = context.passages.flatMap((passage) =>
    retypingsIn(passage, project, context).map(([token, text]) => ({
      passage,
      token,
      text,
      ...passage.placeOf(token.start)(),
    })),
  );

  // From the right, so that no edit moves the next one of its line.
  const done = found
    .toSorted((a, b) => b.column - a.column)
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

  for (const [passage, edits] of Map.groupBy(
    found.filter((one) => done.includes(one)),
    (one) => one.passage,
  )) {
    for (const { text: sentence, start: index } of sentencesOf(passage.text)) {
      const own = edits
        .filter(({ token }) => token.start >= index && token.start < index + sentence.length)
        .sort((a, b) => a.token.start - b.token.start);
      const marked = own.reduceRight(
        (rest, { token, text }) =>
          `${rest.slice(0, token.start - index)}«${token.text} → ${text}»${rest.slice(token.end - index)}`,
        sentence,
      );
      if (own[0])
        sentences.push(
          `${own[0].path}:${own[0].line}: ${marked.replace(/[\s\p{Cc}]+/gu, ' ').trim()}`,
        );
    }
  }
  return { files: new Map([...lines].map(([path, all]) => [path, all.join('\n')])), sentences };
}

function retypingsIn(passage: Passage, project: Project, context: Context): Retyping[] {
  const inFacts = context
    .readingsOf(passage)
    // Under a wrong unit or shape, what the number stands for is not known.
    .filter(({ flaw }) => flaw && ['value', 'hedge', 'direction', 'language'].includes(flaw))
    .flatMap((reading) => retype(reading, reading.slots, passage.language));
  const inSteps = passage.citations.flatMap((citation): Retyping[] => {
    const value = ownNumber(citation, project)?.value;
    const [token, ...more] = value ? foreignNumbers(citation, value, passage, context) : [];
    if (!value || !token || token.ordinal || more.length > 0) return [];
    return [[token, spell(value, 0, token, passage.language)]];
  });
  return [...inFacts, ...inSteps];
}
