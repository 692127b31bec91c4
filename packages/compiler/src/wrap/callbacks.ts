import type { ShaderDescriptor, WrapOptions } from './options.js';

/** A callback that throws must not cost the page its shader. */
export function notify(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    console.warn('A callback of wrapDevice threw:', error);
  }
}

export function reportError({ onError }: WrapOptions, error: unknown, descriptor: ShaderDescriptor): void {
  if (onError) notify(() => onError(error, descriptor));
  else console.warn(`Lanewise left the shader '${descriptor?.label ?? ''}' as it was:`, error);
}
