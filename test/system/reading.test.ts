import { parseHTML } from 'linkedom';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/language.ts';

/** The notes that retell a page of the study, apart from its home page and its guide. */
const STUDY_NOTES = `short-answer flow-map blind-tests limits-rule test-lock implementer test-net
  code-reading fix-loops test-conflict spec-report spec-closing mutation coverage mutation-and-gemini
  changed-files spec-gaps second-writer second-reader left-out limits`.split(/\s+/);

/** The body words of those pages in the study, without its glossary boxes. */
const WORDS_IN_THE_STUDY = 7153;

/** A built note without the parts that `hidden` selects. */
function shown(language: string, note: string, hidden: string) {
  const html = readFileSync(`dist/${language}/${note}/index.html`, 'utf8');
  const { document } = parseHTML(html.replace(/<\/(p|li|td|th|h\d|div|span)>/g, '$& '));
  const parts = [...document.querySelectorAll('h1, .sl-markdown-content')];
  for (const part of parts) {
    const unread = `script, style, svg, details, .sl-anchor-link${hidden}`;
    for (const element of part.querySelectorAll(unread)) element.remove();
  }
  return parts;
}

const wordsIn = (parts: Element[]) =>
  parts.flatMap((part) => part.textContent.split(/\s+/)).filter((word) => /[\p{L}\d]/u.test(word))
    .length;

test.each(LANGUAGES)('the short answer has at most 260 words and 20 links in %s', (language) => {
  const parts = shown(language, 'short-answer', '');
  const links = parts.flatMap((part) => [...part.querySelectorAll('a[href]')]);
  expect(wordsIn(parts)).toBeGreaterThan(100);
  expect(wordsIn(parts)).toBeLessThanOrEqual(260);
  expect(links.length).toBeLessThanOrEqual(20);
});

test.each(LANGUAGES)("the study's notes are no longer than the study in %s", (language) => {
  const counts = STUDY_NOTES.map((note) => wordsIn(shown(language, note, ', figure:not(.frame)')));
  expect(Math.min(...counts)).toBeGreaterThan(100);
  expect(counts.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(WORDS_IN_THE_STUDY);
});
