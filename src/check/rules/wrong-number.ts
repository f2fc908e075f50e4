import type { Quantity } from '../../evidence/fact.ts';
import { formatRelativeChange, formatWithUnit } from '../../evidence/format.ts';
import { LANGUAGE_NAMES, otherLanguage } from '../../text/language.ts';
import { writePercent } from '../../text/numbers.ts';
import { findNumbers } from '../../statements/bare.ts';
import { directionOf } from '../../statements/direction.ts';
import { is, type Lexer, type Token } from '../../statements/tokens.ts';
import type { Flaw } from '../../statements/verify.ts';
import { referenceOf, type Citation } from '../../notes/citation.ts';
import type { Passage, Span } from '../../notes/passage.ts';
import type { Project } from '../../project/project.ts';
import type { Context, Reading, Rule } from '../rule.ts';

const WENT = { up: 'rose', down: 'fell', same: 'did not change' };

export const wrongNumber: Rule = {
  id: 'wrong-number',
  *run(project, context) {
    for (const passage of context.passages) {
      const typed = ({ start, end }: Span): string =>
        passage.text.slice(start, end).replace(/\s+/g, ' ');
      for (const reading of context.readingsOf(passage)) {
        const { flaw, isDoubt, cited } = reading;
        if (!flaw) continue;
        const [wrong, fix] = explain(flaw, reading, context.lexers[passage.language]);
        yield { place: cited.place, message: `"${typed(cited)}" ${wrong}.`, fix, warning: isDoubt };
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

function explain(flaw: Flaw, { cited }: Reading, lexer: Lexer): [wrong: string, fix: string] {
  const reference = referenceOf(cited);
  const { quantity, whole, outcome } = cited.subject;
  const [own, foreign] = [lexer.language, otherLanguage(lexer.language)].map(
    (one) => LANGUAGE_NAMES[one],
  );
  const write = `Write ${trueWordings(quantity, lexer)}.`;
  const reword = `Reword the sentence, or cite the fact that it means. This one is ${trueWordings(whole, lexer)}.`;
  const explanations: Record<Flaw, [string, string]> = {
    value: [`is not true of ${reference}`, write],
    shape: [`is not a wording known for ${reference}`, write],
    hedge: [`lacks the hedge that ${reference} needs, or has one that is untrue`, write],
    direction: [
      `does not give the sign or direction of ${reference}`,
      whole.kind === 'change'
        ? `Make its clause say that it ${WENT[directionOf(whole)]}: ${trueWordings(whole, lexer)}.`
        : write,
    ],
    unit: [`is not in the unit of ${reference}`, write],
    language: [`looks ${foreign}, and in ${own} it is not true of ${reference}`, write],
    multiple: [`does not bear out the multiple that its clause gives`, reword],
    outcome: [
      `counts what ${outcome === 'caught' ? 'was caught' : 'escaped'} (${reference}), and its clause says the opposite`,
      reword,
    ],
    negation: [`is true of ${reference}, and its clause denies it`, reword],
    quantifier: [
      `does not bear out the "all", "most", "none" or count that its clause gives`,
      reword,
    ],
    order: [`and the number before it are the wrong way round`, 'Swap the citations.'],
    comparison: [`and the number before it do not compare as the sentence says`, reword],
    label: [
      `stands for "${cited.subject.label?.[lexer.language]}" (${reference}), and its sentence seems to speak of something else`,
      'Cite the fact that the sentence means, or make the two agree.',
    ],
    target: [
      `is a target or a setting (${reference}), and its clause reports it as a result`,
      'Say that it is a target, a limit or a setting.',
    ],
    result: [
      `is a result (${reference}), and its clause calls it a target`,
      'Cite the target, or mark the fact as one.',
    ],
  };
  return explanations[flaw];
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
  const isFigure = (token: Token, at: number): unknown =>
    (token.everyday && tokens[at - 1]?.unit) ||
    (token.ordinal && (tokens.length === 1 || is(tokens[at + 1], 'step')));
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
