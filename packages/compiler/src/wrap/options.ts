import type { Expectation } from '../expect/expectations.js';
import type { MessagePortLike } from '../live/worker.js';
import type { CompileOptions } from '../options.js';

/** The part of `GPUShaderModuleDescriptor` that is read here. The rest is passed on. */
export interface ShaderDescriptor {
  readonly code: string;
  readonly label?: string | undefined;
}

/** The part of `GPUDevice` that is always wrapped. */
export interface ShaderDevice {
  createShaderModule(descriptor: ShaderDescriptor): unknown;
  readonly features?: { has(name: string): boolean };
}

export type WrapCompileOptions = Pick<
  CompileOptions,
  'level' | 'minify' | 'fastMath' | 'fixUniformity' | 'portable' | 'plugins'
>;

export interface WrapOptions extends WrapCompileOptions {
  /** How many characters of source and output the cache may hold. The default is 4 million; 0 turns it off. */
  readonly cacheSize?: number | undefined;
  /** Told of each shader that is passed on as it was, or is not specialised for a fault. The default is a console warning. */
  readonly onError?: ((error: unknown, descriptor: ShaderDescriptor) => void) | undefined;
  /** Told of each shader that is replaced. */
  readonly onCompile?: ((code: string, descriptor: ShaderDescriptor, isCached: boolean) => void) | undefined;
  /** Compiles compute pipelines again for the uniforms that they are dispatched with. */
  readonly specialize?: boolean | SpecializeOptions | undefined;
}

export interface SpecializeOptions {
  /** A worker that has called `serveCompiles`. Without one, variants are compiled between the page's own tasks. */
  readonly worker?: MessagePortLike | undefined;
  /** How many dispatches with the same uniforms earn a variant. The default is 8. */
  readonly after?: number | undefined;
  /** The most variants of one pipeline. The default is 8. With 0, a profile is recorded and nothing is swapped. */
  readonly variants?: number | undefined;
  /** Told of each variant that comes into use. */
  readonly onSwap?: ((swap: Swap) => void) | undefined;
}

export interface Swap {
  readonly descriptor: ShaderDescriptor;
  readonly entryPoint: string;
  readonly expect: Expectation;
  readonly code: string;
}
