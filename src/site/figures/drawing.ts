// A figure's chart, as the page and its files show it.
import { NARROW, WIDE, type Chart } from '../../figures/chart.ts';
import { chartOf } from '../../figures/describe.ts';
import type { Figure } from '../../figures/figure.ts';
import type { Framing } from '../../figures/spec.ts';
import { inlineSvg } from '../../figures/svg.ts';
import { plainText } from '../../notes/inline.ts';
import { HOME } from '../../notes/note.ts';
import type { Language } from '../../text/language.ts';
import { absoluteUrl, datasetUrl, noteUrl } from '../addresses.ts';
import { creditsOfFigure, writeCredits } from '../credits.ts';
import { getProject, perProject } from '../project.ts';
import { SITE_NAME } from '../settings.ts';
import { translator } from '../strings.ts';
import { PAGE_PALETTE } from './palette.ts';
import { figureStrings } from './strings.ts';

export function chartIn(language: Language, figure: Figure): Chart {
  return chartOf(figure, figureStrings(language), getProject().units);
}

// A chart may stand on several pages.
const getDrawn = perProject(() => new Map<string, string>());

/** Both drawings of a chart for a page. CSS shows one. */
export async function pictureOf(figure: Figure, language: Language): Promise<string> {
  const drawn = getDrawn(language);
  let picture = drawn.get(figure.id);
  if (picture === undefined) {
    const chart = chartIn(language, figure);
    const drawings = Object.entries({ narrow: NARROW, wide: WIDE }).map(([name, width]) =>
      inlineSvg(chart, { width, palette: PAGE_PALETTE }, `${name}-${figure.id}`, name),
    );
    drawn.set(figure.id, (picture = (await Promise.all(drawings)).join('')));
  }
  return picture;
}

/** The note that shows a chart, or else its dataset's page. */
function pageOf({ id, dataset }: Figure, language: Language): string {
  const showing = [...getProject().notes[language].values()]
    .filter(({ citations }) =>
      citations.some((cited) => cited.scheme === 'chart' && cited.id === id),
    )
    .map((note) => note.id);
  const note =
    showing.find((one) => one === dataset) ?? showing.find((one) => one !== HOME) ?? showing[0];
  return note === undefined ? datasetUrl(language, dataset) : noteUrl(language, note);
}

export function framingOf(figure: Figure, language: Language): Framing {
  const t = translator(language, 'figures');
  const credits = creditsOfFigure(figure);
  // The author is named only on a picture that shows the study's figures.
  const author = credits
    .map((credit) => ('source' in credit ? getProject().sources.get(credit.source) : undefined))
    .find((source) => source?.kind === 'study')?.authors;
  const site = author ? t('retelling', { site: SITE_NAME, author }) : SITE_NAME;
  return {
    title: plainText(figure.title[language]),
    caption: plainText(figure.caption[language]),
    credits: [
      `${t('source')} ${plainText(writeCredits(credits, language))}`,
      `${site} ${absoluteUrl(pageOf(figure, language))}`,
    ],
  };
}
