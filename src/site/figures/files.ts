import type { Figure } from '../../figures/figure.ts';
import { csvOf, recordsOf } from '../../figures/records.ts';
import { fileSpec } from '../../figures/spec.ts';
import { fileSvg } from '../../figures/svg.ts';
import { CONVENTIONS, LOCALES, type Language } from '../../text/language.ts';
import { plainText } from '../../notes/inline.ts';
import { absoluteUrl, datasetJsonUrl } from '../addresses.ts';
import { creditsOfFacts, creditsOfFigure, writeCredits } from '../credits.ts';
import { translator } from '../strings.ts';
import { lightColour } from '../styles/light-colour.ts';
import { chartIn, framingOf } from './drawing.ts';
import type { ExploreView } from './explore.ts';
import type { Format } from './lookup.ts';
import { paletteOf } from './palette.ts';

function respond(body: string, type: string): Response {
  return new Response(body, { headers: { 'Content-Type': `${type}; charset=utf-8` } });
}

function readableJson(value: unknown): Response {
  return respond(`${JSON.stringify(value, null, 2)}\n`, 'application/json');
}

/** The content of one of a figure's files. */
export async function figureFile(
  figure: Figure,
  language: Language,
  format: Format,
): Promise<Response> {
  const { id } = figure;
  const records = recordsOf(figure, language, (fact) =>
    plainText(writeCredits(creditsOfFacts([fact]), language)),
  );
  if (format === 'csv' || format === 'sheet.csv') {
    const dialect = format === 'csv' ? undefined : CONVENTIONS[language];
    return respond(csvOf(records, dialect), 'text/csv');
  }
  if (format === 'json') {
    return readableJson({
      version: 1,
      id,
      language,
      title: plainText(figure.title[language]),
      caption: plainText(figure.caption[language]),
      source: plainText(writeCredits(creditsOfFigure(figure), language)),
      dataset: absoluteUrl(datasetJsonUrl(figure.dataset)),
      cells: records,
    });
  }

  const chart = chartIn(language, figure);
  const framing = framingOf(figure, language);
  const palette = paletteOf(lightColour);
  if (format === 'vl.json') return readableJson(fileSpec(chart, framing, palette));
  if (format === 'svg') {
    return respond(await fileSvg(chart, framing, palette, LOCALES[language]), 'image/svg+xml');
  }
  const t = translator(language, 'figures');
  const exports = { png: t('explore.png'), svg: t('explore.svg') };
  return Response.json({ id, chart, framing, exports } satisfies ExploreView);
}
