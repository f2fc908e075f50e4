/**
 * Opens the card of a cited number or term. A citation is a link to its row on the dataset's page
 * or its entry in the glossary; the card is fetched from there, so a note carries none of its text.
 */
import { place, reveal } from './place.ts';

/** Milliseconds until a card says that it is loading, and until it gives up. */
const SLOW = 150;
const TOO_SLOW = 20_000;

const pages = new Map<string, Promise<Document>>();
const popover = document.querySelector<HTMLElement>('.tv-popover');
/** The citation in the page that the card stands beside. */
let citation: HTMLAnchorElement | undefined;
/** The one whose card is shown or on its way. It may be one inside the last card. */
let wanted: HTMLAnchorElement | undefined;

async function fetchPage(path: string): Promise<Document> {
  const response = await fetch(path, { signal: AbortSignal.timeout(TOO_SLOW) });
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/** A fact's card is its row without the cells. */
function cardOf(row: Element): Element {
  const card = Object.assign(document.createElement('div'), { className: 'tv-card' });
  for (const part of row.querySelectorAll(':scope > * > *')) card.append(part.cloneNode(true));
  return card;
}

async function fetchCard({ pathname, hash }: HTMLAnchorElement): Promise<Element | undefined> {
  const request = pages.get(pathname) ?? fetchPage(pathname);
  pages.set(pathname, request);
  const page = await request.catch(() => undefined);
  const entry = page?.getElementById(hash.slice(1))?.closest('.tv-card, tr');
  if (!entry) pages.delete(pathname);
  return entry?.matches('tr') ? cardOf(entry) : (entry ?? undefined);
}

function notice(box: HTMLElement, state: 'loading' | 'failed'): Element {
  return box.querySelector('template')?.content.querySelector(`[data-${state}]`) as Element;
}

function close(box: HTMLElement): void {
  if (box.contains(document.activeElement)) citation?.focus({ preventScroll: true });
  box.hidePopover();
  citation?.setAttribute('aria-expanded', 'false');
  citation = wanted = undefined;
}

async function open(box: HTMLElement, link: HTMLAnchorElement, beside: typeof link): Promise<void> {
  if (beside !== citation) close(box);
  citation = beside;
  wanted = link;
  beside.setAttribute('aria-expanded', 'true');
  let scrolledTo = scrollY;

  function show(content: Element): void {
    if (wanted !== link) return;
    const card = document.importNode(content, true);
    // The card's own page may be this one, and an id must stand once.
    card.querySelector('[id]')?.removeAttribute('id');
    // A reader who has scrolled on is left where they are.
    const stayed = scrollY === scrolledTo;
    box.firstElementChild?.replaceChildren(card);
    box.setAttribute('aria-label', link.textContent);
    box.showPopover();
    place(box, beside);
    box.focus({ preventScroll: true });
    if (!stayed) return;
    reveal(box, beside);
    scrolledTo = scrollY;
  }

  const slow = setTimeout(() => show(notice(box, 'loading')), SLOW);
  const card = await fetchCard(link);
  clearTimeout(slow);
  show(card ?? notice(box, 'failed'));
}

function onClick(box: HTMLElement, event: MouseEvent): void {
  const target = event.target as Element;
  const link = target.closest<HTMLAnchorElement>('a[data-card]');
  // The second click of a double click, wherever the first has moved the page.
  if (citation && event.detail > 1) event.preventDefault();
  else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    if (link === citation) close(box);
    // A citation inside a card opens in that card's place.
    else void open(box, link, citation && box.contains(link) ? citation : link);
  } else if (wanted && citation && target.matches('[data-retry]')) void open(box, wanted, citation);
  else if (!box.contains(target) || target.closest('a, button')) close(box);
}

function onKey(box: HTMLElement, event: KeyboardEvent): void {
  // The card is last in the document, so Tab past either end resumes from its citation.
  const stops = [...box.querySelectorAll('a, button')];
  const ends = event.shiftKey ? [box, stops[0]] : [stops.at(-1)];
  const leaving = event.key === 'Tab' && ends.includes(document.activeElement as HTMLElement);
  if (leaving && event.shiftKey) event.preventDefault();
  if (leaving || event.key === 'Escape') close(box);
}

// Where popovers are unknown, citations stay links.
if (popover?.popover) {
  for (const link of document.querySelectorAll('a[data-card]')) {
    link.setAttribute('aria-haspopup', 'dialog');
  }
  document.body.append(popover);
  popover.hidden = false;
  addEventListener('click', (event) => onClick(popover, event));
  addEventListener('keydown', (event) => onKey(popover, event));
  let width = innerWidth;
  addEventListener('resize', () => {
    // A phone's height changes as it scrolls, when the address bar slides away.
    if (citation && innerWidth !== width) {
      place(popover, citation);
      reveal(popover, citation);
    }
    width = innerWidth;
  });
}
