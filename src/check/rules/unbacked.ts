import type { Passage } from '../../notes/passage.ts';
import { allNotes, type Project } from '../../project/project.ts';
import { is, type Token } from '../../statements/words/tokens.ts';
import { COMPARATIVES, DIRECTION_VERBS, QUANTIFIERS } from '../../text/words.ts';
import type { Reading, Rule } from '../rule.ts';

/** A headline that compares, ranks or says how many must cite a claim, or the change that it tells. */
export const unbacked: Rule = {
  id: 'unbacked',
  *run(project, { passages, uncitedIn, readingsOf }) {
    for (const passage of headlinesOf(project).intersection(new Set(passages))) {
      if (passage.citations.some(({ scheme }) => scheme === 'claim')) continue;
      const words = uncitedIn(passage);
      const word = words.find((_, at) => needsClaim(words, at, readingsOf(passage)));
      if (!word) continue;
      yield {
        place: passage.placeOf(word.start),
        message: `"${word.text}" compares, ranks or says how many, in a title that cites no claim.`,
        fix: 'State the relation under "claims" in the dataset, and cite it: [words](claim:dataset.key).',
      };
    }
  },
};

/** The titles of findings and of figures, and the headlines of the map. */
function headlinesOf(project: Project): Set<Passage> {
  const findings = allNotes(project).filter(({ frontmatter }) => frontmatter.kind === 'finding');
  const inData = [...project.dataFiles.values()]
    .flatMap(({ texts }) => texts)
    .filter(({ keys: [list, , field] }) =>
      list === 'charts' || list === 'tables' ? field === 'title' : field === 'headline',
    );
  return new Set([...findings.map(({ title }) => title), ...inData.map(({ passage }) => passage)]);
}

function needsClaim(words: Token[], at: number, readings: Reading[]): boolean {
  const [word, previous] = [words[at], words[at - 1]];
  // "With no rule", "with more escapes" and "the full suite" describe; "was dropped" lowers nothing.
  if (is(previous, 'preposition', 'of') || is(word, 'adjective', 'definite')) return false;
  if (is(word, 'falls') && is(previous, 'auxiliary')) return false;
  if (is(word, ...QUANTIFIERS)) return !is(word, 'in', 'same') && !is(previous, 'relative');
  const citesChange = readings.some(({ link }) => link.fact.whole.kind === 'change');
  return is(word, ...DIRECTION_VERBS, ...COMPARATIVES) && !citesChange;
}
