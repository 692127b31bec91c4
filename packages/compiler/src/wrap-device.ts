import { type CompileOptions, checkOptions } from './options.js';

/** The part of `GPUShaderModuleDescriptor` that is read here. The rest is passed on. */
export interface ShaderDescriptor {
  readonly code: string;
  readonly label?: string | undefined;
}

/** The part of `GPUDevice` that is wrapped. */
export interface ShaderDevice {
  createShaderModule(descriptor: ShaderDescriptor): unknown;
}

export interface WrapOptions
  extends Pick<CompileOptions, 'level' | 'minify' | 'fastMath' | 'fixUniformity' | 'portable' | 'plugins'> {
  /** How many characters of source and output the cache may hold. The default is 4 million; 0 turns it off. */
  readonly cacheSize?: number | undefined;
  /** Told of each shader that is passed on as it was. The default writes a warning to the console. */
  readonly onError?: ((error: unknown, descriptor: ShaderDescriptor) => void) | undefined;
  /** Told of each shader that is replaced. */
  readonly onCompile?: ((code: string, descriptor: ShaderDescriptor, isCached: boolean) => void) | undefined;
}

declare const console: { warn(...parts: unknown[]): void };

/** Each wrapped device's own method, so that wrapping it again replaces the options instead of compiling twice. */
const originals = new WeakMap<ShaderDevice, ShaderDevice['createShaderModule']>();

/** `wrapDevice`, for either entry's `compile`. */
export function wrapWith<Device extends ShaderDevice>(
  compile: (source: string, options: WrapOptions) => { readonly code: string },
  device: Device,
  options: WrapOptions,
): Device {
  const {
    cacheSize = 4_000_000,
    onError = warn,
    onCompile,
    level,
    minify,
    fastMath,
    fixUniformity,
    portable,
    plugins,
  } = options;
  const compileOptions = { level, minify, fastMath, fixUniformity, portable, plugins };
  checkOptions(compileOptions);
  const create = originals.get(device) ?? device.createShaderModule;
  originals.set(device, create);
  const cache = new TextCache(cacheSize);

  const optimized = (descriptor: ShaderDescriptor): ShaderDescriptor => {
    try {
      const cached = cache.get(descriptor.code);
      const code = cached ?? compile(descriptor.code, compileOptions).code;
      cache.set(descriptor.code, code);
      notify(() => onCompile?.(code, descriptor, cached !== undefined));

      return { ...descriptor, code };
    } catch (error) {
      notify(() => onError(error, descriptor));
      return descriptor;
    }
  };
  device.createShaderModule = (descriptor) => create.call(device, optimized(descriptor));
  return device;
}

function warn(error: unknown, descriptor: ShaderDescriptor): void {
  console.warn(`Lanewise passed on the shader '${descriptor?.label ?? ''}' unchanged:`, error);
}

/** A callback that throws must not cost the page its shader. */
function notify(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    console.warn('A callback of wrapDevice threw:', error);
  }
}

/** Forgets the least recently set entries once their text passes a limit. */
class TextCache {
  readonly #entries = new Map<string, string>();
  #size = 0;

  constructor(readonly limit: number) {}

  get(key: string): string | undefined {
    return this.#entries.get(key);
  }

  set(key: string, value: string): void {
    this.#delete(key);
    if (key.length + value.length > this.limit) return;
    this.#entries.set(key, value);
    this.#size += key.length + value.length;
    for (const oldest of this.#entries.keys()) {
      if (this.#size <= this.limit) break;
      this.#delete(oldest);
    }
  }

  #delete(key: string): void {
    const value = this.#entries.get(key);
    if (value !== undefined) this.#size -= key.length + value.length;
    this.#entries.delete(key);
  }
}
