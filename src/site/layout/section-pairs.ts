interface Heading {
  depth: number;
  slug: string;
}

/** Each run of headings that starts at a section's own. */
function sectionsOf(headings: Heading[]): string[][] {
  const sections: string[][] = [];
  for (const { depth, slug } of headings) {
    if (depth <= 2 || sections.length === 0) sections.push([]);
    sections.at(-1)?.push(slug);
  }
  return sections;
}

/**
 * From each heading's anchor to that of its translation, paired by their order. Where the two pages
 * are divided differently, it leads to the section around it, or else to the top.
 */
export function pairSections(own: Heading[], translated: Heading[]): Record<string, string> {
  const [ours, theirs] = [sectionsOf(own), sectionsOf(translated)];
  const pairs = ours.flatMap((slugs, section) => {
    const others = (ours.length === theirs.length && theirs[section]) || [];
    return slugs.map((slug, at) => [slug, others[others.length === slugs.length ? at : 0] ?? '']);
  });
  return Object.fromEntries(pairs);
}
