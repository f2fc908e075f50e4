import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/language.ts';
import { builtPage, notesOf } from '../browser/harness/site.ts';

test.each(LANGUAGES)("each recipe's source is highlighted, in %s", (language) => {
  const sources = notesOf(language).flatMap(({ path }) => [
    ...builtPage(path).querySelectorAll('.recipe pre[data-language=js]'),
  ]);
  expect(sources.length).toBeGreaterThan(0);
  // Plain text has one colour. Keywords, strings and comments add three.
  for (const { innerHTML } of sources) {
    expect(new Set(innerHTML.match(/--0:#\w+/g)).size).toBeGreaterThan(3);
  }
});
