import { findNumbers } from '../../statements/bare.ts';
import type { Rule } from '../rule.ts';

export const bareNumber: Rule = {
  id: 'bare-number',
  *run(_project, { passages, uncitedIn }) {
    for (const passage of passages) {
      for (const number of findNumbers(uncitedIn(passage))) {
        yield {
          place: passage.placeOf(number.start),
          message: `"${number.text}" is a number with no citation.`,
          fix: `Cite it, as in [${number.text}](fact:dataset.key). If it is no measurement, write [three causes](plain:) or [Java 17](name:).`,
        };
      }
    }
  },
};
