import { expect, test } from 'vitest';
import { both, DATASET, EN, linesAfter, problemsAfter } from './tiny-site.ts';

test('the message', () => {
  expect(linesAfter((site) => (site[EN] += 'Só &amp; 😀 65 bugs.'))).toEqual([
    `${EN}:12:13 bare-number: "65" is a number with no citation. Cite it, as in [65](fact:dataset.key). If it is no measurement, write [three causes](plain:) or [Java 17](name:).`,
  ]);
});

/** Each problem's number, and the text at the position reported. */
const found = (edit) =>
  problemsAfter(edit).map(
    (line) => /<(.*?)> bare-number: "(.*?)"/.exec(line)?.slice(1).join(' ') ?? line,
  );

test.each([
  ['## 7 ways', '7 7'],
  ['> quoted\n> 7 times', '7 7'],
  ['- a\n  - 7', '7 7'],
  ['| a |\n|-|\n| 7 |', '7 7'],
  ['th**ree**', 'th**ree** three'],
  ['two [escapes](term:escape)', 'two two'],
  ['[7 escapes](term:escape)', '7 7'],
  ['[7 links](https://example.org/1)', '7 7'],
  ['[a](https://example.org/7 "7 more")', '7 7'],
  ['![7 bars](chart.png)', '7 7'],
  ['a `113 escapes`', '113 113'],
  ['[](term:escape)7', '7 7'],
  [':::note[7 things]\nText\n:::', '7 7'],
  ['<Aside>\n  7 things\n</Aside>', '7 7'],
  ['a <b>7 things</b>', '7 7'],
  ['<Card id="c7" title="7 things" hidden />', '7 7'],
  ['a <Badge text={"7 things"} />', '7 7'],
  ['<Card {...{ title: 7 }} />', '7 7'],
  ['{ 7 }', '7 7'],
  ['a {/* a */ 7 /* b */}', '7 7'],
  ['export const n = 7 ;', '7 7'],
  ['spec 05 and F1', '05 05'],
])('%j holds a bare number', (text, where) => {
  expect(found((site) => (site[EN] += `\n${text}\n`))).toEqual([where]);
});

test.each([
  '1. First\n2. Second',
  '`exit 2` and `x <= 1`',
  '```js\nassert(113)\n```',
  'F1 in specs 03 and 04',
  '{/* 7 in a comment */}',
  "import Chart2 from './chart2.astro';",
  '<img src="a1.png" width="300" class="w-2" />',
  'two  \n`x` tests',
  'A note[^1]\n\n[^1]: Text.',
])('%j holds none', (text) => expect(found((site) => (site[EN] += `\n${text}\n`))).toEqual([]));

test('frontmatter, the glossary, strings and the labels in data are read too', () => {
  const numbers = found((site) => {
    site[EN] = site[EN].replace(
      'kind:',
      'description: >\n  Over\n  11 runs\nsidebar:\n  label: 12 runs\n  order: 3\ntemplate: doc2\nkind:',
    );
    site['content/glossary/escape.json'].definition.pt = 'São três casos';
    site['content/i18n/site/en.json'].open = 'Open {name} in 14 days';
    site[DATASET].caveats = [both('15. Once', '# None')];
  });
  expect(numbers).toEqual(['11 11', '12 12', 'três três', '14 14', '15. 15']);
});
