import { satteri } from '@astrojs/markdown-satteri';
import { defineConfig } from 'astro/config';
import { notePlugin } from './src/site/integration/mdx-plugin.ts';
import { rules } from './src/site/integration/rules.ts';
import { site } from './src/site/integration/site.ts';
import { siteMap } from './src/site/integration/sitemap.ts';
import { theme } from './src/site/integration/starlight.ts';
import { stop } from './src/site/integration/stop.ts';
import { markdownNotes } from './src/site/markdown/integration.ts';
import { readSettings } from './src/site/settings.ts';

const settings = await Promise.resolve(process.env)
  .then(readSettings)
  .catch((error) => stop(error.message));

export default defineConfig({
  site: settings.site,
  base: settings.base,
  srcDir: '.',
  cacheDir: '.cache/astro',
  // Astro's default drops the space at a line break, and with it the space between two words.
  compressHTML: true,
  // So that other pages are written while one waits for its charts.
  build: { concurrency: 128 },
  devToolbar: { enabled: false },
  markdown: { processor: satteri({ mdastPlugins: [notePlugin] }) },
  integrations: [
    site(),
    theme(settings.base),
    siteMap(settings.site, settings.base),
    markdownNotes(),
    rules(),
  ],
  vite: {
    cacheDir: '.cache/vite',
    // The one large chunk is vega-embed, which loads only on request.
    build: { chunkSizeWarningLimit: 1000 },
  },
});
