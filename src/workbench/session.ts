import type { InputFile } from '../reports/input/file.ts';
import type { Found } from '../reports/pair.ts';
import type { Side } from '../reports/problem.ts';
import { readRun, type OnProgress } from '../reports/read.ts';
import type { FunctionSummary } from '../reports/summary.ts';
import type { Language } from '../text/language.ts';
import { analyze, type AnalyzedRun } from './analysis.ts';
import { combine } from './combine.ts';
import {
  swapSides,
  withEdit,
  withFacts,
  withLayers,
  withRuns,
  type ExampleFacts,
} from './edits.ts';
import { isFolded } from '../reports/strings-only.ts';
import { matcher, pageOf, tallyOf } from './escapes.ts';
import type { Escape, EscapeFilter, Page, Tally } from './escapes.ts';
import { EXPORTS, type ExportFile, type ExportKind } from './exports/index.ts';
import { History } from './history.ts';
import { layerInstead, readImport } from './imports.ts';
import type { ListName } from './judgement.ts';
import { Keeper, upgradeStore, type Store } from './keeper.ts';
import { isSame } from './merge.ts';
import type { Phrasebook } from './phrasebook.ts';
import { viewOf, type View } from './view.ts';
import { emptyWork, isBlankAccount, isEmpty, PIECES, runsIn, SIDES } from './work.ts';
import type { Annotations, Desk, Layer, NamedRun, Piece, Runs, Work } from './work.ts';

/** A file as the page has it: a handle, which costs nothing to pass to a worker. */
export interface PickedFile {
  name: string;
  blob: Blob;
}

/** The files of one run. */
export interface Picked {
  name: string;
  files: PickedFile[];
}

function inputOf({ name, blob }: PickedFile): InputFile {
  return { name, size: blob.size, read: async () => new Uint8Array(await blob.arrayBuffer()) };
}

function isUnchanged(from: Desk, to: Desk): boolean {
  const isSameWork = (a: Work, b: Work): boolean =>
    SIDES.every((side) => a.runs[side] === b.runs[side]) && isSame(a.notes, b.notes);
  return from.shown === to.shown && PIECES.every((piece) => isSameWork(from[piece], to[piece]));
}

/** One reader's work, and all that can be done to it. A call that throws changes nothing. */
export class Session {
  #desk: Desk = { own: emptyWork(), example: emptyWork(), shown: 'own' };
  #analysis = analyze(this.#work);
  #analyzed?: Runs;
  readonly #history = new History();
  readonly #store: Store;
  readonly #keepers: Record<Piece, Keeper>;
  readonly #phrasebooks: Record<Language, Phrasebook>;
  readonly #onProgress: OnProgress;

