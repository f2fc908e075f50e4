// Points the link to the other language at the section being read, and remembers its use.
import { CHOSEN_LANGUAGE } from './chosen-language.ts';

const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** What a link led to, while it is on screen; else what last began in the screen's upper third. */
function partBeingRead(): Element | undefined {
  if (scrollY === 0) return undefined;
  const parts = [...document.querySelectorAll('.sl-markdown-content [id]:not(svg *)')]
    .filter((part) => part.checkVisibility?.() ?? true)
    .filter((part) => part.getClientRects().length > 0);
  const target = document.querySelector('.sl-markdown-content :target');
  if (target && topOf(target) >= 0 && topOf(target) < innerHeight) {
    // A former anchor stands just before the section that took its place.
    const follows = (part: Element): boolean =>
      Boolean(target.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING);
    return parts.find((part) => part === target || follows(part));
  }
  return parts.findLast((part) => topOf(part) < innerHeight / 3);
}

const link = document.querySelector<HTMLAnchorElement>('a[data-sections]');
if (link) {
  const pairs = new Map(Object.entries<string>(JSON.parse(link.dataset.sections ?? '{}')));
  const page = link.href;
  // Before the click too, for a link that is copied or opened in a new tab.
  for (const type of ['pointerdown', 'focus', 'click']) {
    link.addEventListener(type, () => {
      const id = partBeingRead()?.id ?? '';
      // Only headings are named in their language: steps, facts and figures keep their anchor.
      const anchor = pairs.get(id) ?? id;
      link.href = anchor ? `${page}#${anchor}` : page;
    });
  }
  link.addEventListener('click', () => {
    localStorage.setItem(CHOSEN_LANGUAGE, link.dataset.language ?? '');
  });
}
