import { z } from 'zod';
import { LANGUAGES, type Language } from '../text/language.ts';
import { key, text } from '../evidence/schema/common.ts';
import { datasetSchema } from '../evidence/schema/dataset.ts';
import { flowSchema, guideSchema } from './schema/flow.ts';
import { sourceSchema } from './schema/source.ts';
import { groupsSchema, termSchema } from './schema/vocabulary.ts';
import { namesSchema, unitsSchema } from '../evidence/schema/vocabulary.ts';
import { inlinePassage } from '../notes/passage.ts';
import { placeAt, startOf, type SourceFile } from '../notes/place.ts';
import { stringsOf, validate } from './document.ts';
import { parseJson } from './json.ts';
import { parseNote } from './mdx.ts';
import { fileRule, type Violation } from './violation.ts';
import type { Project } from './project.ts';

/** One parsed file. It depends on no other, so it can be kept while the file is unchanged. */
export interface Entry {
  problems: Violation[];
  /** Absent when the file could not be read. */
  addTo: AddTo | undefined;
}

type AddTo = (project: Project) => void;
type Parser = (file: SourceFile, match: Match, problems: Violation[]) => AddTo | undefined;

interface Match {
  id: string;
  language: Language | undefined;
}

function json<Schema extends z.ZodType>(
  schema: Schema,
  add: (project: Project, value: z.infer<Schema>, match: Match) => unknown,
): Parser {
  return (file, match, problems) => {
    const document = parseJson(file, problems);
    const value = document && validate(document, schema, problems);
    if (!document || !value) return undefined;

    const texts = [...stringsOf(value)].flatMap(([string, keys]) => {
      const language = match.language ?? LANGUAGES.find((code) => code === keys.at(-1));
      if (!language) return [];
      return { keys, passage: inlinePassage(string, document.locatorOf(string, keys), language) };
    });
    return (project) => {
      project.dataFiles.set(file.path, { ...document, texts });
      add(project, value, match);
    };
  };
}

const note: Parser = (file, { id, language }, problems) => {
  const parsed = language && parseNote(file, id, language, problems);
  return parsed && ((project) => project.notes[parsed.language].set(id, parsed));
};

const strings = json(z.record(z.string(), text), (project, values, { id, language }) => {
  for (const [name, value] of Object.entries(values)) {
    if (language) project.strings[language].set(`${id}.${name}`, value);
  }
});

const LANGUAGE = `(?<language>${LANGUAGES.join('|')})`;

const PARSERS: [RegExp, Parser][] = [
  [new RegExp(`^content/docs/${LANGUAGE}/(?<id>[^/]+)\\.mdx$`), note],
  [new RegExp(`^content/i18n/(?<id>[^/]+)/${LANGUAGE}\\.json$`), strings],
  [
    /^content\/glossary\/(?<id>[^/]+)\.json$/,
    json(termSchema, (p, v, { id }) => p.terms.set(id, v)),
  ],
  [
    /^data\/datasets\/(?<id>[^/]+)\.json$/,
    json(datasetSchema, (p, v, { id }) => p.datasets.set(id, v)),
  ],
  [
    /^data\/sources\/(?<id>[^/]+)\.json$/,
    json(sourceSchema, (p, v, { id }) => p.sources.set(id, v)),
  ],
  [/^data\/flow\.json$/, json(flowSchema, (p, v) => (p.flow = v))],
  [/^data\/guide\.json$/, json(guideSchema, (p, v) => (p.guide = v))],
  [/^data\/groups\.json$/, json(groupsSchema, (p, v) => (p.groups = v.groups))],
  [/^data\/units\.json$/, json(unitsSchema, (p, v) => (p.units = v.units))],
  [/^data\/names\.json$/, json(namesSchema, (p, v) => (p.names = v))],
];

export function parseEntry(path: string, raw: string): Entry {
  const file = {
    path,
    text: raw
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      .normalize(),
  };
  const refuse = (message: string, fix: string, place = startOf(path)): Entry => ({
    problems: [{ rule: fileRule(path), place, message, fix }],
    addTo: undefined,
  });

  const [pattern, parse] = PARSERS.find(([candidate]) => candidate.test(path)) ?? [];
  if (!pattern || !parse) {
    // Passing over it would publish, or silently drop, a file that nothing checked.
    return refuse(
      'No file of this name is read here.',
      'Move or rename it; docs/writing.md lists the files.',
    );
  }
  const { id = '', language } = pattern.exec(path)?.groups ?? {};
  if (id && !key.safeParse(id).success) {
    return refuse(
      `"${id}" is not a valid id.`,
      'Name the file in lower-case letters, digits and hyphens.',
    );
  }
  const garbled = file.text.search(/[\0\uFFFD]/);
  if (garbled !== -1) {
    return refuse(
      'The file is not UTF-8.',
      'Save it as UTF-8.',
      placeAt(file, () => garbled),
    );
  }
  const problems: Violation[] = [];
  const match = { id, language: LANGUAGES.find((code) => code === language) };
  return { addTo: parse(file, match, problems), problems };
}
