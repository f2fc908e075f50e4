import { LabError } from './problem.ts';
import type { FileResult, Job, Program, RunnerMessage } from './program.ts';
import type { RunnerRequest } from './runner/worker.ts';

// The frame has no origin, so it reaches neither the page nor its storage. The worker inherits
// that and this policy, which allows no address. Unlike a frame, a worker cannot navigate.
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    const script = new Blob([data], { type: 'text/javascript' });
    new Worker(URL.createObjectURL(script)).postMessage(null, ports);
  };
</script>`;

const TICK = 100;
const START_PATIENCE = 60_000;

export type Programs = Partial<Record<Job['version'], Program>>;

/** The worker went silent, in this test if one had started. */
export interface Hang {
  hungIn: { name?: string; line?: number };
}

interface Instance {
  frame: HTMLIFrameElement;
  port: MessagePort;
  isReady: boolean;
  programs?: Programs;
}

/** A place to run the reader's code, one job at a time. It replaces a worker that was spoiled. */
export class Sandbox {
  readonly #script: string;
  #instance?: Instance;

  constructor(script: string) {
    this.#script = script;
    this.#start();
  }

  /** Gives up on a job when `patience` milliseconds pass without a test starting or ending. */
  async run(
    programs: Programs,
    job: Job,
    patience: number,
    signal: AbortSignal,
  ): Promise<FileResult | Hang> {
    signal.throwIfAborted();
    const instance = this.#instance ?? this.#start();
    let isClean = false;
    try {
      const send = (request: RunnerRequest): void => instance.port.postMessage(request);
      if (!instance.isReady && !(await listen(instance.port, START_PATIENCE, signal))) {
        throw new LabError({ code: 'engine', detail: 'The sandbox did not start.' });
      }
      instance.isReady = true;
      if (instance.programs !== programs) send({ programs });
      instance.programs = programs;
      send({ job });
      let hungIn: Hang['hungIn'] = {};
      for (;;) {
        const message = await listen(instance.port, patience, signal);
        if (!message) return { hungIn };
        if (message.type === 'test') hungIn = message;

        if (message.type === 'done') {
          isClean = message.isClean;
          return message.result;
        }
      }
    } finally {
      if (!isClean) this.discard(instance);
    }
  }

  /** Removing the frame ends its worker, even in an endless loop. The next job gets a new one. */
  discard(instance = this.#instance): void {
    instance?.port.close();
    instance?.frame.remove();
    if (instance === this.#instance) this.#instance = undefined;
  }

  #start(): Instance {
    const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: FRAME });
    frame.setAttribute('sandbox', 'allow-scripts');
    const { port1, port2 } = new MessageChannel();
    const handOver = (): void => frame.contentWindow?.postMessage(this.#script, '*', [port2]);
    frame.addEventListener('load', handOver, { once: true });
    document.body.append(frame);
    return (this.#instance = { frame, port: port1, isReady: false });
  }
}

/**
 * The next message, or nothing after `patience`. Time is counted in ticks of this page, so a tab
 * that was frozen or starved does not hold the pause against the tests.
 */
function listen(
  port: MessagePort,
  patience: number,
  signal: AbortSignal,
): Promise<RunnerMessage | undefined> {
  return new Promise((resolve, reject) => {
    let left = patience;
    const clock = setInterval(() => (left -= TICK) < 0 && end(() => resolve(undefined)), TICK);
    const onAbort = (): void => end(() => reject(signal.reason));
    function end(settle: () => void): void {
      clearInterval(clock);
      signal.removeEventListener('abort', onAbort);
      settle();
    }
    signal.addEventListener('abort', onAbort);
    port.onmessage = ({ data }: MessageEvent<RunnerMessage>) => end(() => resolve(data));
  });
}
