import { costsOf, isBlank } from '../../workbench/costs.ts';
import { isSame } from '../../workbench/merge.ts';
import { emptyAnnotations } from '../../workbench/work.ts';
import type { Bench } from './bench.ts';
import { all } from './dom.ts';

/** Marks each element whose `data-when` holds now. The styles hide the others. */
export function showWhatApplies({ root, analysis, annotations, phrasebook }: Bench): void {
  const hasRun = analysis.runs.length > 0;
  const hasCosts =
    annotations.change !== '' || !costsOf(annotations, phrasebook.language).every(isBlank);
  const conditions: Record<string, boolean> = {
    run: hasRun,
    example: analysis.isExample,
    comparison: analysis.judgement !== undefined || hasCosts,
    layers: annotations.layers.length > 0,
    work: hasRun || !isSame(annotations, emptyAnnotations()),
  };
  for (const element of all(root, '[data-when]')) {
    element.toggleAttribute('data-applies', conditions[element.dataset.when ?? ''] === true);
  }
}
