import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { MdastPluginDefinition } from 'satteri';
import { parseTarget } from '../../notes/citation.ts';

const SITE = new URL('../', import.meta.url);

/**
 * Turns citations into components, and imports each component of src/site/mdx/ that the note uses,
 * so that a note loads only its own styles and scripts. It looks nothing up in `data/`: what it
 * returns may be cached, and so must depend on the note alone.
 */
export function notePlugin(): MdastPluginDefinition {
  const imports = new Map<string, URL>();

  const terms = new Set<string>();

  function importIfOurs({ name }: { name: string | null }): void {
    if (!name || !/^[A-Z]\w*$/.test(name)) return;
    const file = new URL(`mdx/${name}.astro`, SITE);
    if (existsSync(file)) imports.set(name, file);
  }

  function component(name: string): string {
    imports.set(`Tv${name}`, new URL(`components/${name}.astro`, SITE));
    return `Tv${name}`;
  }

  return {
    name: 'teste-verde-note',
    mdxJsxFlowElement: importIfOurs,
    mdxJsxTextElement: importIfOurs,
    link(node) {
      const target = parseTarget(node.url);
      if (!target) return;
      const children = [...node.children];
      if (target.scheme === 'term') {
        // A term is marked at its first use only.
        if (terms.has(target.id))
          return { type: 'mdxJsxTextElement', name: null, attributes: [], children };
        terms.add(target.id);
      }
      return {
        type: 'mdxJsxTextElement',
        name: component('Citation'),
        attributes: [{ type: 'mdxJsxAttribute', name: 'to', value: node.url }],
        children,
      };
    },
    table(node, context) {
      const name = component('ScrollingTable');
      context.wrapNode(node, { type: 'mdxJsxFlowElement', name, attributes: [], children: [] });
    },
    after(root, context) {
      for (const [name, file] of imports) {
        const value = `import ${name} from ${JSON.stringify(fileURLToPath(file))};`;
        context.appendChild(root, { type: 'mdxjsEsm', value });
      }
    },
  };
}
