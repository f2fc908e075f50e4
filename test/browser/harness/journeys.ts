// The reader's journeys, written once for any browser that can play a `Visitor`.
import assert from 'node:assert/strict';
import type { Language } from '../../../src/text/language.ts';
import { readJson } from './site.ts';

/** Each selector means its first visible match, and each step waits for it. */
export interface Visitor {
  click(selector: string): Promise<void>;
  /** Waits until the page's address ends this way. */
  arriveAt(ending: string): Promise<void>;
  see(selector: string): Promise<{ text: string; href: string; onScreen: boolean }>;
  /** Clicks a link, and gives the size of the file that the browser saves. */
  download(selector: string): Promise<number>;
}

/** What `see` runs in the page. */
export function describeElement(element: Element) {
  const { top, bottom } = element.getBoundingClientRect();
  const { href = '' } = element as HTMLAnchorElement;
  return { text: element.textContent, href, onScreen: bottom > 0 && top < innerHeight };
}

async function follow(visitor: Visitor, within: string, ending: string) {
  await visitor.click(`${within} a[href$="${ending}"]`);
  await visitor.arriveAt(ending);
}

type Journey = (visitor: Visitor, language: Language, scripts: boolean) => Promise<void>;

/** Each starts on the home page. */
export const JOURNEYS: Record<string, Journey> = {
  async 'a reader gets the short answer and traces a number to its data'(
    visitor,
    language,
    scripts,
  ) {
    await follow(visitor, 'main', `/${language}/short-answer/`);
    const number = '.sl-markdown-content a[href$="/datasets/test-net/#fact-caught"]';
    await visitor.click(number);
    if (scripts) await visitor.click('[role=dialog] a[href$="#fact-caught"]');
    await visitor.arriveAt('/datasets/test-net/#fact-caught');
    const card = await visitor.see(':target');
    assert.ok(card.onScreen);

    const { href } = await visitor.see('main a[download][href$="/data/test-net.json"]');
    const { k, n } = (await (await fetch(href)).json()).values.caught;
    assert.equal(k, readJson('data/datasets/test-net.json').facts.caught.k);
    assert.match(card.text, new RegExp(`^\\s*${k} \\w+ ${n}\\b`));
  },

  async "a reader follows the map to each step's evidence, and back"(visitor, language) {
    await follow(visitor, 'main', `/${language}/flow-map/`);
    const { steps } = readJson('data/flow.json');
    assert.ok(steps.length > 0);
    for (const { id, notes } of steps) {
      await follow(visitor, `#step-${id}`, `/${language}/${notes[0]}/`);
      await visitor.see('.byline .tv-evidence');
      await follow(visitor, 'footer', `/flow-map/#step-${id}`);
      assert.ok((await visitor.see(':target')).onScreen, `step ${id} is on screen`);
    }
  },

  async 'a reader takes the guide and its practice project to the workbench'(visitor, language) {
    await follow(visitor, 'main', `/${language}/guide/`);
    const { steps } = readJson('data/guide.json');
    assert.ok(steps.length > 0);
    for (const { id } of steps) await visitor.see(`#guide-${id}`);
    assert.ok((await visitor.download('main a[download][href$=".zip"]')) > 0);
    await follow(visitor, 'main', `/${language}/workbench/`);
    await visitor.see('h1');
  },
};
