// What a new process or page does first. It imports nothing ahead of time, since the import is part of the figure.
type Work = (source: string) => unknown;

const contenders = {
  async naga(): Promise<Work> {
    const { loadNaga, nagaToWgsl } = await import('@lanewise/oracles/naga');
    await loadNaga();
    return nagaToWgsl;
  },
  check: async (): Promise<Work> => (await import('@lanewise/compiler/wgsl')).check,
  compile: async (): Promise<Work> => (await import('@lanewise/compiler')).compile,
  compileWgslOnly: async (): Promise<Work> => (await import('@lanewise/compiler/wgsl')).compile,
};

export type Contender = keyof typeof contenders;

/** Milliseconds from the start until the import has ended, and until the work has. */
export interface FirstCalls {
  loaded: number;
  done: number;
}

export async function timeFirstCalls(contender: Contender, sources: readonly string[]): Promise<FirstCalls> {
  const start = performance.now();
  const work = await contenders[contender]();
  const loaded = performance.now() - start;
  for (const source of sources) work(source);
  return { loaded, done: performance.now() - start };
}
