// What the planter makes, and what passes between the page and the sandbox.
import type { MutantResult } from 'mutation-testing-report-schema/api';
import type { Place } from './problem.ts';

/** The libraries that a test may import. */
export const FRAMEWORKS = ['vitest', '@jest/globals'];

export interface CompiledFile {
  /** CommonJS. Until bugs are planted in it, each line stays where the reader wrote it. */
  code: string;
  /** The file of the project behind each specifier. */
  resolved: Record<string, string>;
  /** The files that its import declarations name, in order. */
  imports: string[];
  hasTopLevelAwait: boolean;
  /** It takes nothing from Vitest, so its tests follow Jest's rules. */
  isJest: boolean;
}

export type Program = Record<string, CompiledFile>;

export interface Mutant extends Omit<MutantResult, 'status'> {
  file: string;
  status?: MutantResult['status'];
}

/** One test file to run. */
export interface Job {
  file: string;
  /** The code with the bugs planted, each behind its switch, or the code as it was written. */
  version: 'plain' | 'planted';

  mutant?: { id: string; isStatic: boolean; hitLimit: number; stepLimit: number };
}

export interface Failure {
  message: string;
  diff?: string;
  place?: Place;
}

export interface TestResult {
  id: string;
  name: string;
  file: string;
  line?: number;
  state: 'pass' | 'fail' | 'skip';
  milliseconds: number;
  failure?: Failure;
}

/** How often the code of each mutant ran, by its id. */
type Hits = Record<string, number>;

export interface FileResult {
  tests: TestResult[];
  /** What went wrong outside any test, such as an error on import. */
  crash?: Failure;
  coverage: { static: Hits; perTest: Record<string, Hits> };
  /** How many switches the code passed: a measure of its work that no busy machine changes. */
  steps: number;
  /** Which limit of the job's mutant was passed. */
  overrun?: string;
}

export type RunnerMessage =
  | { type: 'ready' }
  | { type: 'test'; name: string; line?: number }
  | { type: 'done'; result: FileResult; isClean: boolean };
