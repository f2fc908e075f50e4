import { expose } from 'comlink';
import { CodedError } from '../../reports/problem.ts';
import type { OnProgress } from '../../reports/read.ts';
import type { Strings } from '../../reports/phrases.ts';
import { perLanguage } from '../../text/language.ts';
import { phrasebookFor } from '../../workbench/phrasebook.ts';
import { Session } from '../../workbench/session.ts';
import { browserStore } from './store.ts';

// Every language, because the exported dataset is in all of them.
const files = import.meta.glob<Strings>('../../../content/i18n/{reports,workbench}/*.json', {
  import: 'default',
  eager: true,
});
const phrasebooks = perLanguage((language) => {
  const area = (name: string) => files[`../../../content/i18n/${name}/${language}.json`];
  return phrasebookFor(language, { ...area('reports'), ...area('workbench') });
});

let report: OnProgress = () => {};
let lastPercent: number | undefined;
const session = new Session(browserStore, phrasebooks, (share) => {
  const percent = Math.floor(share * 100);
  if (percent !== lastPercent) report(share);
  lastPercent = percent;
});

let queue: Promise<unknown> = Promise.resolve();

const exposed = {
  watch: (onProgress: OnProgress): void => void (report = onProgress),
  /** One at a time, so that each call sees what the one before it did. */
  async call(method: keyof Session, args: unknown[]): Promise<unknown> {
    const result = queue.then(() => Reflect.apply(session[method], session, args) as unknown);
    queue = result.catch(() => {});
    try {
      return await result;
    } catch (error) {
      // Comlink would keep only the message of an `Error`.
      throw error instanceof CodedError ? { code: error.code, params: error.params } : error;
    }
  },
};
export type Exposed = typeof exposed;
expose(exposed);
