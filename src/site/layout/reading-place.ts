// A place in a page, told so that it can be found in the translation: the section, the block within
// it, and how far down that block the reader is.

const PREFIX = '#at=';
const BLOCKS = ':is(h1, h2, h3, h4, p, li, dt, dd, tr, pre, summary, [role=img], [id]):not(svg *)';
/** Headings are named in their language. Steps, facts, terms and figures keep their anchor. */
const HEADING = '[id]:has(+ .sl-anchor-link)';

type Place = [
  section: string | number,
  block: number,
  blocks: number,
  depth: number,
  open: number[],
];

const all = <T extends Element>(selector: string): T[] => [
  ...document.querySelectorAll<T>(`main ${selector}`),
];
const topOf = (element: Element): number => element.getBoundingClientRect().top;
const isShown = (element: Element): boolean =>
  element.getBoundingClientRect().height > 0 && (element.checkVisibility?.() ?? true);
const readingLine = (): number => innerHeight / 4;

/** The blocks from one that has an anchor up to the next. */
function sectionFrom(start: Element): Element[] {
  const blocks = all(BLOCKS);
  const from = blocks.indexOf(start);
  const to = blocks.findIndex(({ id }, at) => at > from && id);
  return blocks.slice(from, to < 0 ? undefined : to);
}

/** As the hash of an address. */
export function placeBeingRead(): string {
  const blocks = all(BLOCKS);
  const read = blocks.filter((one) => isShown(one) && topOf(one) <= readingLine());
  // Of blocks that stand side by side, the one that began last.
  const block = read.sort((a, b) => topOf(a) - topOf(b)).at(-1);
  const start = block && blocks.slice(0, blocks.indexOf(block) + 1).findLast(({ id }) => id);
  if (scrollY === 0 || !block || !start) return '';

  const [target] = all(`:target:not(${HEADING})`);
  if (target && topOf(target) >= 0 && topOf(target) <= readingLine()) return location.hash;

  const section = sectionFrom(start);
  const { top, height } = block.getBoundingClientRect();
  const place: Place = [
    start.matches(HEADING) ? all(HEADING).indexOf(start) : start.id,
    section.indexOf(block),
    section.length,
    Number(((readingLine() - top) / height).toFixed(2)),
    all<HTMLDetailsElement>('details').flatMap(({ open }, at) => (open ? at : [])),
  ];
  return PREFIX + encodeURIComponent(JSON.stringify(place));
}

function scrollToPlace([name, at, count, depth, open]: Place): void {
  all<HTMLDetailsElement>('details').forEach((fold, index) => (fold.open = open.includes(index)));
  const start = typeof name === 'number' ? all(HEADING)[name] : document.getElementById(name);
  const section = start ? sectionFrom(start) : [];
  // A translation may divide its section into more blocks, or fewer.
  const block = section.slice(0, Math.round((at * section.length) / count) + 1).findLast(isShown);
  if (!block) return;
  const { top, height } = block.getBoundingClientRect();
  scrollBy(0, top + depth * height - readingLine());
}

/** Does nothing for an ordinary anchor, or for a place that was cut short in copying. */
export function goToPlace(hash: string): void {
  if (!hash.startsWith(PREFIX)) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  try {
    const place: Place = JSON.parse(decodeURIComponent(hash.slice(PREFIX.length)));
    scrollToPlace(place);
    let landed = scrollY;
    // The site's font, or the lab's editors, may arrive later and move the text.
    const watcher = new ResizeObserver(() => {
      if (scrollY !== landed) return watcher.disconnect();
      scrollToPlace(place);
      landed = scrollY;
    });
    watcher.observe(document.querySelector('main') as Element);
    // From the reader's first move on, what changes is their own doing.
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => watcher.disconnect());
  } catch {
    // The page opens at its top.
  }
}
