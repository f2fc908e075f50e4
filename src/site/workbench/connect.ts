import { proxy, wrap } from 'comlink';
import type { OnProgress } from '../../reports/read.ts';
import { WorkbenchError } from '../../workbench/error.ts';
import type { Session } from '../../workbench/session.ts';
import type { Exposed } from './worker.ts';

export type Ask = <Name extends keyof Session>(
  method: Name,
  ...args: Parameters<Session[Name]>
) => Promise<Awaited<ReturnType<Session[Name]>>>;

/** The runs live in a worker, so that no size of report can freeze the page. */
export function connect(onProgress: OnProgress): Ask {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new WorkbenchError('no-worker', {})));
  });
  const remote = wrap<Exposed>(worker);
  void remote.watch(proxy(onProgress));
  return (method, ...args) => Promise.race([remote.call(method, args) as never, failure]);
}
