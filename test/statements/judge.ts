import { verify } from '../../src/statements/verify.ts';
import { direction } from '../../src/statements/word-rules/direction.ts';
import { quantifier } from '../../src/statements/word-rules/quantifier.ts';
import { unit } from '../../src/statements/word-rules/unit.ts';
import { createLexer } from '../../src/statements/words/lexer.ts';
import { readMentions } from '../../src/statements/words/mention.ts';
import { UNITS } from '../evidence/quantities.ts';

export const lexers = { en: createLexer('en', UNITS), pt: createLexer('pt', UNITS) };

/** What is wrong with a citation of `quantity` whose text is `text`, followed by `after`. */
export function findFlaw(text, quantity, language, after = '') {
  const lexer = lexers[language];
  const [unitWord] = lexer.tokenize(UNITS[quantity.unit]?.[language][0] ?? '');
  const fact = { quantity, whole: quantity, unit: unitWord, label: [] };
  const [mention] = readMentions(text + after, [{ start: 0, end: text.length, fact }], lexer);
  const { brokenRule, error } = verify(mention);
  if (!brokenRule) return error;
  const named = Object.entries({ unit, direction, quantifier });
  return named.find(([, rule]) => rule === brokenRule)?.[0] ?? 'other';
}
