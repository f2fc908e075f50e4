import { cargoMutants } from './cargo-mutants.ts';
import { gremlins } from './gremlins.ts';
import { mutmutMeta } from './mutmut-meta.ts';
import { mutmutResults } from './mutmut-results.ts';
import { pit } from './pit.ts';
import type { Reader } from './reader.ts';
import { schemaHtml } from './schema-html.ts';
import { schemaJson } from './schema-json.ts';

/** When an input holds a run in several formats, the first of these wins. */
export const READERS: Reader[] = [
  mutmutMeta,
  schemaJson,
  schemaHtml,
  pit,
  cargoMutants,
  gremlins,
  mutmutResults,
];
