// A note's Markdown is made from its finished page, so it holds whatever any component wrote there.
import type { Element, ElementContent, Root } from 'hast';
import { matches, selectAll } from 'hast-util-select';
import rehypeParse from 'rehype-parse';
import rehypeRemark from 'rehype-remark';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';

export interface Addresses {
  /** The page's full address. */
  page: string;
  /** The full address of each note's Markdown, by that of its page. */
  markdown: Map<string, string>;
}

/** The title with what stands under it, then the note. */
const NOTE = '.opening, .sl-markdown-content';

/** Controls, pictures and what a screen reader skips. A component adds to them with the attribute. */
const LEFT_OUT = [
  'button, input, select, textarea, progress, template, noscript, svg, summary.tv-button',
  '[role=img], [role=tablist], [aria-hidden=true], [hidden]:not([role=tabpanel])',
  '.sl-anchor-link, .figure-files, .flow-glance, .flow-lit, [data-markdown=omit]',
].join();

/** A demo or a tool, whose text means nothing without its controls. */
const INTERACTIVE = ':is([role=group], fieldset, form):has(input, select, textarea)';

function text(value: string): ElementContent {
  return { type: 'text', value };
}

function element(
  tagName: string,
  children: ElementContent[],
  properties: Element['properties'] = {},
): Element {
  return { type: 'element', tagName, properties, children };
}

function textOf(node: ElementContent): string {
  if (node.type === 'element') return node.children.map(textOf).join('');
  return node.type === 'text' ? node.value : '';
}

/** Expressive Code writes each line as a block, and the language where no converter looks. */
function codeBlock(pre: Element): Element {
  const lines = selectAll('.ec-line .code', pre).map((line) => textOf(line).replace(/\n$/, ''));
  const className = [`language-${String(pre.properties.dataLanguage)}`];
  return element('pre', [element('code', [text(lines.join('\n'))], { className })]);
}

/** An agent that follows a link to another note gets that note's Markdown. */
function addressOf(href: string, { page, markdown }: Addresses): string {
  const url = new URL(href, page);
  const file = markdown.get(url.origin + url.pathname);
  // Anchors are the page's.
  return file && !url.hash ? file : url.href;
}

const isLink = (node?: ElementContent): boolean => node?.type === 'element' && node.tagName === 'a';

/** Links in a row, which the page sets apart with styles alone. */
function separated(children: ElementContent[]): ElementContent[] {
  const parts = children.filter((child) => child.type !== 'text' || child.value.trim() !== '');
  if (parts.length < 2 || !parts.every(isLink)) return children;
  return parts.flatMap((link, index) => (index > 0 ? [text(' · '), link] : link));
}

/** Markdown has no use for the space that a template leaves inside a link. */
function trimmed(children: ElementContent[]): ElementContent[] {
  const last = children.at(-1);
  return last?.type === 'text' ? children.with(-1, text(last.value.trimEnd())) : children;
}

function simplified(node: ElementContent, addresses: Addresses, tryIt: string): ElementContent[] {
  if (node.type !== 'element') return node.type === 'text' ? [node] : [];
  if (matches(LEFT_OUT, node)) return [];
  if (matches('pre[data-language]', node)) return [codeBlock(node)];
  if (matches(INTERACTIVE, node)) {
    return [element('p', [element('a', [text(tryIt)], { href: addresses.page })])];
  }
  const children = node.children.flatMap((child) => simplified(child, addresses, tryIt));
  // A link on every number and term would bury the sentence. Each figure links its data.
  if (matches('a[data-card], a[href^="#"]', node)) return children;
  if (!isLink(node)) return [{ ...node, children: separated(children) }];
  const href = addressOf(String(node.properties.href ?? ''), addresses);
  return [element('a', trimmed(children), { href })];
}

const parser = unified().use(rehypeParse);
const writer = unified()
  .use(rehypeRemark)
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, { bullet: '-' });

/** `tryIt` is the text of the link that stands for a demo or a tool. */
export function toMarkdown(html: string, addresses: Addresses, tryIt: string): string {
  // The sidebar before it is most of a short page.
  const parts = selectAll(NOTE, parser.parse(html.slice(html.indexOf('<main'))));
  if (parts.length < 2) throw new Error(`${addresses.page} has no title or no text to convert.`);
  const children = parts.flatMap((part) => simplified(part, addresses, tryIt));
  const document = writer.runSync({ type: 'root', children } satisfies Root);
  // The label above the title belongs to the site's navigation.
  const title = document.children.findIndex(({ type }) => type === 'heading');
  return writer.stringify({ ...document, children: document.children.slice(title) });
}
