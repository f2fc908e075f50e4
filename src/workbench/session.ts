import type { InputFile } from '../reports/input/file.ts';
import type { Found } from '../reports/pair.ts';
import type { Side } from '../reports/problem.ts';
import { readRun, type OnProgress } from '../reports/read.ts';
import type { FunctionSummary } from '../reports/summary.ts';
import type { Language } from '../text/language.ts';
import { analyze, type AnalyzedRun } from './analysis.ts';
import { matcher, pageOf, tallyOf } from './escapes.ts';
import type { Escape, EscapeFilter, Page, Tally } from './escapes.ts';
import { isExample, withExample, withoutExample, type ExampleFacts } from './example.ts';
import { EXPORTS, type ExportFile, type ExportKind } from './exports/index.ts';
import { History } from './history.ts';
import { layerInstead, readImport } from './imports.ts';
import type { ListName } from './judgement.ts';
import { Keeper, type Store } from './keeper.ts';
import { carryMarks } from './marks.ts';
import { isSame, merge } from './merge.ts';
import type { Phrasebook } from './phrasebook.ts';
import { viewOf, type View } from './view.ts';
import { emptyWork, runsIn, SIDES, swapSides } from './work.ts';
import type { Annotations, Layer, NamedRun, Runs, Work } from './work.ts';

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

/** One reader's work, and all that can be done to it. A call that throws changes nothing. */
export class Session {
  #work = emptyWork();
  #analysis = analyze(this.#work);
  #shown?: Runs;
  readonly #history = new History();
  readonly #keeper: Keeper;
  readonly #phrasebooks: Record<Language, Phrasebook>;
  readonly #onProgress: OnProgress;

  constructor(store: Store, phrasebooks: Record<Language, Phrasebook>, onProgress: OnProgress) {
    this.#keeper = new Keeper(store, this.#work);
    this.#phrasebooks = phrasebooks;
    this.#onProgress = onProgress;
  }

  /** Takes in what is stored: on opening, and when another tab has changed it. */
  async sync(): Promise<View> {
    await this.#keep(this.#work);
    return this.#view();
  }

  /** Applies the edit that leads from `base` to `edited`, and leaves all else as it is by now. */
  async annotate(base: Annotations, edited: Annotations): Promise<View> {
    await this.#keep({ ...this.#work, notes: merge(base, edited, this.#work.notes) });
    return this.#view();
  }

  async load(side: Side, picked: Picked): Promise<View> {
    let loaded: NamedRun;
    try {
      loaded = await this.#read(picked);
    } catch (error) {
      return this.#addLayer(await layerInstead(error, picked.files.map(inputOf)));
    }
    return this.#step(`loaded-${side}`, (work) => {
      const { runs, notes } = withoutExample(work);
      const current = [runs[side] ?? [], runsIn(runs)].flat().map(({ run }) => run);
      return {
        runs: { ...runs, [side]: loaded },
        notes: carryMarks(notes, loaded.run, [...current, ...this.#history.runs]),
      };
    });
  }

  remove(side: Side): Promise<View> {
    return this.#step('removed', (work) => {
      const { [side]: removed, ...runs } = work.runs;
      const isLastOfExample = removed?.example && runsIn(runs).length === 0;
      return isLastOfExample ? withoutExample(work) : { ...work, runs };
    });
  }

  swap(): Promise<View> {
    return this.#step('swapped', swapSides);
  }

  async loadExample(example: Record<Side, Picked>, facts: ExampleFacts): Promise<View> {
    const runs: Runs = {};
    for (const side of SIDES) runs[side] = { ...(await this.#read(example[side])), example: true };
    return this.#step('loaded-example', (work) =>
      isExample(work) && isSame(work.runs, runs) ? work : withExample(work, runs, facts),
    );
  }

  closeExample(): Promise<View> {
    return this.#step('closed-example', withoutExample);
  }

  /** Saved work takes the place of what is here. A layer is added to it. */
  async import(file: PickedFile): Promise<View> {
    const imported = await readImport(inputOf(file));
    if ('layer' in imported) return this.#addLayer(imported.layer);
    return this.#step('imported', () => imported.work);
  }

  removeLayer(layer: Layer): Promise<View> {
    return this.#step('removed-layer', (work) => {
      const index = work.notes.layers.findIndex((other) => isSame(other, layer));
      const layers = work.notes.layers.filter((_, at) => at !== index);
      return { ...work, notes: { ...work.notes, layers } };
    });
  }

  async clear(): Promise<View> {
    await this.#keeper.reset();
    return this.#step('cleared', emptyWork);
  }

  async undo(): Promise<View> {
    await this.#keep(this.#history.undo(this.#work));
    return this.#view('undone');
  }

  functions(side: Side, path: string): FunctionSummary[] {
    return this.#run(side)?.summary.modules.find((module) => module.path === path)?.functions ?? [];
  }

  escapes(side: Side, filter: EscapeFilter, start: number): Page<Escape> {
    return pageOf(this.#run(side)?.escapes ?? [], start, matcher(filter, this.#work.notes));
  }

  tally(side: Side): Tally {
    return tallyOf(this.#run(side)?.escapes ?? [], this.#work.notes);
  }

  listed(name: ListName, start: number): Page<Found> {
    return pageOf(new Map(this.#analysis.judgement?.lists).get(name) ?? [], start);
  }

  export(kind: ExportKind, language: Language): ExportFile {
    const phrasebooks = this.#phrasebooks;
    return EXPORTS[kind]({ ...this.#analysis, work: this.#work, phrasebooks, language });
  }

  #run(side: Side): AnalyzedRun | undefined {
    return this.#analysis.runs.find((run) => run.side === side);
  }

  async #read({ name, files }: Picked): Promise<NamedRun> {
    return { name, run: await readRun(files.map(inputOf), this.#onProgress) };
  }

  #addLayer(layer: Layer): Promise<View> {
    return this.#step('added-layer', (work) => ({
      ...work,
      notes: { ...work.notes, layers: [...work.notes.layers, layer] },
    }));
  }

  /** A change that Undo takes back. One that changes nothing is no step, so a repeat is harmless. */
  async #step(done: string, change: (work: Work) => Work): Promise<View> {
    // Another tab may have changed the work while a file was being read.
    await this.#keep(this.#work);
    const from = this.#work;
    const to = change(from);
    const sameRuns = SIDES.every((side) => from.runs[side] === to.runs[side]);
    if (!sameRuns || !isSame(from.notes, to.notes)) {
      this.#history.record(from, to);
      await this.#keep(to);
    }
    return this.#view(done);
  }

  async #keep(work: Work): Promise<void> {
    this.#work = await this.#keeper.sync(work);
    // What another tab loaded, removed or cleared can be undone here too.
    if (this.#shown && this.#work.runs !== work.runs) this.#history.record(work, this.#work);
  }

  #view(done?: string): View {
    const { runs, notes } = this.#work;
    const isNew = runs !== this.#shown;
    if (isNew) this.#analysis = analyze(this.#work);
    this.#shown = runs;
    return {
      analysis: isNew ? viewOf(this.#analysis) : undefined,
      annotations: notes,
      storage: this.#keeper.state,
      canUndo: this.#history.canUndo,
      done,
    };
  }
}
