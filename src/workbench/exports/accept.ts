import { entryFor, writeAccepted } from '../../reports/accept.ts';
import { WorkbenchError } from '../error.ts';
import type { Material } from './material.ts';

/** The file that `--accept` reads: the later run's escapes that no test should catch. */
export function toAcceptFile({ runs, work, phrasebooks, language }: Material): string {
  const { t } = phrasebooks[language];
  const entries = (runs.at(-1)?.escapes ?? []).flatMap(({ id, path, mutant }) => {
    const mark = work.notes.marks[id];
    if (mark !== 'noise' && mark !== 'equivalent') return [];
    return [entryFor({ path, after: mutant }, `${t(`mark-${mark}`)}. ${t(`mark-${mark}-means`)}`)];
  });
  if (entries.length === 0) throw new WorkbenchError('nothing-to-accept', {});
  const named = entries.filter((entry) => entry !== undefined);
  const count = entries.length - named.length;
  if (count > 0) throw new WorkbenchError('accept-needs-code', { count });
  return writeAccepted(named);
}
