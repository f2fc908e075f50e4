import type { ProjectName } from '../../lab/drafts.ts';
import { Engine } from '../../lab/engine.ts';
import type { Judgement, Runs } from '../../lab/judge.ts';
import { problemsOf, type Problem } from '../../lab/problem.ts';
import type { Mutant, TestResult } from '../../lab/program.ts';
import { isTestFile, type Files } from '../../lab/project.ts';
import { filesOf, mutantsIn, type Report } from '../../lab/report.ts';
import type { Setup } from './setup.ts';
import { DraftStore, loadRuns, saveRuns } from './store.ts';

const OWN_FILES: Files = { 'module.ts': '', 'module.test.ts': '' };

export interface Result extends Runs, Judgement {}

interface Activity {
  kind: 'testing' | 'planting';
  stop: AbortController;
  /** Once they are planted, by id. */
  mutants?: Map<string, Mutant>;
}

function differ(a: Files, b: Files, only: (path: string) => boolean = () => true): boolean {
  return Object.keys({ ...a, ...b }).some((path) => only(path) && a[path] !== b[path]);
}

/** What the reader has open and what is known about it. It calls `onChange` after each change. */
export class Session {
  project: ProjectName;
  activity?: Activity;
  /** The last green run of the tests, and the last reasons for having no result. */
  tests?: TestResult[];
  problems: Problem[] = [];
  wasStopped = false;
  readonly #results: Partial<Record<ProjectName, Result>> = {};
  readonly #beforeReset: Partial<Record<ProjectName, { draft: Files; result?: Result }>> = {};
  readonly #originals: Record<ProjectName, Files>;
  readonly #engine: Engine;
  readonly #store: DraftStore;
  readonly #onChange: () => void;

  constructor({ urls, sample }: Setup, onChange: () => void) {
    this.#originals = { sample: sample.files, own: OWN_FILES };
    this.#engine = new Engine(urls);
    this.#store = new DraftStore(() => this.#filesChanged());
    this.#onChange = onChange;
    this.project = this.#store.drafts.open;
  }

  get files(): Files {
    return { ...this.#originals[this.project], ...this.#store.drafts[this.project] };
  }

  /** Nothing while there is a problem or a new run is under way: no score stands beside either. */
  get result(): Result | undefined {
    const isWithheld = this.problems.length > 0 || this.activity?.kind === 'planting';
    return isWithheld ? undefined : this.#results[this.project];
  }

  get isStale(): boolean {
    return this.result !== undefined && differ(filesOf(this.result.latest), this.files);
  }

  get isEdited(): boolean {
    return differ(this.#originals[this.project], this.files);
  }

  get hasRun(): boolean {
    return this.#results[this.project] !== undefined;
  }

  get canUndo(): boolean {
    return this.#beforeReset[this.project] !== undefined;
  }

  get isSaved(): boolean {
    return this.#store.isSaved;
  }

  async open(project: ProjectName): Promise<void> {
    this.stop();
    this.project = project;
    if (project !== this.#store.drafts.open) this.#store.change((all) => (all.open = project));
    await Promise.all([this.#startAfresh(), this.#restore(project)]);
  }

  edit(changed: Files): void {
    const { project } = this;
    this.#store.change((drafts) => {
      const entries = Object.entries({ ...drafts[project], ...changed });
      const edited = entries.filter(([path, text]) => text !== this.#originals[project][path]);
      drafts[project] = Object.fromEntries(edited);
    });
    this.#filesChanged();
  }

  reset(): Promise<void> {
    return this.#replace({ draft: {} });
  }

  /** What was typed since the reset takes the place of what comes back, so neither is lost. */
  undo(): Promise<void> {
    return this.#replace(this.#beforeReset[this.project] ?? { draft: {} });
  }

  stop(): void {
    this.wasStopped = this.activity?.kind === 'planting';
    this.activity?.stop.abort();
    this.activity = undefined;
    this.#onChange();
  }

  test(): Promise<void> {
    return this.#perform('testing', async (files, { stop }) => {
      this.#noteGreen(files, await this.#engine.test(files, stop.signal));
    });
  }

  plant(): Promise<void> {
    return this.#perform('planting', async (files, activity) => {
      const note = (mutants: Mutant[]): void => {
        for (const mutant of mutants) (activity.mutants ??= new Map()).set(mutant.id, mutant);
        this.#onChange();
      };
      const { signal } = activity.stop;
      const latest = await this.#engine.measure(
        files,
        {
          onGreen: (tests) => this.#noteGreen(files, tests),
          onPlanted: (report) => note(mutantsIn(report)),
          onTried: (mutant) => note([mutant]),
        },
        signal,
      );
      const runs = { first: this.#firstRunOf(files), latest };
      const judgement = await this.#engine.judge(runs);
      signal.throwIfAborted();
      this.#keep({ ...runs, ...judgement });
    });
  }

  /** A verdict compares two suites on the same code, so an edit to the code starts it over. */
  #firstRunOf(files: Files): Report | undefined {
    const earlier = this.#results[this.project];
    const first = earlier?.first ?? (earlier?.score && earlier.latest);
    return first && !differ(filesOf(first), files, (path) => !isTestFile(path)) ? first : undefined;
  }

  async #restore(project: ProjectName): Promise<void> {
    const runs = project in this.#results ? undefined : loadRuns(project);
    const judgement = runs && (await this.#engine.judge(runs).catch(() => undefined));
    if (!judgement || project in this.#results) return;
    this.#results[project] = { ...runs, ...judgement };
    this.#onChange();
  }

  #keep(result: Result | undefined): void {
    this.#results[this.project] = result;
    saveRuns(this.project, result && { first: result.first, latest: result.latest });
  }

  #noteGreen(files: Files, tests: TestResult[]): void {
    if (!differ(files, this.files)) this.tests = tests;
  }

  #filesChanged(): void {
    this.tests = undefined;
    this.#onChange();
  }

  #replace({ draft, result }: { draft: Files; result?: Result }): Promise<void> {
    const { project } = this;
    this.stop();
    const replaced = { draft: this.#store.drafts[project], result: this.#results[project] };
    this.#beforeReset[project] = this.isEdited || this.hasRun ? replaced : undefined;
    this.#store.change((drafts) => (drafts[project] = draft));
    this.#keep(result);
    return this.#startAfresh();
  }

  /** Only the untouched sample runs unasked: a draft may hold the loop that closed the last tab. */
  async #startAfresh(): Promise<void> {
    this.problems = [];
    this.wasStopped = false;
    this.#filesChanged();
    if (this.project === 'sample' && !this.isEdited) await this.test();
  }

  async #perform(
    kind: Activity['kind'],
    work: (files: Files, activity: Activity) => Promise<void>,
  ): Promise<void> {
    this.activity?.stop.abort();
    const activity = (this.activity = { kind, stop: new AbortController() });
    this.problems = [];
    this.tests = undefined;
    this.wasStopped = false;
    this.#onChange();
    try {
      await work(this.files, activity);
    } catch (error) {
      if (!activity.stop.signal.aborted) this.problems = problemsOf(error);
    }
    if (this.activity === activity) this.activity = undefined;
    this.#onChange();
  }
}
