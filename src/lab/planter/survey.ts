import { traverse, types, type NodePath } from '@babel/core';
import { LabError, type Place, type Problem } from '../problem.ts';
import { FRAMEWORKS, type CompiledFile } from '../program.ts';
import { resolver } from './resolve.ts';

const MODULE_MOCK =
  /^(?:vi|vitest|jest)\.(?:(?:do|un|doUn|set|dont)?mock|unstable_mockModule|(?:import|require)(?:Actual|Mock)|isolateModules\w*)$/i;
const STORED_SNAPSHOT = /^to(?:Match|MatchFile|ThrowErrorMatching)Snapshot$/;
const NODE_ONLY = ['Buffer', '__dirname', '__filename'];

type Survey = Omit<CompiledFile, 'code'>;

/**
 * Finds what a file needs, and refuses what the lab lacks. Left to fail at run time, that could
 * pass for a test that catches a bug. The tree must be free of types, whose imports need no file.
 */
export function survey(ast: types.File, file: string, paths: string[]): Survey {
  const resolve = resolver(paths);
  const found: Survey = { resolved: {}, imports: [], hasTopLevelAwait: false, isJest: true };
  const placeOf = (node: types.Node): Place => ({ file, line: node.loc?.start.line ?? 1 });

  function refuse(code: Problem['code'], node: types.Node, name: string): never {
    throw new LabError({ code, params: { name }, place: placeOf(node) });
  }

  function need(source: types.Node | null | undefined): string | undefined {
    if (!source) return undefined;
    if (!types.isStringLiteral(source)) {
      const params = { specifier: '…' };
      throw new LabError({ code: 'unknown-import', params, place: placeOf(source) });
    }
    if (source.value === 'vitest') found.isJest = false;
    if (FRAMEWORKS.includes(source.value)) return undefined;
    return (found.resolved[source.value] = resolve(source.value, placeOf(source)));
  }

  function noteAwait(path: NodePath): void {
    if (!path.getFunctionParent()) found.hasTopLevelAwait = true;
  }

  traverse(ast, {
    enter(path) {
      const { node } = path;
      if (types.isImportOrExportDeclaration(node) && 'source' in node) {
        const imported = need(node.source);
        if (imported) found.imports.push(imported);
      }
      if (types.isAwaitExpression(node) || types.isForOfStatement(node, { await: true })) {
        noteAwait(path);
      }
    },
    ImportExpression: ({ node }) => void need(node.source),
    CallExpression({
      node: {
        callee,
        arguments: [first],
      },
      scope,
    }) {
      if (types.isIdentifier(callee, { name: 'require' }) && !scope.getBinding('require')) {
        need(first);
      }
      if (!types.isMemberExpression(callee) || !types.isIdentifier(callee.property)) return;
      const { object, property } = callee;
      const name = `${types.isIdentifier(object) ? object.name : ''}.${property.name}`;
      if (MODULE_MOCK.test(name)) refuse('module-mock', property, name);
      if (STORED_SNAPSHOT.test(property.name)) refuse('snapshot', property, property.name);
    },
    ReferencedIdentifier({ node, scope }) {
      if (scope.getBinding(node.name)) return;
      if (node.name === 'vi') found.isJest = false;
      if (NODE_ONLY.includes(node.name)) refuse('node-only', node, node.name);
    },
  });
  return found;
}
