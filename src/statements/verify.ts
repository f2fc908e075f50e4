// A citation of a fact goes through four stages, once and in this order:
// its words (`words/`), the quantities that they state (`numbers/`), the comparison with the fact
// (`comparison/`), and the word rules (`word-rules/`). docs/rules.md traces one sentence.
import { QUANTIFIERS } from '../text/words.ts';
import { matchUp, type Match } from './comparison/match.ts';
import { findError, hasImpossibleHedge } from './comparison/tolerance.ts';
import { isTrueOfDate } from './numbers/dates.ts';
import { readStatements, type Statement } from './numbers/statement.ts';
import { quantifierHolds } from './relations/how-many.ts';
import { comparison } from './word-rules/comparison.ts';
import { direction } from './word-rules/direction.ts';
import { negation } from './word-rules/negation.ts';
import { outcome } from './word-rules/outcome.ts';
import { quantifier } from './word-rules/quantifier.ts';
import type { FactMention, WordRule } from './word-rules/rule.ts';
import { target } from './word-rules/target.ts';
import { unit } from './word-rules/unit.ts';
import { is } from './words/tokens.ts';

export const WORD_RULES = [unit, direction, negation, outcome, quantifier, target, comparison];

export interface Verdict {
  /** What each typed number stands for. */
  matches: Match[];
  /** `shape`: it is no known way to state this fact. */
  error?: 'shape' | 'value' | 'hedge' | undefined;
  brokenRule?: WordRule | undefined;
}

export function verify(mention: FactMention): Verdict {
  const { quantity } = mention.link.fact;
  if (quantity.kind === 'date') return withoutNumbers(isTrueOfDate(mention.inside, quantity));
  const statements = readStatements(mention, mention.link.fact);
  const { matches, error } = compareWithFact(mention, statements);
  const brokenRule = WORD_RULES.find((rule) => rule.isBroken(mention, statements ?? []));
  return { matches, error, brokenRule };
}

function compareWithFact(
  { link: { fact }, inside }: FactMention,
  statements: Statement[] | undefined,
): Verdict {
  if (!statements?.length) {
    const word = statements && inside.find((token) => is(token, ...QUANTIFIERS));
    return withoutNumbers(word && quantifierHolds(inside, word, fact));
  }
  const matched = statements.flatMap((statement) => matchUp(statement, fact));
  const matches = matched.filter((match) => match !== undefined);
  if (matched.includes(undefined)) return { matches, error: 'shape' };
  if (matches.some((match) => hasImpossibleHedge(match, fact))) return { matches, error: 'hedge' };
  return { matches, error: matches.map(findError).find(Boolean) };
}

/** The verdict on a date or on "[most]", which match no number. */
function withoutNumbers(isTrue: boolean | undefined): Verdict {
  if (isTrue === undefined) return { matches: [], error: 'shape' };
  return { matches: [], error: isTrue ? undefined : 'value' };
}
