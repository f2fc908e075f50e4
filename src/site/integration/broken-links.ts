import { Parser } from 'htmlparser2';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

interface Page {
  ids: Set<string>;
  links: Set<string>;
}

type Site = Map<string, Page | undefined>;

const ORIGIN = 'http://site.invalid';

function readPage(file: string): Page {
  const page: Page = { ids: new Set(), links: new Set() };
  new Parser({
    onattribute(name, value) {
      if (name === 'id') page.ids.add(value);
      else if (name === 'href' || name === 'src') page.links.add(value);
    },
  }).end(readFileSync(file, 'utf8'));
  return page;
}

/** Each file of a built site by its address, with the anchors and links of those that are pages. */
function readSite(folder: string, base: string): Site {
  const site: Site = new Map();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const path = base + relative(folder, file).replaceAll(sep, '/');
    const page = path.endsWith('.html') ? readPage(file) : undefined;
    site.set(path.replace(/\/index\.html$/, '/'), page);
  }
  return site;
}

function whyBroken(site: Site, link: string, from: string): string | undefined {
  // Most links are those of the sidebar, which need no resolving.
  if (site.has(link)) return undefined;
  const url = URL.parse(link, ORIGIN + from);
  if (!url) return 'is not an address';
  if (url.origin !== ORIGIN) return undefined;
  const path = decode(url.pathname);
  if (!site.has(path)) return 'leads to no page or file';
  const ids = site.get(path)?.ids;
  if (url.hash && ids && !ids.has(decode(url.hash.slice(1)))) return 'leads to no such anchor';
  return undefined;
}

/** One line for each link of a built site that leads to no file or to no anchor. */
export function brokenLinks(folder: string, base: string): string[] {
  const site = readSite(folder, base);
  const lines = [...site].flatMap(([path, page]) =>
    [...(page?.links ?? [])].flatMap((link) => {
      const reason = whyBroken(site, link, path);
      return reason ? `${path}: "${link}" ${reason}` : [];
    }),
  );
  const anyLink = [...site.values()].some((page) => page?.links.size);
  return anyLink ? lines : [`${base}: no link was found, so nothing was checked`];
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
