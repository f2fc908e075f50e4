import type { Problem } from '../../reports/problem.ts';
import { perLanguage, type Localized } from '../../text/language.ts';
import { costsOf, isRefused } from '../costs.ts';
import { judgeLayer, remarksOn } from '../layers.ts';
import type { Phrasebook } from '../phrasebook.ts';
import { quotedCode, type Material } from './material.ts';

/** Its values go in code spans, since they are no facts of the dataset. */
function quotedWarning(warning: Problem<string>, { problem, number }: Phrasebook): string {
  const params = Object.entries(warning.params).map(([name, value]) => [
    name,
    typeof value === 'number' ? `\`${number(value)}\`` : quotedCode(value),
  ]);
  return problem({ ...warning, params: Object.fromEntries(params) as Record<string, string> });
}

/** What the dataset leaves out, then every warning that the page shows. */
export function caveatsOf({ runs, judgement, work, language, phrasebooks }: Material): Localized[] {
  const { notes } = work;
  const keys = [
    'caveat-single',
    runs.some(({ summary }) => !summary.usable) && 'caveat-left-out',
    costsOf(notes, language).some(isRefused) && 'caveat-cost-refused',
    notes.layers.flatMap((layer) => remarksOn(judgeLayer(layer))).length > 0 &&
      'caveat-layer-incomplete',
    runs.some(({ summary }) => summary.total.other > 0) && 'caveat-other',
    !judgement && runs.some(({ isMeasured }) => !isMeasured) && 'not-measured',
    judgement?.codeChanged && 'changed-unseen',
    judgement?.verdict === 'not-comparable' && judgement.headline,
  ].filter((key) => typeof key === 'string');
  const warnings = judgement?.warnings ?? runs.flatMap(({ summary }) => summary.warnings);
  const { withMutant: count = 0, total = 0 } = judgement?.changedLines ?? {};
  const lines = total > 0 ? [{ code: 'lines-with-mutant', params: { count, total } }] : [];
  return [...keys.map((code) => ({ code, params: {} })), ...lines, ...warnings].map((caveat) =>
    perLanguage((each) => quotedWarning(caveat, phrasebooks[each])),
  );
}
