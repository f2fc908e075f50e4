// Carries the reader's place to the other language, and remembers which one was chosen.
import { CHOSEN_LANGUAGE } from './chosen-language.ts';
import { goToPlace, placeBeingRead } from './reading-place.ts';

const link = document.querySelector<HTMLAnchorElement>('a[data-language][hreflang]');
if (link) {
  // Before the click too, for a link that is copied or opened in a new tab.
  for (const type of ['pointerdown', 'focus', 'click']) {
    link.addEventListener(type, () => (link.href = link.pathname + placeBeingRead()));
  }
  link.addEventListener('click', () => {
    localStorage.setItem(CHOSEN_LANGUAGE, link.dataset.language ?? '');
  });
}
goToPlace(location.hash);
