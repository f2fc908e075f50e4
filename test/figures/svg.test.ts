import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { NARROW } from '../../src/figures/chart.ts';
import { chartOf } from '../../src/figures/describe.ts';
import { fileSvg, inlineSvg } from '../../src/figures/svg.ts';
import { count, figureOf, palette, strings } from './sample.ts';

const parse = (svg: string) => new DOMParser().parseFromString(svg, 'image/svg+xml');
const textsOf = (svg) => [...svg.querySelectorAll('text')].map((text) => text.textContent);
const chart = (rows, more = {}) => chartOf(figureOf(rows, more), strings('en'), {});
const inline = async (rows, more = {}) =>
  parse(await inlineSvg(chart(rows, more), { width: NARROW, palette }, 'x', 'narrow'));

test('only what escaped is striped, in its bar and in the legend', async () => {
  const columns = [{ tone: 'caught' }, { tone: 'escaped' }];
  const svg = await inline([{ cells: [count(1), count(2)] }], { columns });
  expect(svg.querySelectorAll('pattern#x [fill=orange]')).toHaveLength(1);
  expect(svg.querySelectorAll('[fill="url(#x)"][stroke=orange]')).toHaveLength(2);
  expect(svg.querySelectorAll('[fill=green][stroke=green]')).toHaveLength(2);
  expect((await inline([{ cells: [count(1)] }])).querySelector('pattern')).toBeNull();
});

test.each(['a<b & "<i>c</i>"', ' class="x" d="1.2345"', "']+datum.x+['\\", '$1 $& {total}'])(
  'the label %s stays text',
  async (text) => {
    const svg = await inline([{ label: `\`${text}\``, cells: [count(5)] }]);
    expect(textsOf(svg)).toContain(text.trim());
    expect(svg.querySelector('i')).toBeNull();
  },
);

test('a drawing for a page has no size of its own', async () => {
  const { documentElement: root } = await inline([{ cells: [count(5)] }]);
  expect(root.getAttribute('viewBox')).toMatch(/^0 0 284 \d+$/);
  expect(root.hasAttribute('width')).toBe(false);
});

test('a file carries its title, caption and credits', async () => {
  const framing = {
    title: 'A <finding>',
    caption: 'How',
    credits: ['Source', 'https://a.example/'],
  };
  const svg = parse(await fileSvg(chart([{ cells: [count(5)] }]), framing, palette, 'en'));
  expect(svg.documentElement.getAttribute('xmlns')).toBe('http://www.w3.org/2000/svg');
  expect(svg.querySelector('title').textContent).toBe('A <finding>');
  expect(textsOf(svg)).toEqual(
    expect.arrayContaining(['A <finding>', 'How', '5', 'Sourcehttps://a.example/']),
  );
});
