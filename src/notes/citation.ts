import type { Place } from './place.ts';

export const LINK_SCHEMES = [
  'fact',
  'claim',
  'term',
  'note',
  'step',
  'guide',
  'source',
  'dataset',
  'plain',
  'name',
] as const;

/** `plain:` and `name:` lead nowhere: they say that a number is no measurement. */
export function isExcuse(scheme: Scheme): scheme is 'plain' | 'name' {
  return scheme === 'plain' || scheme === 'name';
}

/** Charts and tables are named by a component, never by a link. */
export type Scheme = (typeof LINK_SCHEMES)[number] | 'chart' | 'table';

export interface Target {
  scheme: Scheme;
  id: string;
  /** What follows `#`: a fact's part, or an anchor in a note. */
  part: string | undefined;
}

export interface Citation extends Target {
  place: Place;
}

/** Reads `fact:test-net.caught#k`; gives nothing for an ordinary address. */
export function parseTarget(url: string): Target | undefined {
  const [, name, id = '', part] = /^([a-z]+):([^#]*)(?:#(.*))?$/.exec(url) ?? [];
  const scheme = LINK_SCHEMES.find((known) => known === name);
  return scheme && { scheme, id, part };
}

/** The id with its part, as `findQuantity` takes it. */
export function referenceOf({ id, part }: Pick<Target, 'id' | 'part'>): string {
  return part === undefined ? id : `${id}#${part}`;
}
