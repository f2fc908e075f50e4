import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
import { defineCollection } from 'astro:content';
import { LOCALES } from './src/text/language.ts';
import { plainText } from './src/notes/inline.ts';

export const collections = {
  docs: defineCollection({
    loader: docsLoader(),
    // Starlight puts these in the tab and in link previews, where a citation cannot stand.
    schema: (context) =>
      docsSchema()(context).transform((data) => ({
        ...data,
        title: plainText(data.title),
        description: data.description && plainText(data.description),
      })),
  }),
  // Astro warns when this is empty. The strings themselves reach Starlight through a plugin.
  i18n: defineCollection({ loader: () => Object.values(LOCALES).map((id) => ({ id })) }),
};
