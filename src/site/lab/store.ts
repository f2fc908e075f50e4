import { emptyDrafts, readDrafts, type Drafts, type ProjectName } from '../../lab/drafts.ts';
import type { Runs } from '../../lab/judge.ts';

const DRAFTS = 'teste-verde-lab';
const runsKey = (project: ProjectName): string => `${DRAFTS}-runs-${project}`;
/** Runs can be made again, so they must never take the room that drafts need. */
const MOST_RUN_CHARACTERS = 800_000;

/** The reader's drafts. Where the browser will not keep them, they last as long as the page. */
export class DraftStore {
  drafts = emptyDrafts();
  isSaved = true;

  constructor(onOtherTab: () => void) {
    this.#read();
    addEventListener('storage', ({ key }) => {
      if (key !== DRAFTS || !this.isSaved) return;
      this.#read();
      onOtherTab();
    });
  }

  /** Starts from what is stored, and never writes over what it cannot read. */
  change(edit: (drafts: Drafts) => void): void {
    if (this.isSaved) this.#read();
    edit(this.drafts);
    this.#attempt(() => {
      readDrafts(localStorage.getItem(DRAFTS));
      localStorage.setItem(DRAFTS, JSON.stringify(this.drafts));
    });
  }

  #read(): void {
    this.#attempt(() => (this.drafts = readDrafts(localStorage.getItem(DRAFTS))));
  }

  #attempt(work: () => void): void {
    try {
      work();
      this.isSaved = true;
    } catch {
      this.isSaved = false;
    }
  }
}

export function loadRuns(project: ProjectName): Runs | undefined {
  try {
    return JSON.parse(localStorage.getItem(runsKey(project)) ?? '') as Runs;
  } catch {
    return undefined;
  }
}

export function saveRuns(project: ProjectName, runs: Runs | undefined): void {
  try {
    localStorage.removeItem(runsKey(project));
    const text = runs && JSON.stringify(runs);
    if (text && text.length <= MOST_RUN_CHARACTERS) localStorage.setItem(runsKey(project), text);
  } catch {
    // They stay on the page, and the notice about drafts covers the rest.
  }
}
