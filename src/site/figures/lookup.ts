import { resolveFigure, type Figure } from '../../figures/figure.ts';
import { FOR_PROGRAMS } from '../../text/csv.ts';
import { CONVENTIONS, type Language } from '../../text/language.ts';
import { findFigure } from '../../project/shown.ts';
import { withBase } from '../addresses.ts';
import { getProject, known } from '../project.ts';

/** A dataset's two lists of figures. */
const FIGURE_LISTS = ['charts', 'tables'] as const;
export type FigureList = (typeof FIGURE_LISTS)[number];

/** `view.json` is what "Explore" draws. Unlike the others, it may change with any release. */
export type Format = 'json' | 'csv' | 'sheet.csv' | 'svg' | 'vl.json' | 'view.json';

export function getFigure(list: FigureList, id: string): Figure {
  const project = getProject();
  const spec = findFigure(project, list === 'charts' ? 'chart' : 'table', id);
  if (!spec) throw new Error(`There is no "${id}" among the ${list}. Run "npm run check".`);
  return resolveFigure(id, spec, project.facts);
}

export function figuresOf(dataset: string): { list: FigureList; figure: Figure }[] {
  return FIGURE_LISTS.flatMap((list) =>
    Object.keys(known(getProject().datasets, dataset, 'dataset')[list]).map((key) => ({
      list,
      figure: getFigure(list, `${dataset}.${key}`),
    })),
  );
}

/** Its id in a note, and on its dataset's page. */
export function figureAnchor(list: FigureList, id: string): string {
  return `${list}-${id}`;
}

export function figureUrl(
  language: Language,
  list: FigureList,
  id: string,
  format: Format,
): string {
  return withBase(`${language}/${list}/${id}.${format}`);
}

/** The CSV that a spreadsheet set to this language reads right. */
function spreadsheetFormat(language: Language): Format {
  const { cellSeparator, point } = CONVENTIONS[language];
  const same = cellSeparator === FOR_PROGRAMS.cellSeparator && point === FOR_PROGRAMS.point;
  return same ? 'csv' : 'sheet.csv';
}

/** Every file that is published for a figure. */
export function formatsOf(language: Language, list: FigureList): Format[] {
  const drawn: Format[] = list === 'charts' ? ['svg', 'vl.json', 'view.json'] : [];
  return [...new Set<Format>(['json', 'csv', spreadsheetFormat(language), ...drawn])];
}

/** The files that a figure links to, and the name that each is saved under. */
export function downloadsOf(
  language: Language,
  list: FigureList,
  id: string,
): { name: string; href: string; file: string }[] {
  const formats: Record<string, Format> = {
    JSON: 'json',
    CSV: spreadsheetFormat(language),
    ...(list === 'charts' && { SVG: 'svg', 'Vega-Lite': 'vl.json' }),
  };
  return Object.entries(formats).map(([name, format]) => ({
    name,
    href: figureUrl(language, list, id, format),
    file: `${id}.${format.replace('sheet.', '')}`,
  }));
}
