import type { JsonObject } from '../reports/input/json.ts';
import { WorkbenchError } from './error.ts';
import { isSame, merge } from './merge.ts';
import { HEADER, toPieces, toWork, type Pieces } from './saved.ts';
import { emptyWork, PIECES, type Annotations, type Piece, type Work } from './work.ts';

/** The browser's storage, which every tab shares. */
export interface Store {
  /** Reads those of `keys` that it has and writes what `change` returns, with no write between. */
  update(keys: string[], change: (stored: JsonObject) => JsonObject): Promise<void>;
  clear(): Promise<void>;
}

/** Each is the key of its message. */
export type StorageState = 'kept' | 'storage-full' | 'storage-blocked' | 'storage-unreadable';

const NEVER_READ = Symbol();

/** Each piece of work has keys of its own. The header is shared. */
function keyOf(piece: Piece, field: string): string {
  return piece === 'own' || field in HEADER ? field : `${piece}.${field}`;
}

function underKeys(piece: Piece, fields: object): JsonObject {
  const entries = Object.entries(fields) as [string, unknown][];
  return Object.fromEntries(entries.map(([field, value]) => [keyOf(piece, field), value]));
}

/**
 * Converts what version 1 stored, in one transaction, and returns it. If that fails the store stays
 * as it was, and a `Keeper` will not write over it.
 */
export async function upgradeStore(store: Store): Promise<Pieces> {
  let pieces: Pieces = {};
  let version: unknown;
  try {
    // First on its own, since the runs may be large.
    await store.update(['version'], (stored) => {
      version = stored.version;
      return {};
    });
    if (version !== 1) return pieces;
    await store.update(['version', 'runs', 'notes', 'aside'], (stored) => {
      if (stored.version !== 1) return {};
      pieces = toPieces({ ...emptyWork(), ...stored }, '');
      const converted = PIECES.map((piece) => underKeys(piece, pieces[piece] ?? {}));
      return Object.assign({ ...HEADER, aside: undefined }, ...converted) as JsonObject;
    });
  } catch {
    // The keepers meet the same failure, and report it.
  }
  return pieces;
}

/** Keeps one piece of work in a store, and turns the store's failures into a state. */
export class Keeper {
  state: StorageState = 'kept';
  readonly #store: Store;
  readonly #piece: Piece;
  /** The work as this tab and the store last agreed on it. */
  #agreed: Work;
  /** Changes with the stored runs, so that a tab need not read them to know. */
  #stamp: unknown = NEVER_READ;

  constructor(store: Store, piece: Piece, initial: Work) {
    this.#piece = piece;
    this.#store = store;
    this.#agreed = initial;
  }

  /** Stores this tab's changes, and returns its work with those of the other tabs. */
  async sync(work: Work): Promise<Work> {
    // It may be a later release's, so it is not written over.
    if (this.state === 'storage-unreadable') return work;
    this.state = 'kept';
    // Apart, so that a run too large to store does not take the annotations with it.
    const { notes, stamp } = await this.#syncAnnotations(work.notes);
    if (this.state !== 'kept') return work;
    const { runs, retired } = await this.#syncRuns(work, stamp);
    return { runs, notes, retired };
  }

  /** Lets go of stored work that could not be read. */
  async reset(): Promise<void> {
    if (this.state !== 'storage-unreadable') return;
    this.#agreed = emptyWork();
    await this.#store.clear();
    this.state = 'kept';
  }

  async #syncAnnotations(mine: Annotations): Promise<{ notes: Annotations; stamp: unknown }> {
    let notes = mine;
    const json = await this.#update(['notes', 'stamp'], (stored) => {
      notes = merge(this.#agreed.notes, mine, stored.notes);
      return isSame(notes, stored.notes) ? undefined : { notes };
    });
    if (json) this.#agreed = { ...this.#agreed, notes };
    return { notes, stamp: json?.stamp };
  }

  async #syncRuns(work: Work, storedStamp: unknown): Promise<Work> {
    const isEdited = work.runs !== this.#agreed.runs;
    if (!isEdited && storedStamp === this.#stamp) return work;
    let latest = work;
    const json = await this.#update(isEdited ? [] : ['runs', 'retired', 'stamp'], (stored) => {
      if (isEdited) return { runs: work.runs, retired: work.retired, stamp: Math.random() };
      latest = stored;
    });
    if (json) {
      this.#agreed = { ...this.#agreed, runs: latest.runs };
      this.#stamp = json.stamp;
    }
    return latest;
  }

  /** Returns what was read and written, or nothing if that failed. */
  async #update(
    keys: string[],
    change: (stored: Work) => JsonObject | undefined,
  ): Promise<JsonObject | undefined> {
    let result: JsonObject | undefined;
    try {
      const fields = [...Object.keys(HEADER), ...keys];
      const keyFor = (field: string): string => keyOf(this.#piece, field);
      await this.#store.update(fields.map(keyFor), (stored) => {
        const found = fields.filter((field) => stored[keyFor(field)] !== undefined);
        const json = Object.fromEntries(found.map((field) => [field, stored[keyFor(field)]]));
        const written = change(toWork({ ...HEADER, ...emptyWork(), ...json }, ''));
        result = { ...json, ...written };
        return written ? underKeys(this.#piece, { ...HEADER, ...written }) : {};
      });
      return result;
    } catch (error) {
      const isFull = (error as Error | null)?.name === 'QuotaExceededError';
      if (error instanceof WorkbenchError) this.state = 'storage-unreadable';
      else this.state = isFull ? 'storage-full' : 'storage-blocked';
      return undefined;
    }
  }
}
