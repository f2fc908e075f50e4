import type { Nodes } from 'mdast';
import type { Language } from '../text/language.ts';
import { parseTarget, type Citation } from './citation.ts';
import { parseInline } from './inline.ts';
import { offsetInSource, type Place } from './place.ts';

export interface Span {
  start: number;
  end: number;
}

/** A run of text as a reader sees it: a paragraph, a heading, a cell, a title, a label. */
export interface Passage {
  language: Language;
  text: string;
  citations: (Citation & Span)[];
  /** Links that are no citation. */
  links: { url: string; place: Place }[];
  code: Span[];
  placeOf(index: number): Place;
}

/** Maps an offset into a source text to its place in a file. */
export type Locator = (offset: () => number) => Place;

/** Joins inline nodes into one passage, so that markup cannot split a number. */
export function readPassage(
  nodes: readonly Nodes[],
  source: string,
  locate: Locator,
  language: Language,
): Passage {
  const pieces: { start: number; value: string; node: Nodes }[] = [];
  const passage: Passage = {
    language,
    text: '',
    citations: [],
    links: [],
    code: [],
    placeOf: (index) =>
      locate(() => {
        const piece = pieces.findLast(({ start }) => start <= index);
        if (!piece) return 0;
        const from = startOffset(piece.node);
        const raw = source.slice(from, piece.node.position?.end.offset);
        return from + offsetInSource(piece.value, index - piece.start, raw);
      }),
  };

  const visit = (node: Nodes): void => {
    const start = passage.text.length;
    if (node.type === 'text' || node.type === 'inlineCode') {
      pieces.push({ start, value: node.value, node });
      passage.text += node.value;
    } else if ('children' in node) {
      node.children.forEach(visit);
    } else {
      passage.text += ' ';
    }
    const span = { start, end: passage.text.length };
    if (node.type === 'inlineCode') passage.code.push(span);
    if (node.type !== 'link') return;

    const place = locate(() => startOffset(node));
    const target = parseTarget(node.url);
    if (target) passage.citations.push({ ...target, ...span, place });
    else passage.links.push({ url: node.url, place });
  };
  nodes.forEach(visit);
  return passage;
}

/** A passage from inline Markdown. */
export function inlinePassage(text: string, locate: Locator, language: Language): Passage {
  return readPassage(parseInline(text), text, locate, language);
}

/** A passage from text that is shown as typed, where a citation cannot work. */
export function plainPassage(text: string, locate: Locator, language: Language): Passage {
  return readPassage([{ type: 'text', value: text }], text, locate, language);
}

/** The locator of a string that was decoded from `raw`, which starts at `start`. */
export function within(locate: Locator, decoded: string, raw: string, start: number): Locator {
  return (offset) => locate(() => start + offsetInSource(decoded, offset(), raw));
}

export function startOffset(node: Nodes): number {
  return node.position?.start.offset ?? 0;
}

export function sentencesOf(text: string): (Span & { text: string })[] {
  return [...text.matchAll(/.+?(?:[.!?](?=\s)|$)/gs)].map(({ 0: sentence, index }) => ({
    text: sentence,
    start: index,
    end: index + sentence.length,
  }));
}
