import type { Note } from '../../notes/note.ts';
import { sentencesOf, type Passage, type Span } from '../../notes/passage.ts';
import { allNotes, type Project } from '../../project/project.ts';
import { findRelation } from '../../statements/relations.ts';
import { changeOf, multipleBefore } from '../../statements/surroundings.ts';
import { is, type Token } from '../../statements/tokens.ts';
import type { Reading, Rule } from '../rule.ts';

const isFinding = ({ frontmatter }: Note): boolean => frontmatter.kind === 'finding';

const BACKING = ['fact', 'claim', 'source', 'plain'];

/** Words that state a quantity or a relation which nothing ties to the data. */
export const unbacked: Rule = {
  id: 'unbacked',
  *run(project, { passages, lexers, uncitedIn, readingsOf }) {
    const headlines = headlinesOf(project);
    // Guides, labels and messages say "every bug was caught" of runs that are not the data's.
    const others = new Set([
      ...allNotes(project).flatMap((note) => (isFinding(note) ? [] : note.passages)),
      ...[...project.dataFiles.values()].flatMap(({ texts }) => texts.map((one) => one.passage)),
    ]);
    for (const passage of passages) {
      const tokens = uncitedIn(passage);
      const claims = passage.citations.filter(({ scheme }) => scheme === 'claim');
      const readings = readingsOf(passage);
      const checked = readings.flatMap((reading) => {
        const found = changeOf(reading);
        return found ? multipleBefore(found.opener).map(({ start }) => start) : [];
      });

      for (const { text, start } of tokens.filter((token) => is(token, 'soft', 'vague'))) {
        if (checked.includes(start) || claims.some((one) => one.start <= start && start < one.end))
          continue;
        yield {
          place: passage.placeOf(start),
          message: `"${text}" is a quantity with no citation.`,
          fix: `Cite a fact or a claim. If it is no measurement, write [${text}](plain:).`,
          warning: true,
        };
      }

      const isHeadline = headlines.has(passage);
      if (isHeadline ? claims.length > 0 : others.has(passage)) continue;
      const words = isHeadline
        ? [tokens.find((_, at) => relates(tokens, at, readings))]
        : unbackedSentences(passage, tokens).map((one) =>
            findRelation(one, lexers[passage.language]),
          );
      for (const word of words.filter((one) => one !== undefined)) {
        yield {
          place: passage.placeOf(word.start),
          message: `"${word.text}" compares, ranks or says how many, in a ${isHeadline ? 'title' : 'sentence'} that cites no claim.`,
          fix: 'State the relation under "claims" in the dataset, and cite it: [words](claim:dataset.key).',
          warning: true,
        };
      }
    }
  },
};

/** The sentences that lean on no fact, claim or source, and are not excused. */
function unbackedSentences({ text, citations }: Passage, tokens: Token[]): Token[][] {
  return sentencesOf(text).flatMap((sentence) => {
    const isInside = ({ start }: Span): boolean => sentence.start <= start && start < sentence.end;
    const isBacked = citations.some((one) => isInside(one) && BACKING.includes(one.scheme));
    return isBacked ? [] : [tokens.filter(isInside)];
  });
}

/** The titles of findings and of figures, and the headlines of the map. */
function headlinesOf(project: Project): Set<Passage> {
  const findings = allNotes(project).filter(isFinding);
  const inData = [...project.dataFiles.values()]
    .flatMap(({ texts }) => texts)
    .filter(({ keys: [list, , field] }) =>
      list === 'charts' || list === 'tables' ? field === 'title' : field === 'headline',
    );
  return new Set([...findings.map(({ title }) => title), ...inData.map(({ passage }) => passage)]);
}

/** A word that a citation beside it is held to needs no claim. */
function relates(tokens: Token[], at: number, readings: Reading[]): boolean {
  const token = tokens[at] as Token;
  const isBeside = readings.some(({ before }) => before.at(-1)?.start === token.start);
  if (token.hedge && isBeside) return false;
  if (token.quantifier) {
    // "With no rule" and "each spec" count nothing.
    const isAside = is(tokens[at - 1], 'preposition', 'of', 'relative') || is(token, 'distributes');
    return !isAside && !isBeside;
  }
  if (is(token, 'ranks')) return true;
  if (!token.trend || token.reach === 'beside' || is(token, 'moves', 'differs')) return false;
  // "Was dropped" is given up, not lowered.
  if (is(token, 'falls') && is(tokens[at - 1], 'copula') && !tokens[at + 1]?.link) return false;
  return !readings.some((reading) => changeOf(reading));
}
