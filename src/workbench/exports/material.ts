import { printable } from '../../reports/phrases.ts';
import type { Language } from '../../text/language.ts';
import { backticksFor } from '../../text/markdown.ts';
import type { Analysis } from '../analysis.ts';
import type { Phrasebook } from '../phrasebook.ts';
import type { Work } from '../work.ts';

const MAX_NAME = 200;

/** What every export is made from. */
export interface Material extends Analysis {
  work: Work;
  phrasebooks: Record<Language, Phrasebook>;
  /** The page's. */
  language: Language;
}

/** The reader's text as a quoted code span: never markup, a citation, or a number to cite. */
export function quotedCode(text: string): string {
  // The rules take a replacement character for a file saved in the wrong encoding.
  const shown = printable(text.trim().slice(0, MAX_NAME)).replace(/[\p{Cs}\uFFFD]/gu, '?');
  const fence = backticksFor(shown);
  return `${fence}"${shown}"${fence}`;
}
