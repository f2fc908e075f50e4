import { isExcuse } from '../../notes/citation.ts';
import { findNumbers } from '../../statements/numbers/bare.ts';
import { isName, isPlain } from '../../statements/numbers/excuses.ts';
import { readMentions } from '../../statements/words/mention.ts';
import type { Rule } from '../rule.ts';

export const bareNumber: Rule = {
  id: 'bare-number',
  *run(_project, { passages, lexers, uncitedIn, withoutNames }) {
    for (const passage of passages) {
      for (const number of findNumbers(uncitedIn(passage))) {
        yield {
          place: passage.placeOf(number.start),
          message: `"${number.text}" is a number with no citation.`,
          fix: `Cite it, as in [${number.text}](fact:dataset.key). If it is no measurement, write [three causes](plain:) or [Java 17](name:).`,
        };
      }
      const { text, language, citations } = passage;
      const excuses = citations.filter(({ scheme }) => isExcuse(scheme));
      for (const mention of readMentions(withoutNames(text, language), excuses, lexers[language])) {
        const { scheme, start, end, place } = mention.link;
        if (scheme === 'plain' ? isPlain(mention) : isName(mention)) continue;
        yield {
          place,
          message: `"${text.slice(start, end)}" reads as a measurement.`,
          fix: 'Cite a fact. "plain:" is for a whole number up to twelve that is no result, and "name:" for a name with digits.',
        };
      }
    }
  },
};
