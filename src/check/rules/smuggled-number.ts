import { isExcuse } from '../../notes/citation.ts';
import { readMentions } from '../../statements/clause.ts';
import { isName, isPlain } from '../../statements/exempt.ts';
import type { Rule } from '../rule.ts';

/** `plain:` and `name:` excuse a number from citation, so they must not hold a measurement. */
export const smuggledNumber: Rule = {
  id: 'bare-number',
  *run({ facts, units }, { passages, lexers, withoutNames }) {
    const measured = new Set([
      ...facts
        .values()
        .flatMap(({ spec, quantity: { unit } }) => (spec.outcome && unit ? [unit] : [])),
      ...Object.keys(units).filter((unit) => units[unit]?.measure),
    ]);
    for (const { text, language, citations } of passages) {
      const excuses = citations.filter(({ scheme }) => isExcuse(scheme));
      if (excuses.length === 0) continue;
      const lexer = lexers[language];
      for (const mention of readMentions(withoutNames(text, language), excuses, lexer)) {
        const { scheme, start, end, place } = mention.cited;
        if (scheme === 'plain' ? isPlain(mention, [...measured], lexer) : isName(mention)) continue;
        const use =
          scheme === 'plain'
            ? 'a whole number up to twelve that reports no result'
            : 'a name with digits, as in [Java 17](name:)';
        yield {
          place,
          message: `"${text.slice(start, end)}" reads as a measurement.`,
          fix: `Cite a fact. "${scheme}:" is for ${use}.`,
        };
      }
    }
  },
};
