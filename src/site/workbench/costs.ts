import type { Side } from '../../reports/problem.ts';
import { readingsOf } from '../../workbench/amounts.ts';
import { costsOf, isRefused, typeCost, type CostRow } from '../../workbench/costs.ts';
import { COSTS, SIDES, type Cost } from '../../workbench/work.ts';
import type { Bench, Section } from './bench.ts';
import { part, setValue } from './dom.ts';

/** What the change cost, and whether that bought anything. */
function priceOf({ analysis: { judgement }, phrasebook }: Bench, rows: CostRow[]): string {
  // The refused field may be the one that turns the conclusion.
  if (!judgement || judgement.verdict === 'not-comparable' || rows.some(isRefused)) return '';
  const differences = rows.flatMap(({ cost, difference }) =>
    difference ? { cost, difference } : [],
  );
  if (differences.length === 0) return '';
  const costs = differences.map(({ cost, difference }) =>
    phrasebook.t(`price-${cost}`, { difference: phrasebook.signed(difference) }),
  );
  // New code needs new tests, whatever they gain.
  const isWasted =
    !judgement.codeChanged &&
    judgement.verdict !== 'better' &&
    differences.every(({ difference }) => difference > 0);
  return phrasebook.t(isWasted ? 'price-wasted' : 'price', { costs: costs.join('; ') });
}

export const costsSection: Section = (bench) => {
  const { root, phrasebook } = bench;
  const { t, language } = phrasebook;
  const change = part<HTMLInputElement>(root, 'change');
  const field = (cost: Cost, side: Side): HTMLInputElement => part(root, `${cost}-${side}`);
  const samples = { decimal: 1.5, minutes: '2 min', whole: 31, grouped: 65_000, short: '65k' };

  function mistakeIn(row: CostRow): string {
    const side = row.before.refused ? 'before' : 'after';
    const { text } = row[side];
    const typedIn = bench.annotations.typedIn?.[side]?.[row.cost] ?? language;
    const readings = readingsOf(text, typedIn, row.cost);
    return readings ? t('two-readings', { text, ...readings }) : t(`refused-${row.cost}`, samples);
  }

  function draw(): void {
    const rows = costsOf(bench.annotations, language);
    setValue(change, bench.annotations.change);
    for (const row of rows) {
      for (const side of SIDES) {
        setValue(field(row.cost, side), row[side].text);
        field(row.cost, side).ariaInvalid = String(row[side].refused);
      }
      const cell = part(root, `${row.cost}-difference`);
      cell.textContent = row.difference === undefined ? '' : phrasebook.signed(row.difference);
    }
    const mistakes = rows.filter(isRefused).map(mistakeIn);
    part(root, 'cost-mistake').textContent = mistakes.join(' ');
    part(root, 'price').textContent = priceOf(bench, rows);
  }

  change.addEventListener('input', () => {
    bench.annotate((annotations) => (annotations.change = change.value));
  });
  for (const cost of COSTS) {
    for (const side of SIDES) {
      const input = field(cost, side);
      input.addEventListener('input', () => {
        bench.annotate((annotations) => typeCost(annotations, side, cost, input.value, language));
        draw();
      });
    }
  }
  return { drawAnalysis: draw, drawAnnotations: draw };
};
