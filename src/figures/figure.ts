import { findQuantity, type Fact, type Facts, type Quantity } from '../evidence/fact.ts';
import { datasetOf, qualify, splitPart } from '../evidence/ids.ts';
import type { Localized } from '../text/language.ts';
import type { FigureSpec } from '../evidence/schema/figure.ts';

export interface FactCell {
  /** In full, as in `test-net.caught#k`. */
  reference: string;
  fact: Fact;
  quantity: Quantity;
}

export type Cell = FactCell | Localized | null;
type Row = Omit<FigureSpec['rows'][number], 'cells'> & { cells: Cell[] };

/** A chart or a table of a dataset, with its facts looked up and its rows grouped. */
export interface Figure extends Omit<FigureSpec, 'rows' | 'panels'> {
  /** `dataset.key`. */
  id: string;
  dataset: string;
  panels: { title: Localized | undefined; rows: Row[] }[];
}

export function isFact(cell: Cell): cell is FactCell {
  return cell !== null && 'fact' in cell;
}

export function factCells(figure: Figure): FactCell[] {
  return figure.panels.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.filter(isFact)));
}

export function resolveFigure(id: string, spec: FigureSpec, facts: Facts): Figure {
  const dataset = datasetOf(id);
  const resolve = (cell: string | Localized | null): Cell => {
    if (typeof cell !== 'string') return cell;
    const reference = qualify(cell, dataset);
    const fact = facts.get(splitPart(reference).id);
    const quantity = findQuantity(facts, reference);
    if (fact && quantity) return { reference, fact, quantity };
    throw new Error(
      `The figure ${id} shows "${reference}", which has no value. Run "npm run check".`,
    );
  };

  const { rows, panels: titles = {}, ...texts } = spec;
  const resolved = rows.map((row) => ({ ...row, cells: row.cells.map(resolve) }));
  const groups = Map.groupBy(resolved, (row) => row.panel ?? '');
  const panels = [...new Set(['', ...Object.keys(titles), ...groups.keys()])]
    .map((panel) => ({ title: titles[panel], rows: groups.get(panel) ?? [] }))
    .filter((panel) => panel.rows.length > 0);
  return { id, dataset, ...texts, panels };
}
