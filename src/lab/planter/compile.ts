import { transformFromAstSync, types, type InputOptions, type PluginObject } from '@babel/core';
import commonjs from '@babel/plugin-transform-modules-commonjs';
import typescript from '@babel/plugin-transform-typescript';
import { LabError } from '../problem.ts';
import type { CompiledFile } from '../program.ts';
import { BABEL_OPTIONS, parse, syntaxError } from './parse.ts';
import { survey } from './survey.ts';

/** A script has no `import`, so the runner's loader hands each file these two names. */
const importAsNames = (): PluginObject => ({
  visitor: {
    ImportExpression(path) {
      path.replaceWith(types.callExpression(types.identifier('__import'), [path.node.source]));
    },
    MetaProperty(path) {
      if (path.node.meta.name === 'import') path.replaceWith(types.identifier('__meta'));
    },
  },
});

/** Turns one file into a script that the runner can evaluate again for each mutant. */
export function compile(text: string, file: string, paths: string[]): CompiledFile {
  const ast = parse(text, file);
  const transform = (tree: types.File, options: InputOptions) =>
    transformFromAstSync(tree, text, { ...BABEL_OPTIONS, cloneInputAst: false, ...options });
  try {
    const untyped = transform(ast, { plugins: [typescript], ast: true, code: false })
      ?.ast as types.File;
    const needs = survey(untyped, file, paths);
    const plugins = [importAsNames, ...(ast.program.sourceType === 'module' ? [commonjs] : [])];
    const script = transform(untyped, {
      plugins,
      retainLines: true,
      comments: false,
      compact: false,
    });
    return { ...needs, code: script?.code ?? '' };
  } catch (error) {
    throw error instanceof LabError ? error : syntaxError(error, file);
  }
}
