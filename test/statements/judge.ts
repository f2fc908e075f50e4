import { readMentions } from '../../src/statements/clause.ts';
import { createLexer } from '../../src/statements/tokens.ts';
import { verify } from '../../src/statements/verify.ts';
import { UNITS } from '../evidence/quantities.ts';

export const lexers = { en: createLexer('en', UNITS), pt: createLexer('pt', UNITS) };

/** The flaw of a citation of `quantity` whose text is `text`, followed by `after`. */
export function findFlaw(text, quantity, language, after = '') {
  const cited = { start: 0, end: text.length, subject: { quantity, whole: quantity } };
  const [mention] = readMentions(text + after, [cited], lexers[language]);
  return verify(mention, lexers[language]).flaw;
}
