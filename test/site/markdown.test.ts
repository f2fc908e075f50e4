import { expect, test } from 'vitest';
import { toMarkdown } from '../../src/site/markdown/convert.ts';

const ROOT = 'https://example.org/docs/';
const addresses = {
  page: `${ROOT}en/here/`,
  markdown: new Map([[`${ROOT}en/guide/`, `${ROOT}en/guide.md`]]),
};

function converted(body: string) {
  const opening = '<div class="opening"><p>Group</p><h1>Title</h1></div>';
  const html = `<nav>Menu</nav><main>${opening}<div class="sl-markdown-content">${body}</div><footer>Next</footer></main>`;
  return toMarkdown(html, addresses, 'Try it');
}

const line = (code: string) => `<div class="ec-line"><div class="code">${code}</div></div>`;

test.each([
  ['a component that it has never met', '<x-new><b>Bold</b></x-new>', '**Bold**'],
  [
    'code, with its blank lines, indentation and fences',
    `<pre data-language="sh"><code>${line('<span>a</span> &lt;b') + line('\n') + line('<span>  ```</span>')}</code></pre>`,
    '````sh\na <b\n\n  ```\n````',
  ],
  [
    "a chart's table, without its picture",
    '<div role="img">0 50</div><details><summary class="tv-button">Table</summary><table><tr><th>A</th></tr><tr><td>1|2</td></tr></table></details>',
    '| A |\n| - |\n| 1\\|2 |',
  ],
  [
    'every tab',
    '<ul role="tablist"><li>Tab</li></ul><div role="tabpanel">One</div><div role="tabpanel" hidden>Two</div><p hidden>No</p>',
    'One\n\nTwo',
  ],
  ['a citation as its words', '<a href="/docs/en/data/#a" data-card>86%</a>', '86%'],
  [
    'links, in full and to Markdown where there is some',
    '<a href="/docs/en/guide/">A </a><a href="/docs/en/guide/#b">B</a><a href="/docs/c.zip">C</a>',
    `[A](${ROOT}en/guide.md) · [B](${ROOT}en/guide/#b) · [C](${ROOT}c.zip)`,
  ],
  ['a demo as a link', '<div role="group"><input>Red Green</div>', `[Try it](${ROOT}en/here/)`],
  ['nothing that asks to be left out', '<p>Yes</p><p data-markdown="omit">No</p>', 'Yes'],
])('holds %s', (_, html, markdown) => {
  expect(converted(html)).toBe(`# Title\n\n${markdown}\n`);
});

test('a page without a note is an error', () => {
  expect(() => toMarkdown('<main></main>', addresses, '')).toThrow('has no title or no text');
});
