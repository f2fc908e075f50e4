// What tests expect, read from the project's files, so that no test depends on a note's wording.
import { parseHTML } from 'linkedom';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Language } from '../../../src/text/language.ts';

export const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

export const idsIn = (folder: string) => readdirSync(folder).map((file) => file.split('.')[0]!);

/** Inline Markdown as a reader sees it. */
export const plain = (markdown: string) =>
  markdown.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1').replace(/[`*]/g, '');

/** An interface string of `content/i18n/site/`. */
export const label = (language: Language, key: string): string =>
  readJson(`content/i18n/site/${language}.json`)[key];

export function notesOf(language: Language) {
  const { steps } = readJson('data/flow.json');
  return idsIn(`content/docs/${language}`).map((id) => {
    const file = readFileSync(`content/docs/${language}/${id}.mdx`, 'utf8');
    const { title, sidebar, group } = parse(file.split(/^---$/m)[1]!);
    const path = `${language}/${id}/`.replace('/index/', '/');
    const step = steps.find(({ notes }) => notes[0] === id)?.title[language];
    return { id, path, group, title: plain(title), name: plain(step ?? sidebar?.label ?? title) };
  });
}

export const builtPage = (path: string) =>
  parseHTML(readFileSync(`dist/${path}index.html`, 'utf8')).document;

/** The address of the first built note that holds something for each selector. */
export function noteWith(language: Language, ...selectors: string[]): string {
  const note = notesOf(language).find(({ path }) => {
    const page = builtPage(path);
    return selectors.every((selector) => page.querySelector(selector));
  });
  if (!note) throw new Error(`No note in dist/${language}/ holds ${selectors.join(' and ')}.`);
  return note.path;
}

/** The first fact, by its dataset's published file, that passes a test. */
export function factWith(wanted: (stored: Stored, value: Stored) => unknown) {
  for (const dataset of idsIn('data/datasets')) {
    const { facts, values } = readJson(`dist/data/${dataset}.json`);
    const key = Object.keys(facts).find((one) => wanted(facts[one], values[one]));
    if (key) return { dataset, key, stored: facts[key], value: values[key] };
  }
  throw new Error(`No fact passes ${wanted}.`);
}

type Stored = ReturnType<typeof readJson>;
