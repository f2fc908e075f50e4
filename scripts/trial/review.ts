import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inPracticeCopy, plantBugs, ROOT, run } from './workspace.ts';

export interface ReviewCounts {
  invented: number;
  /** The invented bugs that passed the weak suite, and so went to review. */
  planted: number;
  excluded: number;
  caught: number;
  controls: number;
  falseAlarms: number;
}

const KIT = [process.execPath, join(ROOT, 'content/recipes/blind-review.mjs')];

/** Rebuilds the packets and their key from the patches, then scores the stored replies. */
export function scoreReview(): ReviewCounts {
  return inPracticeCopy((project, beside) => {
    const result = plantBugs(project);
    const [escapes, key] = [join(beside, 'planted.json'), join(beside, 'key.json')];
    writeFileSync(escapes, JSON.stringify(result));

    run(project, [
      ...[...KIT, 'prepare', escapes],
      ...['--include', 'SPEC.md', '--include', 'parking', '--out', join(beside, 'packets')],
      ...['--key', key, '--controls', '8', '--seed', 'teste-verde'],
    ]);
    const scoring = [...KIT, 'score', key, join(ROOT, 'trial/replies'), '--json'];
    const score = JSON.parse(run(project, scoring, [0, 1])) as ReviewCounts;
    const { planted, excluded, caught, controls, falseAlarms } = score;
    return { invented: result.bugs.length, planted, excluded, caught, controls, falseAlarms };
  });
}
