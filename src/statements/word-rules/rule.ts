import type { CitedFact } from '../words/fact.ts';
import type { Statement } from '../numbers/statement.ts';
import type { Mention } from '../words/mention.ts';

export type FactMention = Mention<{ fact: CitedFact }>;

/** Stage four: one way for the words around a true number to make its sentence false. */
export interface WordRule {
  /** Completes the message `"56 of 65" …`, before the fact's id. */
  problem: string;
  isBroken(mention: FactMention, statements: Statement[]): boolean;
}
