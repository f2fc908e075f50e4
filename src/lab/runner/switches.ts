import type { FileResult, Job } from '../program.ts';

/** What instrumented code reads and writes as `__stryker__`, for one run. */
export class Switches {
  readonly mutantCoverage: FileResult['coverage'] = { static: {}, perTest: {} };
  currentTestId?: string;
  hitCount?: number;
  readonly hitLimit?: number;
  steps = 0;
  readonly #mutant: Job['mutant'];
  readonly #stepLimit: number;
  #active?: string;

  constructor(mutant: Job['mutant']) {
    this.#mutant = mutant;
    this.hitLimit = mutant?.hitLimit;
    this.#stepLimit = mutant?.stepLimit ?? Infinity;
    if (mutant?.isStatic) this.#active = mutant.id;
  }

  /** As in Stryker, only a mutant in code that runs on import is on before the tests start. */
  startTests(): void {
    this.#active = this.#mutant?.id;
    this.hitCount = 0;
  }

  /** Every switch reads this, so it sees an endless loop even if the mutant lies outside it. */
  get activeMutant(): string | undefined {
    if (++this.steps > this.#stepLimit) throw new Error('Step limit reached');
    return this.#active;
  }

  get overrun(): string | undefined {
    if ((this.hitCount ?? 0) > (this.hitLimit ?? Infinity)) return 'Hit limit reached';
    return this.steps > this.#stepLimit ? 'Step limit reached' : undefined;
  }
}