  constructor(store: Store, phrasebooks: Record<Language, Phrasebook>, onProgress: OnProgress) {
    const keeper = (piece: Piece): Keeper => new Keeper(store, piece, this.#desk[piece]);
    this.#store = store;
    this.#keepers = { own: keeper('own'), example: keeper('example') };
    this.#phrasebooks = phrasebooks;
    this.#onProgress = onProgress;
  }

  /** The first call. `shown` is what this tab showed before a reload. */
  async open(shown: Piece = 'own'): Promise<View> {
    const upgraded = await upgradeStore(this.#store);
    await this.#keep({ ...this.#desk, shown: upgraded.example ? 'example' : shown });
    // A store too full to take the converted work still lets the reader see and export it.
    if (this.#keepers.own.state !== 'kept') {
      this.#desk = { ...this.#desk, ...upgraded, shown: 'own' };
    }
    return this.#view();
  }

  /** Takes in what another tab has stored. */
  async sync(): Promise<View> {
    await this.#keep(this.#desk);
    return this.#view();
  }

  /** `piece` is the one that the page showed, which a slow load may since have changed. */
  async annotate(piece: Piece, base: Annotations, edited: Annotations): Promise<View> {
    await this.#keep({ ...this.#desk, [piece]: withEdit(this.#desk[piece], base, edited) });
    return this.#view();
  }

  /** A file of the reader's always goes to their own work. */
  async load(side: Side, picked: Picked): Promise<View> {
    let loaded: NamedRun;
    try {
      loaded = await this.#read(picked);
    } catch (error) {
      return this.#addLayer(await layerInstead(error, picked.files.map(inputOf)));
    }
    const { notes } = this.#desk.own;
    const view = await this.#stepIn('own', `loaded-${side}`, (work) =>
      withRuns(work, { ...work.runs, [side]: loaded }),
    );
    const hasLeft = !isBlankAccount(notes) && isBlankAccount(view.annotations);
    return hasLeft ? { ...view, done: 'loaded-other-project' } : view;
  }

  remove(side: Side): Promise<View> {
    return this.#stepIn(this.#desk.shown, 'removed', (work) => {
      const { [side]: removed, ...runs } = work.runs;
      return removed ? withRuns(work, runs) : work;
    });
  }

  swap(): Promise<View> {
    return this.#stepIn(this.#desk.shown, 'swapped', swapSides);
  }

  async loadExample(example: Record<Side, Picked>, facts: ExampleFacts): Promise<View> {
    const runs = await this.#readAll(example, { example: true });
    const stock = Object.values(this.#phrasebooks).map(({ t }) => t('example-change'));
    return this.#stepIn('example', 'loaded-example', (work) =>
      isSame(work.runs, runs) ? work : withFacts(withRuns(work, runs), facts, stock),
    );
  }

  async openLab(picked: Partial<Record<Side, Picked>>): Promise<View> {
    const runs = await this.#readAll(picked, { example: true, lab: true });
    return this.#stepIn('example', 'loaded-lab', (work) => withRuns(work, runs));
  }

  closeExample(): Promise<View> {
    return this.#stepIn('own', 'closed-example', (work) => work);
  }

  /** Saved work joins the reader's own, or the example. A layer is added. */
  async import(file: PickedFile): Promise<View> {
    const imported = await readImport(inputOf(file));
    if ('layer' in imported) return this.#addLayer(imported.layer);
    const { own = emptyWork(), example } = imported.pieces;
    if (!example) {
      const done = isEmpty(this.#desk.own) ? 'imported' : 'imported-beside';
      return this.#stepIn('own', done, (work) => combine(work, own));
    }
    // An example never costs the reader their work, even when older work of theirs comes with it.
    const isTaken = !isEmpty(this.#desk.own);
    const joined = isEmpty(this.#desk.example) ? 'imported' : 'imported-beside';
    const done = isTaken && !isEmpty(own) ? 'imported-example-only' : joined;
    return this.#step(done, (desk) => ({
      own: isTaken ? desk.own : own,
      example: combine(desk.example, example),
      shown: 'example',
    }));
  }

  removeLayer(layer: Layer): Promise<View> {
    return this.#stepIn(this.#desk.shown, 'removed-layer', (work) => {
      const { layers } = work.notes;
      const index = layers.findIndex((other) => isSame(other, layer));
      return index === -1 ? work : withLayers(work, layers.toSpliced(index, 1));
    });
  }

  /** From an example, the example alone. */
  async clear(): Promise<View> {
    if (this.#desk.shown === 'example')
      return this.#stepIn('example', 'cleared-example', emptyWork);
    for (const piece of PIECES) await this.#keepers[piece].reset();
    return this.#step('cleared', () => ({ own: emptyWork(), example: emptyWork(), shown: 'own' }));
  }

  async undo(): Promise<View> {
    await this.#keep(this.#history.undo(this.#desk));
    return this.#view('undone');
  }

  functions(side: Side, path: string): FunctionSummary[] {
    return this.#run(side)?.summary.modules.find((module) => module.path === path)?.functions ?? [];
  }

  escapes(side: Side, filter: EscapeFilter, start: number): Page<Escape> {
    return pageOf(this.#run(side)?.escapes ?? [], start, matcher(filter, this.#work.notes));
  }

  tally(side: Side, filter: EscapeFilter = {}): Tally {
    const { notes } = this.#work;
    return tallyOf(this.#run(side)?.escapes.filter(matcher(filter, notes)) ?? [], notes);
  }

  listed(name: ListName, start: number, stringOnly: boolean): Page<Found> {
    const list = new Map(this.#analysis.judgement?.lists).get(name) ?? [];
    return pageOf(list, start, ({ after }) => isFolded(after) === stringOnly);
  }

  export(kind: ExportKind, language: Language): ExportFile {
    const phrasebooks = this.#phrasebooks;
    return EXPORTS[kind]({ ...this.#analysis, work: this.#work, phrasebooks, language });
  }

  get #work(): Work {
    return this.#desk[this.#desk.shown];
  }

  #run(side: Side): AnalyzedRun | undefined {
    return this.#analysis.runs.find((run) => run.side === side);
  }

  async #read({ name, files }: Picked): Promise<NamedRun> {
    return { name, run: await readRun(files.map(inputOf), this.#onProgress) };
  }

  async #readAll(picked: Partial<Record<Side, Picked>>, flags: Partial<NamedRun>): Promise<Runs> {
    const runs: Runs = {};
    for (const side of SIDES) {
      if (picked[side]) runs[side] = { ...(await this.#read(picked[side])), ...flags };
    }
    return runs;
  }

  #addLayer(layer: Layer): Promise<View> {
    const isThere = this.#desk.own.notes.layers.some((other) => isSame(other, layer));
    return this.#stepIn('own', isThere ? 'has-layer' : 'added-layer', (work) =>
      isThere ? work : withLayers(work, [...work.notes.layers, layer]),
    );
  }

  /** Changes one piece of work, and shows it. */
  #stepIn(piece: Piece, done: string, change: (work: Work) => Work): Promise<View> {
    return this.#step(done, (desk) => ({ ...desk, [piece]: change(desk[piece]), shown: piece }));
  }

  /** A change that Undo takes back. One that changes nothing is no step, so a repeat is harmless. */
  async #step(done: string, change: (desk: Desk) => Desk): Promise<View> {
    // Another tab may have changed the work while a file was being read.
    await this.#keep(this.#desk);
    const from = this.#desk;
    const to = change(from);
    if (!isUnchanged(from, to)) {
      this.#history.record(from, to);
      await this.#keep(to);
    }
    return this.#view(done);
  }

  async #keep(desk: Desk): Promise<void> {
    const kept = { ...desk };
    for (const piece of PIECES) kept[piece] = await this.#keepers[piece].sync(desk[piece]);
    if (runsIn(kept.example.runs).length === 0) kept.shown = 'own';
    this.#desk = kept;
    // What another tab loaded, removed or cleared can be undone here too.
    for (const piece of PIECES) {
      if (!this.#analyzed || kept[piece].runs === desk[piece].runs) continue;
      if (piece === 'own' || desk.shown === piece) {
        this.#history.record({ ...kept, [piece]: desk[piece], shown: desk.shown }, kept);
      }
    }
  }

  #view(done?: string): View {
    const { runs, notes } = this.#work;
    const isNew = runs !== this.#analyzed;
    if (isNew) this.#analysis = analyze(this.#work);
    this.#analyzed = runs;
    return {
      piece: this.#desk.shown,
      freeSide: this.#desk.own.runs.before ? 'after' : 'before',
      analysis: isNew ? viewOf(this.#analysis) : undefined,
      annotations: notes,
      storage: this.#keepers[this.#desk.shown].state,
      canUndo: this.#history.canUndo,
      done,
    };
  }
}
