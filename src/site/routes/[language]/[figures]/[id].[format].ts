// Every figure's files, as in /en/charts/test-net.outcome.csv.
import type { APIRoute, GetStaticPaths, InferGetStaticPropsType } from 'astro';
import { LANGUAGES } from '../../../../text/language.ts';
import { figureFile } from '../../../figures/files.ts';
import { figuresOf, formatsOf, getFigure } from '../../../figures/lookup.ts';
import { getProject } from '../../../project.ts';

export const getStaticPaths = (() =>
  [...getProject().datasets.keys()].flatMap(figuresOf).flatMap(({ list, figure: { id } }) =>
    LANGUAGES.flatMap((language) =>
      formatsOf(language, list).map((format) => ({
        params: { language, figures: list, id, format },
        props: { language, list, id, format },
      })),
    ),
  )) satisfies GetStaticPaths;

export const GET: APIRoute<InferGetStaticPropsType<typeof getStaticPaths>> = ({ props }) =>
  figureFile(getFigure(props.list, props.id), props.language, props.format);
