import { differentiate, readSource } from '@lanewise/compiler';
import type { Source } from '../state/state.js';

/** The functions and kernels that might have a derivative, but for those that are derivatives. */
export function differentiable(source: Source): string[] {
  const { functions } = readSource(source, { roots: 'all' }).module;
  return functions
    .filter(
      ({ name, entryPoint }) =>
        (entryPoint?.stage ?? 'compute') === 'compute' && !/_(?:backward|forward)$/.test(name),
    )
    .map(({ name }) => name);
}

export const withDerivative = (source: Source, name: string, mode: 'forward' | 'reverse'): string =>
  differentiate(source, { function: name, mode }).code;
