import type { Claims, Relation } from '../../evidence/claim.ts';
import { findQuantity, type Facts, type Quantity } from '../../evidence/fact.ts';
import { formatQuantity } from '../../evidence/format.ts';
import { datasetOf, qualify } from '../../evidence/ids.ts';
import type { Passage } from '../../notes/passage.ts';
import type { Fault } from '../../project/violation.ts';
import {
  miscompares,
  misquantifiesClaim,
  misrelates,
  misstatesChange,
} from '../../statements/claim-words.ts';
import { readMentions, type Mention } from '../../statements/clause.ts';
import { findSubject, type Subject } from '../../statements/subject.ts';
import type { Lexer } from '../../statements/tokens.ts';
import { paths, type DataFile } from '../../project/project.ts';
import { COMMON_LANGUAGE } from '../../text/language.ts';
import type { Context, Rule } from '../rule.ts';

export const falseClaim: Rule = {
  id: 'false-claim',
  *run({ claims, facts, dataFiles }, context) {
    const { passages } = context;
    for (const passage of passages) yield* misworded(passage, claims, facts, context);
    const citing = Map.groupBy(
      passages.flatMap(({ citations }) => citations.filter(({ scheme }) => scheme === 'claim')),
      ({ id }) => id,
    );
    for (const [id, relations] of claims) {
      const { placeOf } = dataFiles.get(paths.dataset(datasetOf(id))) as DataFile;
      const declared = placeOf('claims', id.slice(id.indexOf('.') + 1));
      for (const relation of relations) {
        if (relation.verdict === 'unfit') {
          yield {
            place: declared,
            message: `The claim ${id} cannot be judged: ${describe(relation, facts)}.`,
            fix: 'Compare counts with counts and shares with shares, naming a part ("#k", "#to") if needed. "all" and "most" take shares, and "overlap" samples.',
          };
        }
        if (relation.verdict !== 'false') continue;
        // The dataset's page shows even a claim that nothing cites.
        for (const { place } of citing.get(id) ?? [{ place: declared }]) {
          yield {
            place,
            message: `The data contradict the claim ${id}: ${describe(relation, facts)}.`,
            fix: 'Say what the data now show, and change the claim to match.',
          };
        }
      }
    }
  },
};

function describe({ kind, lists }: Relation, facts: Facts): string {
  const valued = (id: string): string =>
    `${id} (${formatQuantity(findQuantity(facts, id) as Quantity, COMMON_LANGUAGE)})`;
  return `"${kind}" of ${lists.map((list) => list.map(valued).join(', ')).join(' and ')}`;
}

/** A true claim under words that say something else. */
function* misworded(
  { text, language, citations }: Passage,
  claims: Claims,
  facts: Facts,
  { lexers }: Context,
): Generator<Fault> {
  const cited = citations.filter(({ scheme }) => scheme === 'claim');
  if (cited.length === 0) return;
  const lexer = lexers[language];
  for (const mention of readMentions(text, cited, lexer)) {
    const { id, start, end, place } = mention.cited;
    const relations = claims.get(id) ?? [];
    if (relations.some(({ verdict }) => verdict !== 'true')) continue;
    const kinds = relations.map(({ kind }) => kind);
    const wrong = misrelates(mention, kinds)
      ? relations[0]
      : relations.find((relation) =>
          isMisworded(mention, relation, relations.length === 1, facts, lexer),
        );
    if (!wrong) continue;
    yield {
      place,
      message: `"${text.slice(start, end)}" is not what the claim ${id} says: ${describe(wrong, facts)}.`,
      fix: 'Reword it, or cite the claim that it means.',
    };
  }
}

function isMisworded(
  mention: Mention,
  { kind, lists: [named = []] }: Relation,
  isAlone: boolean,
  facts: Facts,
  lexer: Lexer,
): boolean {
  const subjects = (ids: string[]): Subject[] => ids.flatMap((id) => findSubject(facts, id) ?? []);
  if (kind === 'all' || kind === 'none' || kind === 'most') {
    return subjects(named).some((one) => misquantifiesClaim(mention, one, isAlone, lexer));
  }
  const [first, ...others] = subjects(named);
  const isReversed = (other: Subject): boolean =>
    !!first &&
    (kind === 'less'
      ? miscompares(mention, first, other, lexer)
      : miscompares(mention, other, first, lexer));
  if ((kind === 'less' || kind === 'more') && isAlone && others.some(isReversed)) return true;
  if (others.length !== 1) return false;
  return subjects(changesBetween(named, facts)).some((change) =>
    misstatesChange(mention, change, isAlone, lexer),
  );
}

function changesBetween(ends: string[], facts: Facts): string[] {
  const isEnd = (end: string, id: string): boolean => ends.includes(qualify(end, datasetOf(id)));
  return [...facts.values()].flatMap(({ id, spec }) =>
    spec.kind === 'change' &&
    ((isEnd(spec.from, id) && isEnd(spec.to, id)) || ends.every((one) => one.startsWith(`${id}#`)))
      ? id
      : [],
  );
}
