import { LANGUAGE_NAMES, LANGUAGES, otherLanguage, type Language } from '../../text/language.ts';
import { isExcuse, type Citation } from '../../notes/citation.ts';
import { startOf } from '../../notes/place.ts';
import type { Fault } from '../../project/violation.ts';
import { allNotes, paths, type DataFile, type Project } from '../../project/project.ts';
import type { Rule } from '../rule.ts';

const SHARED_FIELDS = ['kind', 'group', 'order', 'datasets', 'steps'] as const;

export const parity: Rule = {
  id: 'parity',
  *run(project) {
    yield* notes(project);
    for (const file of project.dataFiles.values()) yield* texts(file, project);
  },
};

function* notes(project: Project): Generator<Fault> {
  for (const note of allNotes(project)) {
    const other = otherLanguage(note.language);
    const twin = project.notes[other].get(note.id);
    const twinPath = paths.note(note.id, other);
    if (!twin) {
      if (project.unreadable.has(twinPath)) continue;
      const message = `This note has no ${LANGUAGE_NAMES[other]} version.`;
      yield { place: startOf(note.path), message, fix: `Write ${twinPath}.` };
      continue;
    }
    yield* citedOnlyHere(note.citations, twin.citations, other);
    // A difference is one problem, so it is reported from one side.
    if (note.language !== LANGUAGES[0]) continue;
    for (const field of SHARED_FIELDS) {
      if (String(note.frontmatter[field]) === String(twin.frontmatter[field])) continue;
      const message = `"${field}" differs from ${twinPath}.`;
      yield { place: note.placeOf(field), message, fix: 'Give both versions the same value.' };
    }
  }
}

/** A text's twin stands beside it, but an interface string's is in the other language's file. */
function* texts(file: DataFile, { dataFiles, unreadable }: Project): Generator<Fault> {
  const isStrings = file.path.startsWith('content/i18n/');
  for (const { keys, passage } of file.texts) {
    const other = otherLanguage(passage.language);
    const twinPath = isStrings ? file.path.replace(/[^/]+$/, `${other}.json`) : file.path;
    if (unreadable.has(twinPath)) return;
    const twinKeys = String(isStrings ? keys : keys.with(-1, other));
    const twin = dataFiles
      .get(twinPath)
      ?.texts.find((one) => String(one.keys) === twinKeys)?.passage;
    const place = file.placeOf(...keys);
    if (!twin) {
      const message = `The interface string "${keys.join('')}" is missing in ${LANGUAGE_NAMES[other]}.`;
      yield { place, message, fix: `Add it to ${twinPath}.` };
      continue;
    }
    yield* citedOnlyHere(passage.citations, twin.citations, other);
    for (const placeholder of (isStrings && passage.text.match(/\{\w+\}/g)) || []) {
      if (twin.text.includes(placeholder)) continue;
      const message = `The ${LANGUAGE_NAMES[other]} version has no ${placeholder}.`;
      yield { place, message, fix: 'Use the same placeholders in both.' };
    }
  }
}

function* citedOnlyHere(here: Citation[], there: Citation[], other: Language): Generator<Fault> {
  const name = ({ scheme, id }: Citation): string => `${scheme}:${id}`;
  const seen = new Set(there.map(name));
  for (const citation of here) {
    if (seen.has(name(citation)) || isExcuse(citation.scheme)) continue;
    seen.add(name(citation));
    yield {
      place: citation.place,
      message: `The ${LANGUAGE_NAMES[other]} version does not cite ${name(citation)}.`,
      fix: 'Cite it in both languages, or in neither.',
    };
  }
}
