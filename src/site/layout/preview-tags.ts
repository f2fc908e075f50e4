import type { Language } from '../../text/language.ts';
import { plainText } from '../../notes/inline.ts';
import { absoluteUrl, withBase } from '../addresses.ts';
import { getCatalog } from '../catalog.ts';
import { known } from '../project.ts';
import { readSettings } from '../settings.ts';

interface Tag {
  tag: 'meta';
  attrs: { property: string; content: string };
}

/** The tags that give a link the preview image of a note. */
export function previewTags(language: Language, id: string): Tag[] {
  if (!readSettings(process.env).previewImages) return [];
  const { title } = known(getCatalog(language).notes, id, 'note').frontmatter;
  return Object.entries({
    'og:image': absoluteUrl(withBase(`previews/${language}/${id}.jpg`)),
    'og:image:alt': plainText(title),
  }).map(([property, content]) => ({ tag: 'meta', attrs: { property, content } }));
}
