import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { childrenOf, parserFor, textAt } from './grammar.ts';

/** A docstring, `...`, or a body that only says that it is to be overridden. */
function isPlaceholder(node: SyntaxNode, text: string): boolean {
  if (node.name === 'RaiseStatement') {
    const isAlone =
      childrenOf(node.parent ?? node).filter(({ name }) => name.endsWith('Statement')).length <= 2;
    const isBody = isAlone && node.parent?.parent?.name === 'FunctionDefinition';
    return isBody && /^raise NotImplementedError\b/.test(textAt(node, text) ?? '');
  }
  const only = node.name === 'ExpressionStatement' && !node.firstChild?.nextSibling;
  return only && /^(?:String|ContinuedString|Ellipsis)$/.test(node.firstChild?.name ?? '');
}

/** Imports, a package's own particulars, and what only a type checker reads. */
function isImport(node: SyntaxNode, text: string): boolean {
  if (!node.name.endsWith('Statement') || node.getChild('else')) return false;
  const start = text.slice(node.from, node.from + 40);
  return (
    node.name === 'ImportStatement' ||
    /^(?:__(?:all|version|author)__\b|if (?:\w+\.)?TYPE_CHECKING:)/.test(start)
  );
}

function isDecorated(node: SyntaxNode | null): boolean {
  return node !== null && (node.name === 'DecoratedStatement' || isDecorated(node.parent));
}

export const python = parserFor({
  parser,
  functions: /^FunctionDefinition$/,
  owners: /^ClassDefinition$/,
  lists: /^(?:Script|Body)$/,
  runs: (node) =>
    node.name === 'AssignStatement'
      ? node.getChild('AssignOp') !== null
      : /(?<!Decorated|Pass|Try)Statement$/.test(node.name),
  isSkipped: (node, text) => isPlaceholder(node, text) || isImport(node, text),
  nameOf: (node, text) => textAt(node.getChild('VariableName'), text),
  indentedBlock: 'Body',
  annotation: 'TypeDef',
  isDecorated,
});
