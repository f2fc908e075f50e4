import demo from '../../../content/demos/weak-test.json' with { type: 'json' };
import type { Language } from '../../text/language.ts';
import { fill } from '../../text/fill.ts';
import { passes } from './run.ts';
import { allStates, type State } from './states.ts';

interface WeakTestRun {
  /** The bug is planted; the missing check is added. */
  state: State;
  /** Whether each check that ran passed. */
  results: boolean[];
  lesson: 'start' | 'escaped' | 'caught' | 'guarded';
}

export interface WeakTest {
  limit: number;
  code: Record<'opening' | 'correct' | 'planted' | 'closing', string>;
  /** The last one is the missing check. */
  checks: string[];
  runs: WeakTestRun[];
}

export function weakTest(language: Language): WeakTest {
  const source = demo[language];
  const line = (template: string): string => fill(template, () => demo.limit);
  const code = {
    opening: source.opening,
    correct: line(source.correct),
    planted: line(source.planted),
    closing: source.closing,
  };
  const checks = [...source.checks, source.missing].map(line);

  const runs = allStates(2).map((state): WeakTestRun => {
    const [planted, added] = state;
    const program = [code.opening, planted ? code.planted : code.correct, code.closing].join('\n');
    const results = (added ? checks : checks.slice(0, -1)).map((check) => passes(program, check));
    const green = results.every(Boolean);
    if (planted) return { state, results, lesson: green ? 'escaped' : 'caught' };
    if (!green) throw new Error('content/demos/weak-test.json: a check fails on the correct code.');
    return { state, results, lesson: added ? 'guarded' : 'start' };
  });
  return { limit: demo.limit, code, checks, runs };
}
