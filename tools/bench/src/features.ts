// This file is also bundled for Chromium, so it imports nothing of Node's.
import type { CompileOptions } from '@lanewise/compiler';

export type Source = string | Uint32Array;
export type Work = (source: Source) => unknown;

export interface Workload {
  name: string;
  /** Imports what it needs, which a first call has to wait for. */
  load(): Promise<Work>;
}

export interface Feature extends Workload {
  /** The arguments of the CLI that come before the file. */
  cli: readonly string[];
  readsSpirv?: boolean;
  /** The options of the bundler plugin, if that can do it. */
  plugin?: CompileOptions;
  peer?: 'Tint' | 'naga' | 'naga to SPIR-V' | 'spirv-opt' | 'wgsl_reflect';
}

function compiling(
  name: string,
  flags: string,
  options: CompileOptions,
  more: Partial<Feature> = {},
): Feature {
  const load = async (): Promise<Work> => {
    const { compile } = await import('@lanewise/compiler');
    return (source) => compile(source, options);
  };
  return {
    name,
    cli: ['opt', ...flags.split(' ')],
    load,
    plugin: options.target ? undefined : options,
    ...more,
  };
}

async function onText(name: 'check' | 'analyze' | 'reflect'): Promise<Work> {
  const work = (await import('@lanewise/compiler'))[name];
  return (source) => work(source as string);
}

export const features: readonly Feature[] = [
  { name: 'check', cli: ['check'], peer: 'Tint', load: () => onText('check') },
  ...([0, 1, 2, 3, 's'] as const).map((level) =>
    compiling(`-O${level}`, `-O${level}`, { level }, { peer: 'naga' }),
  ),
  compiling('minify', '-Os --minify', { level: 's', minify: true }),
  compiling('source map', '--source-map', { sourceMap: true }),
  compiling('to SPIR-V', '-O0 --target spirv', { level: 0, target: 'spirv' }, { peer: 'naga to SPIR-V' }),
  compiling('from SPIR-V', '-O0', { level: 0 }, { readsSpirv: true, peer: 'naga' }),
  compiling('SPIR-V -O2', '--target spirv', { target: 'spirv' }, { readsSpirv: true, peer: 'spirv-opt' }),
  { name: 'analyze', cli: ['analyze'], load: () => onText('analyze') },
  { name: 'reflect', cli: ['reflect'], peer: 'wgsl_reflect', load: () => onText('reflect') },
  { name: 'verify', cli: ['verify'], load: async () => (await import('@lanewise/verify')).verify },
];

/** About how long V8 takes to optimise a compiler. */
export const WARM_UP_MILLISECONDS = 2000;

/** The median milliseconds of a call once it is warm: at least three calls, and about `budget` milliseconds of them. */
export function warmTime(
  work: () => unknown,
  budget: number,
  now: () => number = () => performance.now(),
): number {
  const samples: number[] = [];
  for (const start = now(); samples.length < 3 || now() - start < budget; ) {
    const before = now();
    work();
    samples.push(now() - before);
  }
  const later = samples.slice(samples.length >> 1).sort((a, b) => a - b);
  return later[(later.length - 1) >> 1];
}
