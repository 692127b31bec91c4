// What runs in Chromium.
import { type WrapOptions, whenSpecialized, wrapDevice } from '@lanewise/compiler';
import { drawScene } from './scene.js';
import { runOperations } from './tensors.js';

const engines = {
  'three.js': async (device: GPUDevice) => ({ pixels: await drawScene(device) }),
  'TensorFlow.js': runOperations,
};

/** A pipeline is surveyed after two dispatches, earns a variant with the third, and uses it in the fourth. */
const RUNS_TO_SPECIALIZE = 4;

export type Engine = keyof typeof engines;

export interface EngineRun {
  readonly outputs: Record<string, number[]>;
  /** The text of each shader that reached the device, other than specialised variants. */
  readonly created: string[];
  /** The text of each shader that Lanewise wrote. */
  readonly optimised: string[];
  /** Shaders passed on as they were, and WebGPU's errors. */
  readonly errors: string[];
}

/** Runs an engine on a new device, which is wrapped if there are options. */
export async function run(engine: Engine, options: WrapOptions | undefined): Promise<EngineRun> {
  const adapter = await navigator.gpu.requestAdapter();
  if (!adapter) throw new Error('the browser has no WebGPU adapter');
  const device = await adapter.requestDevice();
  const [created, optimised, variants, errors]: string[][] = [[], [], [], []];

  const create = device.createShaderModule;
  device.createShaderModule = (descriptor) => {
    created.push(descriptor.code);
    return create.call(device, descriptor);
  };
  if (options) {
    wrapDevice(device, {
      ...options,
      specialize: options.specialize && {
        after: 1,
        onSwap: ({ code }) => variants.push(...created.splice(created.lastIndexOf(code), 1)),
      },
      onCompile: (code) => optimised.push(code),
      onError: (error, { label }) => errors.push(`${label} was passed on: ${error}`),
    });
  }

  let runs = 0;
  const isReady = async (): Promise<boolean> => {
    if (!options?.specialize) return true;
    await whenSpecialized(device);
    return ++runs === RUNS_TO_SPECIALIZE;
  };

  device.pushErrorScope('validation');
  const outputs = await engines[engine](device, isReady);
  const error = await device.popErrorScope();
  if (error) errors.push(error.message);
  if (options?.specialize && engine === 'TensorFlow.js' && variants.length === 0)
    errors.push('no kernel was specialised');
  return { outputs, created, optimised, errors };
}
