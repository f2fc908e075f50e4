import { LANGUAGE_NAMES, LANGUAGES, otherLanguage, type Language } from '../../text/language.ts';
import { isExcuse, type Citation } from '../../notes/citation.ts';
import type { Passage } from '../../notes/passage.ts';
import { startOf } from '../../notes/place.ts';
import type { Fault } from '../../project/violation.ts';
import { allNotes, paths, type DataFile, type Project } from '../../project/project.ts';
import type { Context, Reading, Rule } from '../rule.ts';

const SHARED_FIELDS = ['kind', 'group', 'order', 'datasets', 'steps'] as const;

export const parity: Rule = {
  id: 'parity',
  *run(project, context) {
    yield* notes(project, context);
    for (const file of project.dataFiles.values()) {
      yield* file.path.startsWith('content/i18n/')
        ? strings(file, project, context)
        : texts(file, context);
    }
  },
};

function* notes(project: Project, context: Context): Generator<Fault> {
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
    const isAligned = note.sections.length === twin.sections.length;
    const [here, there] = [note, twin].map((one) => (isAligned ? one.sections : [one.passages]));
    for (const [at, section] of (here ?? []).entries()) {
      yield* statedOnlyHere(section, there?.[at] ?? [], twin.citations, context);
    }
    // A difference is one problem, so it is reported from one side.
    if (note.language !== LANGUAGES[0]) continue;
    if (!isAligned && note.citations.some(({ scheme }) => scheme === 'fact')) {
      yield {
        place: startOf(note.path),
        message: `This note has ${note.sections.length - 1} heading(s), and ${twinPath} has ${twin.sections.length - 1}.`,
        fix: 'Give both the same sections, so that their numbers can be compared.',
        warning: true,
      };
    }
    for (const field of SHARED_FIELDS) {
      if (String(note.frontmatter[field]) === String(twin.frontmatter[field])) continue;
      const message = `"${field}" differs from ${twinPath}.`;
      yield { place: note.placeOf(field), message, fix: 'Give both versions the same value.' };
    }
  }
}

function* texts(file: DataFile, context: Context): Generator<Fault> {
  const byKeys = new Map(file.texts.map(({ keys, passage }) => [keys.join('.'), passage]));
  for (const { keys, passage } of file.texts) {
    const other = otherLanguage(passage.language);
    const twin = byKeys.get(keys.with(-1, other).join('.'));
    yield* citedOnlyHere(passage.citations, twin?.citations ?? [], other);
    if (twin) yield* statedOnlyHere([passage], [twin], twin.citations, context);
  }
}

function* strings(
  file: DataFile,
  { dataFiles, unreadable }: Project,
  context: Context,
): Generator<Fault> {
  const other = otherLanguage(file.path.replace(/^.*\/|\.json$/g, '') as Language);
  const twinPath = file.path.replace(/[^/]+$/, `${other}.json`);
  if (unreadable.has(twinPath)) return;
  const twinFile = dataFiles.get(twinPath);
  const twins = new Map(twinFile?.texts.map(({ keys, passage }) => [keys[0], passage]));

  for (const { keys, passage } of file.texts) {
    const twin = twins.get(keys[0]);
    const place = file.placeOf(...keys);
    if (!twin) {
      const message = `The interface string "${keys.join('')}" is missing in ${LANGUAGE_NAMES[other]}.`;
      yield { place, message, fix: `Add it to ${twinPath}.` };
      continue;
    }
    yield* citedOnlyHere(passage.citations, twin.citations, other);
    yield* statedOnlyHere([passage], [twin], twin.citations, context);
    for (const placeholder of passage.text.match(/\{\w+\}/g) ?? []) {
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
      warning: true,
    };
  }
}

/** The values that one section states more often than its twin. Their order is free. */
function* statedOnlyHere(
  here: Passage[],
  there: Passage[],
  citedThere: Citation[],
  { readingsOf }: Context,
): Generator<Fault> {
  const theirs = there.flatMap(readingsOf);
  const unmatched = theirs.flatMap(partsStated);
  for (const passage of here) {
    for (const reading of readingsOf(passage)) {
      const { id, place, start, end } = reading.cited;
      const missing = partsStated(reading).filter((part) => {
        const at = unmatched.indexOf(part);
        if (at !== -1) unmatched.splice(at, 1);
        return at === -1;
      });
      // A false number, or a fact that the twin never cites, is reported already.
      const isFalse = [reading, ...theirs].some(({ flaw, cited }) => flaw && cited.id === id);
      if (missing.length === 0 || isFalse || !citedThere.some((one) => one.id === id)) continue;
      yield {
        place,
        message: `The ${LANGUAGE_NAMES[otherLanguage(passage.language)]} version does not say "${passage.text.slice(start, end)}" of ${id} here, or says it fewer times.`,
        fix: 'State the same values in each section of both versions.',
        warning: true,
      };
    }
  }
}

/** "56 of 65" states what "56" and "65" do; "86%" and "about 6 in 7" both state the rate. */
function partsStated({ cited: { id, part, subject }, slots }: Reading): string[] {
  const { whole } = subject;
  const isFull = whole.kind === 'share' && whole.k === whole.n;
  const own = part && part !== 'interval' ? [part] : slots.map((slot) => slot.part);
  const parts = own.length > 0 ? own : ['rate'];
  // In "all 17", "every one" and "17 of 17", the parts are one.
  return [
    ...new Set(parts.map((name) => `${id}#${isFull && /^(k|n|rate)$/.test(name) ? 'k' : name}`)),
  ];
}
