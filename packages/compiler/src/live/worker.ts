import { compile } from '../compile.js';
import { keysOf, type ShaderKeys } from '../expect/profile.js';
import { type UniformWord, worthExpecting } from '../expect/worth.js';
import type { CompileOptions } from '../options.js';
import { readSource } from '../read.js';

/** A page's `Worker` or its `self`, a `MessagePort`, or a `Worker` of Node's, which has only `on`. */
export interface MessagePortLike {
  postMessage(message: unknown): void;
  addEventListener?(type: 'message' | 'error', listener: (event: object) => void): void;
  on?(type: 'message' | 'error' | 'exit', listener: (value: unknown) => void): unknown;
  start?(): void;
}

/** All the compiling that specialising needs. Arguments and results can cross to a worker. */
const TASKS = {
  survey: (source: string, entryPoint: string): { words: UniformWord[]; keys: ShaderKeys } => ({
    words: worthExpecting(source, { entryPoint, fixUniformity: true }),
    keys: keysOf(readSource(source, { fixUniformity: true })),
  }),
  compile: (source: string, options: CompileOptions): string =>
    compile(source, { ...options, target: 'wgsl' }).code,
};

type Tasks = typeof TASKS;

export type RunTask = <Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

interface Message {
  /** Pairs a reply with its request, among whatever else the port carries. */
  readonly lanewise?: string;
  readonly task?: keyof Tasks;
  readonly args?: unknown[];
  readonly result?: unknown;
  readonly error?: string;
}

const perform = (name: keyof Tasks, args: unknown[] = []): unknown =>
  Reflect.apply(TASKS[name], undefined, args);

function listen(port: MessagePortLike, listener: (message: Message) => void): void {
  if (port.on) port.on('message', (data) => listener(Object(data)));
  else port.addEventListener?.('message', (event) => listener(Object((event as MessageEvent).data)));
  port.start?.();
}

/** Called in a worker, with its `self` or `parentPort`, so that it compiles for `wrapDevice`. */
export function serveCompiles(port: MessagePortLike): void {
  listen(port, ({ lanewise, task, args }) => {
    if (lanewise === undefined || task === undefined) return;
    try {
      port.postMessage({ lanewise, result: perform(task, args) });
    } catch (error) {
      port.postMessage({ lanewise, error: String(error) });
    }
  });
}

/** Runs each task on this thread, in a turn of the event loop of its own. */
export const runHere: RunTask = async (name, ...args) => {
  await new Promise((resolve) => setTimeout(resolve));
  return perform(name, args) as never;
};

/** Runs tasks in a worker. Once it has failed, so does every task. */
export function runInWorker(worker: MessagePortLike): RunTask {
  const waiting = new Map<string | undefined, (reply: Message) => void>();
  let failure: string | undefined;
  const fail = (reason: unknown): void => {
    failure ??= `the worker stopped: ${Object(reason).message ?? 'it exited, or did not load'}`;
    for (const settle of waiting.values()) settle({ error: failure });
  };
  listen(worker, (reply) => waiting.get(reply.lanewise)?.(reply));
  if (worker.on) for (const type of ['error', 'exit'] as const) worker.on(type, fail);
  else worker.addEventListener?.('error', fail);

  return (task, ...args) =>
    new Promise((resolve, reject) => {
      if (failure) throw new Error(failure);
      // Several devices may share a worker, so a counter would not do.
      const id = crypto.randomUUID();
      worker.postMessage({ lanewise: id, task, args });
      waiting.set(id, ({ result, error }) => {
        waiting.delete(id);
        if (error === undefined) resolve(result as never);
        else reject(new Error(error));
      });
    });
}
