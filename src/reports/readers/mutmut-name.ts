import type { Module, Mutant, Outcome } from '../model.ts';

export const MUTMUT = 'mutmut';

/**
 * The module of `src/__init__.py`. mutmut lists its mutants under this name as never checked, and
 * again under no module with their results.
 */
export const TOP_PACKAGE = '__init__';

export interface MutmutName {
  /** Dotted, without a leading `src` or a trailing `__init__`. */
  module: string;
  function: string;
  number: string;
}

// A method is `xǁClassǁmethod`. Any separator will do, because Windows consoles garble that one.
const NAME = /^(?:(.+)\.)?x(?:_([^.]+)|(\W{1,3})([^.]+)\3([^.]+))__mutmut_(\d+)$/;
const MAX_NAME = 500;

export function parseName(name: string): MutmutName | undefined {
  const match = name.length <= MAX_NAME && NAME.exec(name.normalize());
  if (!match) return undefined;
  const [, module = TOP_PACKAGE, plain, , owner, method, number] = match;
  return { module, function: plain ?? `${owner}.${method}`, number } as MutmutName;
}

/** The same however the name was spelled. */
export function idOf(name: MutmutName): string {
  return `${name.module} ${name.function} ${name.number}`;
}

export function mutantOf(name: MutmutName, label: string, outcome: Outcome): Mutant {
  return { key: `${name.function}#${name.number}`, outcome, label, function: name.function };
}

/** The module called `id` in `modules`, added if it is new. */
export function moduleIn(modules: Map<string, Module>, id: string): Module {
  const module = modules.get(id) ?? {
    id,
    path: `${id.replaceAll('.', '/')}.py`,
    fingerprints: {},
    mutants: [],
  };
  modules.set(id, module);
  return module;
}
