import { readFileSync } from 'node:fs';
import { perLanguage } from '../../src/text/language.ts';
import { typeCost } from '../../src/workbench/costs.ts';
import { phrasebookFor } from '../../src/workbench/phrasebook.ts';
import { Session } from '../../src/workbench/session.ts';
import { emptyLayer, type Annotations, type Layer, type Piece } from '../../src/workbench/work.ts';
import { fixture, fixtureText } from '../reports/samples.ts';

export const WEAK = 'stryker/weak.json';
export const STRONG = 'stryker/strong.json';

const phrasebooks = perLanguage((language) => {
  const area = (name: string) =>
    JSON.parse(readFileSync(`content/i18n/${name}/${language}.json`, 'utf8'));
  return phrasebookFor(language, { ...area('reports'), ...area('workbench') });
});

type Json = Record<string, unknown>;

export function memoryStore(data: Json = {}) {
  const store = {
    data,
    write: (entries: Json) => void Object.assign(store.data, structuredClone(entries)),
    update: async (keys: string[], change: (stored: Json) => Json) => {
      const found = Object.entries(store.data).filter(([key]) => keys.includes(key));
      store.write(change(structuredClone(Object.fromEntries(found))));
    },
    clear: async () => {
      store.data = {};
    },
  };
  return store;
}

export function fileOf(name: string, text: string) {
  return { name, blob: new Blob([text]) };
}

export function pasted(text: string, name = 'pasted') {
  return { name, files: [fileOf(name, text)] };
}

/** A fixture of the report readers, as the page would hand it over. */
export async function picked(name: string) {
  const files = fixture(name).map(async (file) => ({
    name: file.name,
    blob: new Blob([await file.read()]),
  }));
  return { name, files: await Promise.all(files) };
}

export async function openedOn(store: ReturnType<typeof memoryStore>, shown?: Piece) {
  const session = new Session(store, phrasebooks, () => {});
  await session.open(shown);
  return session;
}

export async function sessionWith(before?: string, after?: string, store = memoryStore()) {
  const session = await openedOn(store);
  if (before) await session.load('before', await picked(before));
  if (after) await session.load('after', await picked(after));
  return session;
}

export async function sessionOfTexts(before: string, after: string) {
  const session = await sessionWith();
  await session.load('before', pasted(before));
  const { analysis } = await session.load('after', pasted(after));
  return { session, judgement: analysis!.judgement! };
}

/** `weak.json` with its first escape killed and the other 46 ignored, beside one that already was. */
export function silenced() {
  return fixtureText(WEAK)
    .replace('"Survived"', '"Killed"')
    .replace(/"(Survived|NoCoverage)"/g, '"Ignored"');
}

/** A new visit to the page, or another tab. */
export function reopened(store: ReturnType<typeof memoryStore>) {
  return sessionWith(undefined, undefined, store);
}

export async function saved(session: Session) {
  return JSON.parse(await session.export('json', 'en').blob.text());
}

/** Edits as the page does: on its own copy, without first looking at what other tabs did. */
export async function edit(session: Session, change: (annotations: Annotations) => unknown) {
  const { notes: base, runs } = await saved(session);
  const piece = (runs.before ?? runs.after)?.example ? 'example' : 'own';
  const edited = structuredClone(base);
  change(edited);
  return session.annotate(piece, base, edited);
}

export function markNth(session: Session, index = 0, mark = 'noise') {
  const { id } = session.escapes('before', {}, 0).items[index]!;
  return edit(session, ({ marks }) => (marks[id] = mark));
}

export async function loadExample(session: Session) {
  const runs = { before: await picked(WEAK), after: await picked(STRONG) };
  return session.loadExample(runs, { change: 'example', tests: { before: '6', after: '31' } });
}

export function layerWith(changes: Partial<Layer>): Layer {
  return { ...emptyLayer(), ...changes };
}

export const LAYER = layerWith({ name: 'Review', planted: '3' });

export async function sessionInUse(
  store = memoryStore(),
  before = 'mutmut/before',
  after = 'mutmut/after',
) {
  const session = await sessionWith(before, after, store);
  await markNth(session);
  await edit(session, (annotations) => {
    annotations.change = 'mine';
    annotations.layers.push(LAYER);
    typeCost(annotations, 'before', 'tests', '12', 'en');
  });
  return session;
}
