import { findQuantity, type Facts, type Quantity } from '../../evidence/fact.ts';
import { datasetOf, qualify, splitPart } from '../../evidence/ids.ts';
import type { FactOutcome } from '../../evidence/schema/fact.ts';
import type { Lexer } from './lexer.ts';
import { namesUnit, type Token } from './tokens.ts';

/** A fact, or one part of it, with all that the words about it can be held to. */
export interface CitedFact {
  quantity: Quantity;
  /** The fact's whole value, and which part of it `quantity` is. */
  whole: Quantity;
  part?: string | undefined;
  outcome?: FactOutcome | undefined;
  /** The name of its unit, and its label, in the language being read. */
  unit?: Token | undefined;
  label: Token[];
  isTarget?: boolean;
}

export function readFact(facts: Facts, reference: string, lexer: Lexer): CitedFact | undefined {
  const { id, part } = splitPart(reference);
  const [fact, quantity] = [facts.get(id), findQuantity(facts, reference)];
  if (!fact || !quantity) return undefined;
  const { spec } = fact;
  // A change takes its outcome from its ends, and each end keeps its own label.
  const [from, to] = (spec.kind === 'change' ? [spec.from, spec.to] : []).map((end) =>
    readFact(facts, qualify(end, datasetOf(id)), lexer),
  );
  const ofEnds = from?.outcome === to?.outcome && from?.part !== 'n' ? from?.outcome : undefined;
  const [unit] = lexer.tokenize(lexer.units[quantity.unit ?? '']?.[lexer.language][0] ?? '');
  const outcome = spec.outcome ?? ofEnds;
  const label = { from, to }[part ?? '']?.label ?? lexer.tokenize(spec.label[lexer.language]);
  return { quantity, whole: fact.quantity, part, outcome, unit, label, isTarget: !!spec.target };
}

/** Whether a word names the fact's kind of unit. A fact with no unit takes any. */
export function isUnitOf(word: Token, { unit }: CitedFact): boolean {
  return unit ? unit.unit === word.unit : namesUnit(word);
}
