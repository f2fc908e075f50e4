// How a derived fact was calculated, as inline Markdown.
import type { Fact } from '../../evidence/fact.ts';
import { formatQuantity } from '../../evidence/format.ts';
import { datasetOf, splitPart } from '../../evidence/ids.ts';
import type { Operand } from '../../evidence/schema/fact.ts';
import { plainText } from '../../notes/inline.ts';
import type { Language } from '../../text/language.ts';
import { writeNumber } from '../../text/numbers.ts';
import { known } from '../project.ts';
import { translator } from '../strings.ts';
import { cite, lookUp, restated } from './values.ts';

const SIGNS = { sum: '+', difference: '−', product: '×', quotient: '÷' };

export interface Calculation {
  /** As in `(65 − 56) out of 65 = 9 of 65`. A fact that only repeats another has none. */
  formula: string | undefined;
  /** Each number that it takes from elsewhere, with what that number counts. */
  parts: string[];
}

/** Nothing for a fact that is stored as it was measured. */
export function calculationOf(fact: Fact, language: Language): Calculation | undefined {
  const { id, spec, quantity, tallies } = fact;
  const t = translator(language, 'cards');
  const parts = new Set<string>();

  function named(number: string, name: string): string {
    parts.add(`${number}: ${name}`);
    return number;
  }

  function input(reference: string): string {
    const whole = lookUp(reference, datasetOf(id)).fact;
    const label = plainText(whole.spec.label[language]);
    const { part } = splitPart(reference);
    const value = formatQuantity(whole.quantity, language);
    // The label of a share names its k. Any other part needs its own words.
    const name =
      !part || part === 'k' ? label : t(part === 'n' ? 'part.total' : 'part', { value, label });
    return named(cite(reference, datasetOf(id), language), name);
  }

  function tally(name: string): string {
    const [counted, level] = name.split(':');
    const words = level
      ? t('tally.level', { level: translator(language, 'site')(`evidence.${level}`) })
      : t(`tally.${counted}`);
    return named(writeNumber(known(tallies, name, 'tally'), language), words);
  }

  function write(operand: Operand, nested = true): string {
    if (typeof operand === 'number') return writeNumber(operand, language);
    if (typeof operand === 'string') return input(operand);
    if ('tally' in operand) return tally(operand.tally);
    const [[operation, terms]] = Object.entries(operand) as [[keyof typeof SIGNS, Operand[]]];
    const text = terms.map((term) => write(term)).join(` ${SIGNS[operation]} `);
    return nested ? `(${text})` : text;
  }

  /** Adds the result where an operation stands between the parts and it. */
  function solved(text: string, operands: Operand[], sign = '='): string | undefined {
    const operates = operands.some((one) => typeof one === 'object' && !('tally' in one));
    if (operates) return `${text} ${sign} ${formatQuantity(quantity, language)}`;
    return operands.length > 1 ? text : undefined;
  }

  function formula(): string | undefined {
    switch (spec.kind) {
      case 'count':
      case 'percent': {
        const rounded = spec.kind === 'count' && spec.decimals !== undefined;
        return solved(write(spec.value, false), [spec.value], rounded ? '≈' : '=');
      }
      case 'share':
        return solved(`${write(spec.k)} ${t('out-of')} ${write(spec.n)}`, [spec.k, spec.n]);
      case 'range':
        return solved(`${write(spec.low)} – ${write(spec.high)}`, [spec.low, spec.high]);
      case 'change': {
        const [from, to] = [write(spec.from), write(spec.to)];
        const fromZero = quantity.kind === 'change' && quantity.from.value === 0;
        const text = fromZero ? `${to} − ${from}` : `(${to} − ${from}) ÷ ${from}`;
        return `${text} = ${restated(fact, language)}`;
      }
      case 'date':
        return undefined;
    }
  }

  const written = formula();
  return parts.size > 0 ? { formula: written, parts: [...parts] } : undefined;
}
