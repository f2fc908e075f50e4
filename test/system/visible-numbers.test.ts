import { parseHTML } from 'linkedom';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NUMBER_WORDS } from '../../scripts/plant/words.ts';
import { plainText } from '../../src/notes/inline.ts';
import { allPassages } from '../../src/project/project.ts';
import { readProject } from '../../src/project/read.ts';

const project = readProject('.');
const PAGES = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.html'),
);

// A citation, or a component that prints from data, says where its number came from.
const ACCOUNTED = '[data-from], code, pre, script, style';
const SPOKEN = ['aria-label', 'alt', 'title', 'placeholder'];

const labelled = project.names.labels.flatMap(({ en, pt, values }) => {
  const value = `(?:${values.join('|')})`;
  return new RegExp(
    `\\b(?:${[...en, ...pt].join('|')}) ${value}(?:(?:,| and| e) ${value})*\\b`,
    'gi',
  );
});

/** Texts with a citation, which reach menus, tabs and lists without their markup. */
const CITING = allPassages(project)
  .filter(
    ({ text, citations }) =>
      citations.length > 0 && citations[0].end - citations[0].start < text.length,
  )
  .map(({ text }) => plainText(text));
const STANDARDS = ['UTF-8', 'SHA-256'];
const KNOWN = [...new Set([...CITING, ...STANDARDS, ...project.names.names])].sort(
  (a, b) => b.length - a.length,
);

function strayNumbers(html) {
  const { document } = parseHTML(html);
  const language = document.documentElement.lang.slice(0, 2);
  const words = NUMBER_WORDS[language].filter((_, value) => value > 2).flat();
  const number = new RegExp(`\\p{N}|(?<!\\p{L})(?:${words.join('|')})(?!\\p{L})`, 'iu');

  document.querySelectorAll(ACCOUNTED).forEach((element) => element.remove());
  return [...document.querySelectorAll('*')]
    .flatMap((element) => [
      ...SPOKEN.map((name) => element.getAttribute(name) ?? ''),
      [...element.childNodes]
        .map((node) => (node.nodeType === node.TEXT_NODE ? node.textContent : ' '))
        .join(''),
    ])
    .map((text) => text.replace(/\s+/g, ' ').trim())
    .filter((text) => number.test(text))
    .filter((text) =>
      number.test(
        [...KNOWN, ...labelled].reduce((rest, known) => rest.replaceAll(known, ' '), text),
      ),
    );
}

test('no built page shows a number that came from neither a citation nor a dataset', () => {
  expect(PAGES.length).toBeGreaterThan(project.notes.en.size * 2);
  const strays = PAGES.flatMap((path) =>
    strayNumbers(readFileSync(`dist/${path}`, 'utf8')).map((text) => `${path}: ${text}`),
  );
  expect(strays).toEqual([]);
});

test.each([
  ['<p>Made in 2031</p>', 'Made in 2031'],
  ['<p>Seven ways</p>', 'Seven ways'],
  ['<button aria-label="Show 12"></button>', 'Show 12'],
  ['<svg><text>44%</text></svg>', '44%'],
])('it finds %s when that is added to a page', (planted, text) => {
  const page = readFileSync('dist/en/index.html', 'utf8');
  expect(strayNumbers(page.replace('</main>', `${planted}</main>`))).toEqual([text]);
});
