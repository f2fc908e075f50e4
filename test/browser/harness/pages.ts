import { existsSync, globSync } from 'node:fs';
import { LANGUAGES } from '../../../src/text/language.ts';
import { DIST } from './test.ts';

/** Every built page of both languages, as in `en/flow-map/`. */
export function builtPages(): string[] {
  const files = existsSync(DIST) ? globSync(`{${LANGUAGES}}/**/index.html`, { cwd: DIST }) : [];
  return files.map((file) => file.replaceAll('\\', '/').replace(/index\.html$/, '')).sort();
}
