import { parse, type ParserPlugin } from '@babel/parser';
import { byLayout } from './layout.ts';
import { qualified, type Parser, type Span, type Syntax, type UnitKind } from './syntax.ts';

/** The little of Babel's nodes that is read here. */
interface Node {
  type: string;
  start: number;
  end: number;
  name?: string;
  value?: Node | null;
  id?: Node;
  key?: Node;
  left?: Node;
  init?: Node | null;
  callee?: Node;
  property?: Node;
  arguments?: Node[];
  body?: Node;
  declaration?: Node | null;
  declarations?: Node[];
  params?: Node[];
  computed?: boolean;
  declare?: boolean;
}

export const JAVASCRIPT_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;
const FUNCTION =
  /^(?:(?:Arrow)?Function(?:Expression|Declaration)|(?:Object|Class(?:Private)?)Method)$/;
const CLASS = /^Class(?:Expression|Declaration)$/;
const STATEMENT_LIST = /^(?:Program|ClassBody|TSModuleBlock)$/;
const STRING = /^(?:StringLiteral|TemplateElement|RegExpLiteral)$/;
const ANNOTATION = /^TSType(?:Annotation|Parameter(?:Declaration|Instantiation))$/;
/** They hand the name of a variable or a property on to the value inside. */
const WRAPPER = /^TS(?:As|Satisfies|NonNull)Expression$/;

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === 'string';

function isImport({ type, declaration, declarations }: Node): boolean {
  if (/^(?:Import|ExportAll|TSImportEquals)Declaration$/.test(type)) return true;
  if (type === 'ExportNamedDeclaration') return !declaration;
  return declarations?.every(({ init }) => init?.callee?.name === 'require') ?? false;
}

/** Whether a statement does more than give a name to a type, a class or a function. */
function runs(node: Node | null | undefined): boolean {
  if (!node || node.declare) return false;
  if (node.type.startsWith('Export')) return runs(node.declaration);
  if (node.declarations) return node.declarations.some(({ init }) => runs(init));
  if (/^Class.*Property$/.test(node.type)) return runs(node.value);
  const declares = /^TS(?!.*Expression$)|^Identifier$/;
  return ![FUNCTION, CLASS, declares].some((pattern) => pattern.test(node.type));
}

/** The name that a node gives to a function, a class or an object that it is or holds. */
function nameGivenBy({ type, id, key, left, computed }: Node, text: string): string | undefined {
  const target = type === 'AssignmentExpression' ? left : (id ?? key);
  if (!target || computed) return undefined;
  const name = text.slice(target.start, target.end).replace(/^(?:module\.)?exports\b\.?|['"]/g, '');
  return /^[\p{L}\p{N}_$#.-]+$/u.test(name) ? name : undefined;
}

/** The method and the strings of a call such as `app.get('/users', …)`, if it has strings. */
function roleIn({ callee, arguments: all = [] }: Node, text: string): string | undefined {
  const strings = all
    .filter(({ type }) => type === 'StringLiteral')
    .map(({ start, end }) => text.slice(start + 1, end - 1));
  return strings.length > 0
    ? [(callee?.property ?? callee)?.name, ...strings].join(' ')
    : undefined;
}

/** Those of `(a) => a`. */
function optionalBrackets({ start, params = [] }: Node, text: string): Span[] {
  const [only] = params;
  const isBracketed =
    only &&
    params.length === 1 &&
    only.start > start &&
    text[only.start - 1] === '(' &&
    text[only.end] === ')';
  return isBracketed ? [only.start - 1, only.end].map((from) => ({ from, to: from + 1 })) : [];
}

function syntaxOf(program: Node, text: string): Syntax {
  const syntax: Syntax = { pieces: [], skipped: [], cosmetic: [], strings: [] };

  /** `given` is the name that the parent gives to this node. A named function keeps all inside it. */
  function visit(
    node: Node,
    owner?: string,
    given?: string,
    inFunction = false,
    outerRole?: string,
  ): void {
    const span = { from: node.start, to: node.end };
    if (ANNOTATION.test(node.type)) return void syntax.cosmetic.push(span);
    if (node.type === 'ArrowFunctionExpression')
      syntax.cosmetic.push(...optionalBrackets(node, text));
    if (STRING.test(node.type)) syntax.strings.push(span);
    const isFunction = FUNCTION.test(node.type);
    const name = inFunction ? undefined : (given ?? nameGivenBy(node, text));
    if (isFunction && !inFunction) {
      const bodyFrom = node.body?.start;
      const role = name ? undefined : outerRole;
      syntax.pieces.push({
        ...span,
        kind: 'function',
        name: qualified(owner, name),
        role,
        bodyFrom,
      });
    }
    const isOwner = CLASS.test(node.type) || /^(?:ObjectExpression|TSModuleDecl)/.test(node.type);
    const namesValue = /Declarator$|Property$|^AssignmentExpression$/.test(node.type);
    const inner = isOwner ? qualified(owner, name) : isFunction ? undefined : owner;
    const passed = namesValue || WRAPPER.test(node.type) ? name : undefined;
    const closed = inFunction || (isFunction && name !== undefined);
    const listsStatements = !inFunction && STATEMENT_LIST.test(node.type);
    const argumentRole = (node.callee && roleIn(node, text)) ?? outerRole;
    for (const field in node) {
      const value = node[field as keyof Node] as unknown;
      if (typeof value !== 'object' || field === 'loc' || field === 'extra') continue;
      for (const child of Array.isArray(value) ? value : [value]) {
        if (!isNode(child)) continue;
        if (listsStatements && field === 'body') addStatement(child);
        visit(child, inner, passed, closed, field === 'arguments' ? argumentRole : outerRole);
      }
    }
  }

  function addStatement(node: Node): void {
    const span = { from: node.start, to: node.end };
    const kind: UnitKind = runs(node) ? 'statement' : 'declaration';
    if (isImport(node)) syntax.skipped.push(span);
    else syntax.pieces.push({ ...span, kind });
  }

  visit(program);
  return syntax;
}

/** A component's scripts, in their places. */
function scriptsOf(text: string): string {
  const outside = /(?:^|<\/script>)[^]*?(?:<script\b[^>]*>|$)/g;
  return text.replace(outside, (markup) => markup.replace(/[^\n]/g, ' '));
}

/** JavaScript and TypeScript, by the parser that StrykerJS uses. */
export const javascript: Parser = (source, path) => {
  const text = /\.(?:vue|svelte)$/.test(path) ? scriptsOf(source) : source;
  // In a .ts file, `<T>x` is a cast.
  const plugins: ParserPlugin[] = /\.[cm]?ts$/.test(path) ? [] : ['jsx'];
  try {
    const { program, comments } = parse(text, {
      sourceType: 'unambiguous',
      errorRecovery: true,
      attachComment: false,
      plugins: [...plugins, 'typescript', 'decorators-legacy', 'decoratorAutoAccessors'],
    });
    const syntax = syntaxOf(program as unknown as Node, text);
    for (const { start, end } of comments ?? [])
      syntax.skipped.push({ from: start ?? 0, to: end ?? 0 });
    return syntax;
  } catch {
    // Flow's types, or a proposal that needs a plugin.
    return byLayout(source, path);
  }
};
