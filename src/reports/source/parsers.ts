// Only the command reads a project's own files, so these grammars stay out of the pages.
import { parser as goParser } from '@lezer/go';
import { parser as javaParser } from '@lezer/java';
import { parser as rustParser } from '@lezer/rust';
import { childrenOf, parserFor, textAt } from './grammar.ts';
import { javascript, JAVASCRIPT_FILE } from './javascript.ts';
import { byLayout } from './layout.ts';
import { python } from './python.ts';
import type { Parser } from './syntax.ts';

const java = parserFor({
  parser: javaParser,
  functions: /^(?:Method|(?:Compact)?Constructor)Declaration$/,
  owners: /^(?:Class|Interface|Enum|Record)Declaration$/,
  lists: /^(?:Program|(?:Class|Interface|Record)Body|EnumBodyDeclarations)$/,
  runs: (node) =>
    /^(?:StaticInitializer|Block)$/.test(node.name) ||
    Boolean(node.getChild('VariableDeclarator')?.getChild('AssignOp')),
  isSkipped: ({ name }) => /^(?:Package|Import)Declaration$/.test(name),
  nameOf: (node, text) => textAt(node.getChild('Definition'), text),
});

const RUST_TEST = /^#\[(?:cfg\((?:all\()?test\b|(?:\w+::)?test\b)/;

const rust = parserFor({
  parser: rustParser,
  functions: /^FunctionItem$/,
  owners: /^(?:Impl|Trait)Item$/,
  lists: /^(?:SourceFile|DeclarationList)$/,
  runs: (node) => /^(?:Const|Static)Item$|^Macro|^ExpressionStatement$/.test(node.name),
  isSkipped: (node, text) =>
    node.name === 'UseDeclaration' ||
    (node.name === 'ModItem' && !node.getChild('DeclarationList')) ||
    node.getChildren('Attribute').some((one) => RUST_TEST.test(textAt(one, text) ?? '')),
  nameOf(node, text) {
    const type = childrenOf(node).findLast(({ name }) =>
      /^(?:GenericType|TypeIdentifier)$/.test(name),
    );
    return textAt(node.getChild('BoundIdentifier') ?? type, text)?.replace(/<[^]*/, '');
  },
});

const go = parserFor({
  parser: goParser,
  functions: /^(?:Function|Method)Decl$|^FunctionLiteral$/,
  lists: /^SourceFile$/,
  runs: ({ name }) => /^(?:Const|Var)Decl$/.test(name),
  isSkipped: ({ name }) => /^(?:PackageClause|ImportDecl)$/.test(name),
  nameOf: (node, text) => textAt(node.getChild('DefName') ?? node.getChild('FieldName'), text),
});

const BY_EXTENSION: [RegExp, Parser][] = [
  [JAVASCRIPT_FILE, javascript],
  [/\.py$/, python],
  [/\.java$/, java],
  [/\.rs$/, rust],
  [/\.go$/, go],
];

export const anyLanguage: Parser = (text, path) =>
  (BY_EXTENSION.find(([name]) => name.test(path))?.[1] ?? byLayout)(text, path);
