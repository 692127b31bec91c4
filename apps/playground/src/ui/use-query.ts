import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Channel } from '../worker/channel.js';
import type { Arguments, Method, Result } from '../worker/methods.js';

export interface Answer<M extends Method> {
  /** The last result, which may be for older arguments. */
  readonly value?: Result<M>;
  /** The arguments that `value` is for. */
  readonly args?: Arguments<M>;
  /** Whether `value` is for the arguments of this very render. */
  readonly isCurrent: boolean;
  /** Why the call with the current arguments failed. */
  readonly error?: string;
}

interface Settled<M extends Method> extends Pick<Answer<M>, 'value' | 'args'> {
  readonly failure?: { readonly args: Arguments<M>; readonly message: string };
}

export const isSameList = (a: readonly unknown[] | undefined, b: readonly unknown[] | undefined): boolean =>
  a !== undefined && b !== undefined && a.every((item, at) => item === b[at]);

/**
 * Calls a worker whenever `args` change, `delay` milliseconds later, and abandons the call before. With no
 * `args` it asks nothing, and what it has is out of date.
 */
export function useQuery<M extends Method>(
  channel: Channel,
  method: M,
  args: Arguments<M> | undefined,
  delay = 0,
): Answer<M> {
  const [settled, setSettled] = useState<Settled<M>>({});
  const stable = useRef(args);
  if (!isSameList(stable.current, args)) stable.current = args;
  const asked = stable.current;
  const isCurrent = isSameList(settled.args, asked);

  useLayoutEffect(() => {
    if (!asked || isCurrent) return undefined;
    const abandon = new AbortController();
    const timer = setTimeout(async () => {
      try {
        setSettled({ value: await channel.call(method, asked, abandon.signal), args: asked });
      } catch (error) {
        const failure = { args: asked, message: (error as Error).message };
        if (!abandon.signal.aborted) setSettled((last) => ({ ...last, failure }));
      }
    }, delay);
    return () => {
      clearTimeout(timer);
      abandon.abort();
    };
  }, [asked]);

  const error = asked && settled.failure?.args === asked ? settled.failure.message : undefined;
  return { value: settled.value, args: settled.args, isCurrent, error };
}
