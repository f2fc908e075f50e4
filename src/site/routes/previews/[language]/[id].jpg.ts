import type { APIRoute, GetStaticPaths } from 'astro';
import { root } from 'astro:config/server';
import { generateOpenGraphImage } from 'astro-og-canvas';
import { fileURLToPath } from 'node:url';
import { LANGUAGES } from '../../../../text/language.ts';
import { plainText } from '../../../../notes/inline.ts';
import { getCatalog } from '../../../catalog.ts';
import { readSettings } from '../../../settings.ts';
import { lightColour } from '../../../styles/light-colour.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, root));

export const getStaticPaths: GetStaticPaths = () => {
  if (!readSettings(process.env).previewImages) return [];
  return LANGUAGES.flatMap((language) =>
    [...getCatalog(language).notes.values()].map(({ id, frontmatter }) => ({
      params: { language, id },
      props: { title: plainText(frontmatter.title) },
    })),
  );
};

function rgb(token: string): [number, number, number] {
  const colour = Number.parseInt(lightColour(token).slice(1), 16);
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

/** A note's title under the site's name, on the colours of the light theme. */
export const GET: APIRoute<{ title: string }> = async ({ props: { title } }) => {
  const image = await generateOpenGraphImage({
    title,
    format: 'JPEG',
    quality: 85,
    padding: 64,
    bgGradient: [rgb('--tv-paper')],
    border: { color: rgb('--tv-caught'), width: 16, side: 'block-end' },
    logo: { path: inProject('src/site/wordmark.png'), size: [360] },
    fonts: [inProject('src/site/fonts/literata-600-normal.woff2')],
    font: {
      title: {
        color: rgb('--tv-ink'),
        size: 62,
        lineHeight: 1.2,
        families: ['Literata SemiBold', 'Literata'],
      },
    },
    cacheDir: inProject('.cache/previews'),
  });
  return new Response(image, { headers: { 'content-type': 'image/jpeg' } });
};
