import sitemap from '@astrojs/sitemap';
import type { AstroIntegration } from 'astro';
import { LANGUAGES, LOCALES } from '../../text/language.ts';

/** Starlight's own sitemap takes the entry page for a second home page in the default language. */
export function siteMap(site: string, base: string): AstroIntegration {
  const entry = new URL(base, site).href;
  return sitemap({
    serialize({ url }) {
      const page = url.slice(entry.length).replace(/^[^/]+\//, '');
      const links = LANGUAGES.map((one) => ({ lang: LOCALES[one], url: `${entry}${one}/${page}` }));
      return { url, links: [...links, { lang: 'x-default', url: entry }] };
    },
  });
}
