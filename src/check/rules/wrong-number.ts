import type { Quantity } from '../../evidence/fact.ts';
import { formatRelativeChange, formatWithUnit } from '../../evidence/format.ts';
import { LANGUAGE_NAMES, otherLanguage, type Language } from '../../text/language.ts';
import { readNumber, writePercent } from '../../text/numbers.ts';
import { findNumbers } from '../../statements/numbers/bare.ts';
import type { Lexer } from '../../statements/words/lexer.ts';
import { is, type Token } from '../../statements/words/tokens.ts';
import { referenceOf, type Citation } from '../../notes/citation.ts';
import type { Passage, Span } from '../../notes/passage.ts';
import type { Project } from '../../project/project.ts';
import type { Context, Reading, Rule } from '../rule.ts';

export const wrongNumber: Rule = {
  id: 'wrong-number',
  *run(project, context) {
    for (const passage of context.passages) {
      const typed = ({ start, end }: Span): string =>
        passage.text.slice(start, end).replace(/\s+/g, ' ');
      for (const reading of context.readingsOf(passage)) {
        const { link, brokenRule, error } = reading;
        if (!brokenRule && !error) continue;
        // A wrong unit or direction also explains a wrong value, so the rule speaks first.
        const problem = brokenRule?.problem ?? describeError(reading, passage.language);
        const wordings = trueWordings(link.fact.quantity, context.lexers[passage.language]);
        const fix = brokenRule
          ? `Reword the clause, or cite the fact that it means. This one is ${wordings}.`
          : `Write ${wordings}.`;
        yield {
          place: link.place,
          message: `"${typed(link)}" ${problem} ${referenceOf(link)}.`,
          fix,
        };
      }

      for (const citation of passage.citations) {
        const own = ownNumber(citation, project);
        if (!own || foreignNumbers(citation, own.value, passage, context).length === 0) continue;
        yield {
          place: citation.place,
          message: `"${typed(citation)}" is not true of ${citation.scheme}:${referenceOf(citation)}, ${own.description}.`,
          fix: own.value ? `Write "${own.value}", and no other number.` : 'Remove the number.',
        };
      }
    }
  },
};

function describeError({ error, inside }: Reading, language: Language): string {
  const other = otherLanguage(language);
  // In English, "86,2" is no number and "1.178" is an unlikely one.
  if (inside.some(({ text, decimals = 3 }) => decimals === 3 && readNumber(text, other))) {
    return `looks ${LANGUAGE_NAMES[other]}, and in ${LANGUAGE_NAMES[language]} it is not true of`;
  }
  if (error === 'hedge') return 'lacks a hedge, or has one that is untrue of';
  return error === 'shape' ? 'is not a wording known for' : 'is not true of';
}

function trueWordings(quantity: Quantity, { language, units }: Lexer): string {
  const wordings = [formatWithUnit(quantity, language, units)];
  if (quantity.kind === 'share' && !quantity.approximate) {
    wordings.push(writePercent((quantity.k / quantity.n) * 100, language));
  }
  if (quantity.kind === 'change' && !quantity.approximate) {
    wordings.push(formatRelativeChange(quantity, language));
  }
  return wordings.map((wording) => `"${wording}"`).join(' or ');
}

/** The numbers in the text of a step, guide or source link that are not its own. */
export function foreignNumbers(
  { scheme, start, end }: Citation & Span,
  own: number | undefined,
  { text, language }: Passage,
  { lexers, withoutNames }: Context,
): Token[] {
  const tokens = lexers[language].tokenize(withoutNames(text.slice(start, end), language), start);
  // "Step two" and "the third step" are figures too, though those words are ordinary elsewhere.
  const isFigure = (token: Token, at: number): boolean =>
    (is(token, 'everyday') && !!tokens[at - 1]?.unit) ||
    (!!token.ordinal && (tokens.length === 1 || is(tokens[at + 1], 'step')));
  return [...findNumbers(tokens), ...(scheme === 'source' ? [] : tokens.filter(isFigure))].filter(
    (token) => String(token.value ?? token.ordinal ?? token.text) !== String(own),
  );
}

/** The only number that the text of a step, guide or source link may hold. */
export function ownNumber(
  { scheme, id }: Citation,
  { flow, guide, sources }: Project,
): { value: number | undefined; description: string } | undefined {
  if (scheme === 'source') {
    const year = sources.get(id)?.year;
    if (!sources.has(id)) return undefined;
    return { value: year, description: year ? `which is from ${year}` : 'which has no year' };
  }
  if (scheme !== 'step' && scheme !== 'guide') return undefined;
  const number = (scheme === 'step' ? flow : guide).steps.findIndex((step) => step.id === id) + 1;
  if (number > 0) return { value: number, description: `which is step ${number}` };
  const isSidePath = scheme === 'step' && flow.sidePaths.some((path) => path.id === id);
  return isSidePath ? { value: undefined, description: 'which has no number' } : undefined;
}
