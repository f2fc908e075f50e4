import starlight from '@astrojs/starlight';
import type { StarlightPlugin } from '@astrojs/starlight/types';
import type { AstroIntegration } from 'astro';
import { LANGUAGES, LOCALES } from '../../text/language.ts';
import { SITE_NAME } from '../settings.ts';
import { stringsOf } from '../strings.ts';

const layout = (name: string): string => `./src/site/layout/${name}.astro`;

/** The site's strings that start with `starlight.` replace Starlight's own. */
const stringOverrides: StarlightPlugin = {
  name: 'teste-verde:strings',
  hooks: {
    'config:setup': () => undefined,
    'i18n:setup': ({ injectTranslations }) => {
      for (const language of LANGUAGES) {
        injectTranslations({ [LOCALES[language]]: stringsOf(language, 'site.starlight') });
      }
    },
  },
};

/** Starlight, in the site's own clothes. */
export function theme(base: string): AstroIntegration {
  return starlight({
    title: SITE_NAME,
    defaultLocale: LANGUAGES[0],
    locales: Object.fromEntries(LANGUAGES.map((one) => [one, { label: one, lang: LOCALES[one] }])),
    disable404Route: true,
    head: [
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: `${base}apple-touch-icon.png` } },
      // Tells a theme that was chosen from the dark one that Starlight writes on every page.
      { tag: 'script', content: "document.documentElement.dataset.scripted = ''" },
    ],
    // The marks, so that 8.5 is not indexed as 85 alone. Of a fact, only its value and label.
    pagefind: { index: { includeCharacters: '.,', excludeSelectors: ['.tv-card-note'] } },
    // The middleware makes the sidebar from the notes' groups.
    sidebar: [],
    routeMiddleware: ['./src/site/layout/route-data.ts', './src/site/guide/contents.ts'],
    customCss: ['./src/site/styles/index.css'],
    components: {
      Header: layout('Header'),
      PageTitle: layout('PageTitle'),
      Footer: layout('Footer'),
      MobileMenuFooter: layout('Nothing'),
      MobileTableOfContents: layout('Nothing'),
    },
    plugins: [stringOverrides],
  });
}
