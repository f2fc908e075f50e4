import { partsOf, type Fact, type Quantity } from '../../evidence/fact.ts';
import { formatQuantity, formatRelativeChange, formatWithUnit } from '../../evidence/format.ts';
import { datasetOf, qualify, splitPart } from '../../evidence/ids.ts';
import type { Language } from '../../text/language.ts';
import { writeNumber, writePercent } from '../../text/numbers.ts';
import type { Operand } from '../../evidence/schema/fact.ts';
import { getProject, known } from '../project.ts';
import { translator } from '../strings.ts';
import { percentDecimals } from './precision.ts';

// Everything here is inline Markdown, so that each number in it is a citation with its own card.

const SIGNS = { sum: '+', difference: '−', product: '×', quotient: '÷' };

export function valueOf(quantity: Quantity, language: Language): string {
  return formatWithUnit(quantity, language, getProject().units);
}

/** The same value seen another way: a share or a change in percent. */
export function restated(fact: Fact, language: Language): string | undefined {
  const { quantity } = fact;
  const decimals = percentDecimals(fact, language);
  if (quantity.kind === 'change') return formatRelativeChange(quantity, language, decimals);
  if (quantity.kind !== 'share') return undefined;
  const percent = writePercent((100 * quantity.k) / quantity.n, language, decimals);
  return quantity.approximate ? `≈ ${percent}` : percent;
}

/** The fact that a reference made inside `dataset` names, and the quantity that it stands for. */
export function lookUp(reference: string, dataset: string): { fact: Fact; quantity: Quantity } {
  const { id, part } = splitPart(qualify(reference, dataset));
  const fact = known(getProject().facts, id, 'fact');
  return { fact, quantity: part ? known(partsOf(fact.quantity), part, 'part') : fact.quantity };
}

export function cite(reference: string, dataset: string, language: Language): string {
  const { fact, quantity } = lookUp(reference, dataset);
  return `[${formatQuantity(quantity, language)}](fact:${fact.id})`;
}

/** The arithmetic behind a fact, as in `(65 − 56) out of 65`; nothing when it is stored as measured. */
export function formulaOf({ id, spec }: Fact, language: Language): string | undefined {
  const t = translator(language, 'site');
  const write = (operand: Operand, nested: boolean): string => {
    if (typeof operand === 'number') return writeNumber(operand, language);
    if (typeof operand === 'string') return cite(operand, datasetOf(id), language);
    if ('tally' in operand) return t('card.tally');
    const [[operation, terms]] = Object.entries(operand) as [[keyof typeof SIGNS, Operand[]]];
    const text = terms.map((term) => write(term, true)).join(` ${SIGNS[operation]} `);
    return nested ? `(${text})` : text;
  };
  const join = (sign: string, ...operands: Operand[]): string | undefined =>
    operands.every((operand) => typeof operand === 'number')
      ? undefined
      : operands.map((operand) => write(operand, operands.length > 1)).join(` ${sign} `);

  switch (spec.kind) {
    case 'count':
    case 'percent': {
      const formula = join('', spec.value);
      const rounded = spec.kind === 'count' && spec.decimals !== undefined;
      return formula && rounded ? `${formula}, ${t('card.rounded')}` : formula;
    }
    case 'share':
      return join(t('card.out-of'), spec.k, spec.n);
    case 'change':
      return join('→', spec.from, spec.to);
    case 'range':
      return join('–', spec.low, spec.high);
    case 'date':
      return undefined;
  }
}
