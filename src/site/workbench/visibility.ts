import { isBlankAccount, isEmpty } from '../../workbench/work.ts';
import type { Bench } from './bench.ts';
import { all } from './dom.ts';

/** Marks each element whose `data-when` holds now. The styles hide the others. */
export function showWhatApplies({ root, analysis, annotations, piece }: Bench): void {
  const hasRun = analysis.runs.length > 0;
  const conditions: Record<string, boolean> = {
    run: hasRun,
    own: piece === 'own',
    example: piece === 'example',
    comparison: analysis.judgement !== undefined || !isBlankAccount(annotations),
    layers: annotations.layers.length > 0,
    work: hasRun || !isEmpty({ runs: {}, notes: annotations }),
  };
  for (const element of all(root, '[data-when]')) {
    element.toggleAttribute('data-applies', conditions[element.dataset.when ?? ''] === true);
  }
}
