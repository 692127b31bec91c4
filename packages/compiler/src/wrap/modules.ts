import type { Toolchain } from '../driver.js';
import { checkOptions } from '../options.js';
import { compileToWgsl } from '../to-wgsl.js';
import { notify, reportError } from './callbacks.js';
import { copyDictionary } from './dictionary.js';
import { checkDirectives } from './directives.js';
import { reportOnOriginal } from './messages.js';
import type { ShaderDescriptor, ShaderDevice, WrapCompileOptions, WrapOptions } from './options.js';
import { TextCache } from './text-cache.js';

/** Holds a wrapped device's own method, so that wrapping it again replaces the options instead of compiling twice. */
const ORIGINAL = Symbol.for('lanewise.createShaderModule');

type Wrappable = ShaderDevice & { [ORIGINAL]?: ShaderDevice['createShaderModule'] };

/** The device's own `createShaderModule`. */
export const createUnwrapped = (device: Wrappable, descriptor: ShaderDescriptor): unknown =>
  (device[ORIGINAL] ?? device.createShaderModule).call(device, descriptor);

export function compileOptionsOf(options: WrapOptions): WrapCompileOptions {
  const { level, minify, fastMath, fixUniformity, portable, plugins } = options;
  return { level, minify, fastMath, fixUniformity, portable, plugins };
}

/** Makes `device.createShaderModule` optimise. `onModule` hears of each module that was made from our text. */
export function wrapWith<Device extends ShaderDevice>(
  toolchain: Toolchain,
  device: Device,
  options: WrapOptions,
  onModule?: (module: unknown, descriptor: ShaderDescriptor, code: string) => void,
): Device {
  const compileOptions = compileOptionsOf(options);
  checkOptions(compileOptions);
  const cache = new TextCache(options.cacheSize ?? 4_000_000);
  const forDevice: Toolchain = {
    ...toolchain,
    read(source, chosen) {
      const shader = toolchain.read(source, chosen);
      checkDirectives(shader.module, device, options.portable);
      return shader;
    },
  };

  const optimize = (descriptor: ShaderDescriptor): string | undefined => {
    try {
      const cached = cache.get(descriptor.code);
      const code = cached ?? compileToWgsl(forDevice, descriptor.code, compileOptions).code;
      cache.set(descriptor.code, code);
      notify(() => options.onCompile?.(code, descriptor, cached !== undefined));
      return code;
    } catch (error) {
      reportError(options, error, descriptor);
      return undefined;
    }
  };

  (device as Wrappable)[ORIGINAL] ??= device.createShaderModule;
  device.createShaderModule = (descriptor) => {
    const code = optimize(descriptor);
    if (code === undefined) return createUnwrapped(device, descriptor);
    const written = copyDictionary(descriptor, ['code', 'label', 'compilationHints']);
    const module = createUnwrapped(device, { ...written, code }) as GPUShaderModule | undefined;
    if (module?.getCompilationInfo)
      reportOnOriginal(
        device as unknown as GPUDevice,
        module,
        () => createUnwrapped(device, written) as GPUShaderModule,
      );
    onModule?.(module, written, code);
    return module;
  };
  return device;
}
