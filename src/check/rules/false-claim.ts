import type { Relation } from '../../evidence/claim.ts';
import { findQuantity, type Facts, type Quantity } from '../../evidence/fact.ts';
import { formatQuantity } from '../../evidence/format.ts';
import { datasetOf, splitPart } from '../../evidence/ids.ts';
import { paths, type DataFile, type Project } from '../../project/project.ts';
import type { Fault } from '../../project/violation.ts';
import { readFact } from '../../statements/words/fact.ts';
import type { Claimed } from '../../statements/claims/topic.ts';
import { wordingHolds } from '../../statements/claims/wording.ts';
import { VOCABULARIES, type Lexer } from '../../statements/words/lexer.ts';
import { readMentions } from '../../statements/words/mention.ts';
import { COMMON_LANGUAGE } from '../../text/language.ts';
import { COMPARATIVES, QUANTIFIERS } from '../../text/words.ts';
import type { Context, Rule } from '../rule.ts';

export const falseClaim: Rule = {
  id: 'false-claim',
  *run(project, context) {
    yield* contradicted(project, context);
    yield* misworded(project, context);
  },
};

function* contradicted({ claims, facts, dataFiles }: Project, context: Context): Generator<Fault> {
  for (const [id, relations] of claims) {
    const wrong = relations.find(({ verdict }) => verdict === 'false' || verdict === 'unfit');
    if (!wrong) continue;
    const { placeOf } = dataFiles.get(paths.dataset(datasetOf(id))) as DataFile;
    const declared = { place: placeOf('claims', id.slice(id.indexOf('.') + 1)) };
    if (wrong.verdict === 'unfit') {
      const message = `The claim ${id} cannot be judged: ${describe(wrong, facts)}.`;
      const fix = `Compare counts with counts and shares with shares, naming a part ("#k", "#to") if needed. "all" and "most" take shares, and "overlap" samples.`;
      yield { ...declared, message, fix };
      continue;
    }
    const links = context.passages
      .flatMap(({ citations }) => citations)
      .filter((link) => link.scheme === 'claim' && link.id === id);
    // The dataset's page shows even a claim that nothing cites.
    for (const { place } of links.length > 0 ? links : [declared]) {
      const message = `The data contradict the claim ${id}: ${describe(wrong, facts)}.`;
      yield { place, message, fix: 'Say what the data now show, and change the claim to match.' };
    }
  }
}

/** A true claim under words that say something else, or nothing that can be checked. */
function* misworded({ claims, facts }: Project, { passages, lexers }: Context): Generator<Fault> {
  for (const { text, language, citations } of passages) {
    const lexer = lexers[language];
    const links = citations.filter(({ scheme }) => scheme === 'claim');
    for (const mention of readMentions(text, links, lexer)) {
      const { id, start, end, place } = mention.link;
      const relations = claims.get(id);
      if (!relations?.every(({ verdict }) => verdict === 'true')) continue;
      const claim = relations.map(({ kind, lists }) => {
        return { kind, facts: lists.flat().map((fact) => readFact(facts, fact, lexer)) };
      }) as Claimed[];
      const holds = wordingHolds(mention, claim);
      if (holds) continue;
      const [first] = relations as [Relation];
      const label = facts.get(splitPart(first.lists.flat()[0] ?? '').id)?.spec.label[language];
      const problem = holds === false ? 'is not' : 'has no known word for';
      yield {
        place,
        message: `"${text.slice(start, end)}" ${problem} what the claim ${id} says: ${describe(first, facts)}.`,
        fix: `Say it of "${label}", as with ${trueWords(claim[0] as Claimed, lexer)}.`,
      };
    }
  }
}

/** Tries the first word of each class as a link, and keeps those that pass. */
function trueWords(first: Claimed, lexer: Lexer): string {
  return ([...COMPARATIVES, ...QUANTIFIERS, 'same', 'similar', 'succeeded'] as const)
    .map((name) => VOCABULARIES[lexer.language].classes[name].replace(/[*,].*/s, ''))
    .filter((word) => {
      const [mention] = readMentions(word, [{ start: 0, end: word.length }], lexer);
      return mention && wordingHolds({ ...mention, sentenceAfter: first.facts[0].label }, [first]);
    })
    .map((word) => `"${word}"`)
    .join(' or ');
}

function describe({ kind, lists }: Relation, facts: Facts): string {
  const valued = (id: string): string =>
    `${id} (${formatQuantity(findQuantity(facts, id) as Quantity, COMMON_LANGUAGE)})`;
  return `"${kind}" of ${lists.map((list) => list.map(valued).join(', ')).join(' and ')}`;
}
