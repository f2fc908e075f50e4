import { partsOf, type Fact, type Quantity } from '../../evidence/fact.ts';
import { formatQuantity, formatRelativeChange, formatWithUnit } from '../../evidence/format.ts';
import { qualify, splitPart } from '../../evidence/ids.ts';
import type { Language } from '../../text/language.ts';
import { writePercent } from '../../text/numbers.ts';
import { getProject, known } from '../project.ts';
import { percentDecimals } from './precision.ts';

// Everything here is inline Markdown, so that each number in it is a citation with its own card.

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
