import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { InsightRequest, Insights } from '@lanewise/language';

/** Runs the slow analyses on another thread, which starts when it is first needed. It takes one request at a time. */
export class Analyst {
  #worker: Worker | undefined;

  async answer(request: InsightRequest): Promise<Insights> {
    this.#worker ??= new Worker(new URL('./lsp-worker.js', import.meta.url));
    this.#worker.unref();
    this.#worker.postMessage(request);
    try {
      const [insights] = await once(this.#worker, 'message');
      return insights;
    } catch (error) {
      // An error has ended the thread.
      this.#worker = undefined;
      throw error;
    }
  }
}
