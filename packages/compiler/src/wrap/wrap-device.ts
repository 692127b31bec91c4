import { EVERYTHING } from '../compile.js';
import { OptionError } from '../errors.js';
import type { Profile } from '../expect/profile.js';
import { Specializer } from '../live/specializer.js';
import { wrapWith } from './modules.js';
import type { ShaderDevice, WrapOptions } from './options.js';

const SPECIALIZER = Symbol('specializer');

type Wrapped = ShaderDevice & { [SPECIALIZER]?: Specializer | undefined };

/**
 * Makes `device.createShaderModule` optimise what it is given. It changes the device itself and returns it,
 * because browsers refuse a proxy wherever they take a `GPUDevice`.
 */
export function wrapDevice<Device extends ShaderDevice>(device: Device, options: WrapOptions = {}): Device {
  const wrapped: Wrapped = device;
  const specializer = options.specialize
    ? new Specializer(device as unknown as GPUDevice, options)
    : undefined;
  wrapWith(EVERYTHING, device, options, (module, descriptor, code) =>
    specializer?.addModule(module as GPUShaderModule, descriptor, code),
  );
  wrapped[SPECIALIZER]?.stop();
  wrapped[SPECIALIZER] = specializer;
  specializer?.start();
  return device;
}

function specializerOf(device: Wrapped): Specializer {
  const specializer = device[SPECIALIZER];
  if (specializer) return specializer;
  throw new OptionError("the device was not wrapped with the option 'specialize'");
}

/** The uniforms that the device's shaders were often dispatched with, as plain data for the option `profile`. */
export const exportProfile = (device: ShaderDevice): Profile => specializerOf(device).profile();

/** Resolves once every variant that the dispatches so far have earned is in use, or has failed. */
export const whenSpecialized = (device: ShaderDevice): Promise<void> => specializerOf(device).idle();
