// Where an open card stands. On a phone it is a sheet at the foot of the screen, placed by CSS.

const GAP = 8;
/** The header, and a few lines of what leads up to the citation. */
const KEPT_ABOVE = 140;

export function place(box: HTMLElement, link: HTMLElement): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = box;
  const above = bottom + GAP + height > innerHeight && top > GAP + height;
  const furthest = document.documentElement.clientWidth - width - GAP;
  box.style.setProperty('--left', `${scrollX + Math.max(GAP, Math.min(left, furthest))}px`);
  box.style.setProperty('--top', `${scrollY + (above ? top - GAP - height : bottom + GAP)}px`);
}

/** Scrolls just enough to show the card, and the paragraph that it explains. */
export function reveal(box: HTMLElement, link: HTMLElement): void {
  if (getComputedStyle(box).position !== 'fixed') return box.scrollIntoView({ block: 'nearest' });
  const paragraph = link.closest('p, li, dd, tr, h1, h2, h3') ?? link;
  const covered = paragraph.getBoundingClientRect().bottom + GAP - box.getBoundingClientRect().top;
  const spare = link.getBoundingClientRect().top - KEPT_ABOVE;
  scrollBy(0, Math.max(0, Math.min(covered, spare)));
}
