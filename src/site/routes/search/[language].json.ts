import type { APIRoute, GetStaticPaths } from 'astro';
import { LANGUAGES, type Language } from '../../../text/language.ts';
import { getLexicon } from '../../search/site-lexicon.ts';

export const getStaticPaths = (() =>
  LANGUAGES.map((language) => ({ params: { language } }))) satisfies GetStaticPaths;

export const GET: APIRoute = ({ params }) => Response.json(getLexicon(params.language as Language));
