import type { Parser as LezerParser, SyntaxNode } from '@lezer/common';
import { qualified, type Parser, type Syntax } from './syntax.ts';

/** A language's Lezer parser, and which of its nodes are what. */
export interface Grammar {
  parser: LezerParser;
  functions: RegExp;
  /** Classes and the like, whose name goes before their functions' names. */
  owners?: RegExp;
  /** The nodes whose children are statements or members. */
  lists: RegExp;
  /** The statements outside functions that compute something. */
  runs(node: SyntaxNode, text: string): boolean;
  isSkipped(node: SyntaxNode, text: string): boolean;
  nameOf(node: SyntaxNode, text: string): string | undefined;
  /** Where blocks are marked by indentation alone, their node. */
  indentedBlock?: string;
  /** Where types are optional and never run, their node. */
  annotation?: string;
  isDecorated?(node: SyntaxNode): boolean;
}

const STRING = /String(?:Literal)?$|^TextBlock$/;
const BODY = /Block$|Body$/;

export function textAt(node: SyntaxNode | null | undefined, text: string): string | undefined {
  return node ? text.slice(node.from, node.to) : undefined;
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function parserFor(grammar: Grammar): Parser {
  return (text) => {
    const depths = new Map<number, number>();
    const syntax: Syntax = { pieces: [], skipped: [], cosmetic: [], strings: [], depths };

    /** `depth` is absent outside functions. */
    function visit(node: SyntaxNode, owner: string | undefined, depth: number | undefined): void {
      const span = { from: node.from, to: node.to };
      if (/Comment$/.test(node.name) || grammar.isSkipped(node, text)) {
        return void syntax.skipped.push(span);
      }
      if (node.name === grammar.annotation) return void syntax.cosmetic.push(span);
      if (STRING.test(node.name)) return void syntax.strings.push(span);
      const children = childrenOf(node);
      if (depth !== undefined) {
        const isBlock = node.name === grammar.indentedBlock;
        for (const child of children) {
          if (isBlock) depths.set(child.from, depth);
          visit(child, owner, isBlock ? depth + 1 : depth);
        }
        return;
      }
      if (grammar.lists.test(node.parent?.name ?? '')) {
        syntax.pieces.push({
          ...span,
          kind: grammar.runs(node, text) ? 'statement' : 'declaration',
        });
      }
      const isFunction = grammar.functions.test(node.name);
      const isOwner = grammar.owners?.test(node.name);
      const name = isFunction || isOwner ? qualified(owner, grammar.nameOf(node, text)) : owner;
      if (isFunction) {
        const bodyFrom = children.find((child) => BODY.test(child.name))?.from ?? node.to;
        // From the parameters on, since mutmut's copy of a function has another name.
        const from = children.find((child) => /Param/.test(child.name))?.from ?? node.from;
        const decorated = grammar.isDecorated?.(node) || undefined;
        syntax.pieces.push({ from, to: node.to, kind: 'function', name, bodyFrom, decorated });
      }
      for (const child of children) visit(child, name, isFunction ? 0 : undefined);
    }

    visit(grammar.parser.parse(text).topNode, undefined, undefined);
    return syntax;
  };
}
