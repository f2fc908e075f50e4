import type { Language } from './language.ts';
import { words as en } from './languages/en.ts';
import { words as pt } from './languages/pt.ts';
import type { WordClasses } from './words.ts';

/** Apart from `CONVENTIONS`, so that a bundle that reads no sentence leaves them out. */
export const WORD_CLASSES: Record<Language, WordClasses> = { pt, en };
