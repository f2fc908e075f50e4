import { escapeXml } from '../figures/xml.ts';
import type { PhrasingContent } from 'mdast';
import { findQuantity } from '../evidence/fact.ts';
import { formatQuantity } from '../evidence/format.ts';
import { splitPart, type FactId } from '../evidence/ids.ts';
import type { Language } from '../text/language.ts';
import { isExcuse, parseTarget, type Target } from '../notes/citation.ts';
import { parseInline } from '../notes/inline.ts';
import { citationUrl } from './addresses.ts';
import { counterpartsOf } from './cards/reruns.ts';
import { getProject, perProject } from './project.ts';
import { translator } from './strings.ts';

const TAGS: Partial<Record<string, string>> = { emphasis: 'em', strong: 'strong', delete: 's' };

// The same labels and titles stand on many pages.
const getRendered = perProject(() => new Map<string, string>());

/** Inline Markdown as HTML. Without `links`, it can stand inside a link. */
export function inlineHtml(text: string, language: Language, links: boolean): string {
  let previous = '';
  const render = (node: PhrasingContent): string => {
    const before = previous;
    if ('value' in node) previous = node.value;
    if (node.type === 'inlineCode') return `<code>${escapeXml(node.value)}</code>`;
    if (node.type === 'text') return escapeXml(curlQuotes(node.value, before));
    if (!('children' in node)) return ' ';
    const inner = node.children.map(render).join('');
    if (node.type === 'link') return linkHtml(node.url, inner, language, links);
    const tag = TAGS[node.type];
    return tag ? `<${tag}>${inner}</${tag}>` : inner;
  };
  const key = `${links} ${text}`;
  const html = getRendered(language).get(key) ?? parseInline(text).map(render).join('');
  getRendered(language).set(key, html);
  return html;
}

/**
 * A link or a citation around some HTML. Facts and terms open their cards.
 * `beside` holds the facts that the reader sees next to it, as in a table's row.
 */
export function linkHtml(
  url: string,
  html: string,
  language: Language,
  linked = true,
  beside: string[] = [],
): string {
  const target = parseTarget(url);
  // Text from a data file may hold any address; only these are safe to follow.
  if (!target && !/^(https?:|mailto:|#)/i.test(url)) return html;

  if (target?.scheme === 'claim') return html;
  if (target && isExcuse(target.scheme)) return `<span data-from="${target.scheme}">${html}</span>`;

  const origin = target && originOf(target);
  const from = origin ? ` data-from="${escapeXml(origin)}"` : '';
  const inner = target?.scheme === 'fact' ? markIfWithdrawn(target.id, html, language) : html;
  const other = target?.scheme === 'fact' ? otherCounts(target, language, beside) : '';
  if (!linked) return from ? `<span${from}>${inner}</span>${other}` : inner;

  const hasCard = target?.scheme === 'fact' || target?.scheme === 'term';
  const card = hasCard ? ` class="tv-${target.scheme}" data-card` : '';
  return `<a href="${escapeXml(citationUrl(language, url))}"${card}${from}>${inner}</a>${other}`;
}

/** Beside either value of a rerun that gave another result, the other one. */
function otherCounts({ id, part }: Target, language: Language, beside: string[]): string {
  const { facts } = getProject();
  const t = translator(language, 'cards');
  return counterpartsOf(id as FactId)
    .flatMap(({ role, reference, differs }) => {
      const samePart = part && findQuantity(facts, `${splitPart(reference).id}#${part}`);
      const quantity = differs && (samePart || findQuantity(facts, reference));
      if (!quantity) return [];
      const isShown = beside.includes(reference);
      if (isShown && role === 'rerun') return [];
      const value = formatQuantity(quantity, language);
      const text = escapeXml(t(`differs.${isShown ? 'beside' : role}`, { value }));
      return `<small class="tv-other-count" data-from="${escapeXml(reference)}"> (${text})</small>`;
    })
    .join('');
}

function markIfWithdrawn(id: string, html: string, language: Language): string {
  if (!getProject().facts.get(id as FactId)?.spec.withdrawn) return html;
  const word = escapeXml(translator(language, 'site')('withdrawn'));
  return `<s>${html}</s> <span class="tv-withdrawn">(${word})</span>`;
}

/** Where the numbers in a citation's text come from, if it may hold any. */
function originOf({ scheme, id }: Target): string | undefined {
  const origins: Record<string, string> = {
    fact: id,
    step: 'flow',
    guide: 'guide',
    source: `source:${id}`,
  };
  return origins[scheme];
}

/** As Astro does in the body of a note. `before` is the text that leads up to this one. */
function curlQuotes(text: string, before: string): string {
  return text.replace(/["']/g, (quote, at: number) => {
    const opens = /(^|[\s([])$/.test(at > 0 ? text.charAt(at - 1) : before.slice(-1));
    return (quote === '"' ? '”“' : '’‘').charAt(Number(opens));
  });
}
