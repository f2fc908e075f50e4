import type { Nodes, Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'satteri';
import type { Language } from '../text/language.ts';
import { parseTarget, type Citation, type Scheme } from './citation.ts';
import {
  plainPassage,
  readPassage,
  startOffset,
  within,
  type Locator,
  type Passage,
} from './passage.ts';

export interface Body {
  passages: Passage[];
  /** What props name: `<Chart id>`, `<Door note>`. */
  embeds: Citation[];
  /** The names of the components used. */
  components: Set<string>;
}

/** Props that no reader sees. Any other is checked as text. */
const TECHNICAL = /^(id|class|style|href|src|icon|syncKey|width|height|colspan|rowspan|lang)$/i;

/** Props that name something, on any component or on one. */
const NAMING = new Map<string, Scheme>([
  ['Chart.id', 'chart'],
  ['Table.id', 'table'],
  ['GuideStep.id', 'guide'],
  ['note', 'note'],
  ['dataset', 'dataset'],
  ['facts', 'fact'],
]);

const INLINE = /^(text|inlineCode|link|linkReference|emphasis|strong|delete|mdxJsxTextElement)$/;

/** Everything in a note's body that a reader sees, and everything that it names. */
export function readBody(root: Root, source: string, locate: Locator, language: Language): Body {
  const body: Body = { passages: [], embeds: [], components: new Set() };

  const addPlain = (text: string, node: Nodes, after = ''): void => {
    const whole = source.slice(startOffset(node), node.position?.end.offset);
    const skip = Math.max(0, whole.indexOf(after)) + after.length;
    const inside = within(locate, text, whole.slice(skip), startOffset(node) + skip);
    body.passages.push(plainPassage(text, inside, language));
  };

  const readElement = (node: MdxJsxFlowElement | MdxJsxTextElement): void => {
    body.components.add(node.name ?? '');
    for (const attribute of node.attributes) {
      const name = attribute.type === 'mdxJsxAttribute' ? attribute.name : '';
      const value = typeof attribute.value === 'string' ? attribute.value : attribute.value?.value;
      const scheme = NAMING.get(`${node.name}.${name}`) ?? NAMING.get(name);
      if (value === undefined || (!scheme && TECHNICAL.test(name))) continue;
      if (!scheme) {
        addPlain(value, node, name && `${name}=`);
        continue;
      }
      const place = locate(() => startOffset(node));
      for (const reference of value.trim().split(/\s+/)) {
        const [id = '', part] = reference.split('#');
        body.embeds.push({ scheme, id, part, place });
      }
    }
  };

  const visit = (node: Nodes, inPassage: boolean): void => {
    if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') readElement(node);
    if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression') {
      addPlain(node.value.replace(/^\s*\/\*(?:(?!\*\/).)*\*\/\s*$/s, ''), node);
    }
    if (node.type === 'mdxjsEsm')
      addPlain(node.value.replace(/^import\s[^'"]*(['"]).*?\1/gm, ''), node);
    if ('alt' in node && node.alt) addPlain(node.alt, node);
    if ('title' in node && node.title) addPlain(node.title, node, node.url);
    if (node.type === 'definition' && parseTarget(node.url)) {
      // Only an inline link is a citation; the rules report this one as an unknown address.
      const passage = plainPassage('', locate, language);
      passage.links.push({ url: node.url, place: locate(() => startOffset(node)) });
      body.passages.push(passage);
    }
    if (!('children' in node)) return;

    const holdsText = !inPassage && node.children.some((child) => INLINE.test(child.type));
    if (holdsText) body.passages.push(readPassage(node.children, source, locate, language));
    for (const child of node.children) visit(child, inPassage || holdsText);
  };
  visit(root, false);
  return body;
}
